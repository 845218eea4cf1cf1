/** Time, in milliseconds, for the classes that are tested without waiting for it. */
export interface Clock {
  now(): number;
  /** Returns a function that cancels the call. */
  after(milliseconds: number, action: () => void): () => void;
}

export const clock: Clock = {
  now: () => performance.now(),
  after(milliseconds, action) {
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  },
};
