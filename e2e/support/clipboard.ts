import type { App } from './app.ts';
import type { Player } from './player.ts';

/** Presses a button and gives what it copies. The real clipboard is shared with other tests. */
export async function copiedBy(app: App, player: Player, button: string): Promise<string> {
  const written = await app.electron.evaluateHandle(({ clipboard }) => {
    const { promise, resolve } = Promise.withResolvers<string>();
    clipboard.writeText = async (text) => resolve(text);
    return { promise };
  });
  await player.press(button);
  return written.evaluate(({ promise }) => promise);
}
