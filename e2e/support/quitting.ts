/** Waits for a call that may end the app, which can be gone before its reply gets out. */
export async function mayQuit(call: Promise<unknown>): Promise<void> {
  await call.catch((error) => {
    if (!/has been closed|context was destroyed/.test(error.message)) throw error;
  });
}
