import type { Worker } from 'node:worker_threads';
import type { App } from './app.ts';

export interface HeldOpponent {
  /** Waits until the computer has chosen a move that is being held back, and gives its cells. */
  chosen(): Promise<number[]>;
  /** Each of these ends the hold. */
  release(): Promise<void>;
  answerWith(cells: number[]): Promise<void>;
  crash(): Promise<void>;
}

/** Keeps the computer thinking, by holding its worker's moves back inside the main process. */
export async function holdOpponent(app: App): Promise<HeldOpponent> {
  const hold = await app.electron.evaluateHandle(() => {
    const { prototype } = process.getBuiltinModule('node:worker_threads').Worker;
    const { emit } = prototype;
    const held: { worker: Worker; message: { value: { cells: number[] } } }[] = [];
    const first = Promise.withResolvers<number[]>();
    prototype.emit = function (this: Worker, event: string, ...args) {
      if (event !== 'message' || !args[0].value?.cells) return emit.call(this, event, ...args);
      held.push({ worker: this, message: args[0] });
      first.resolve(args[0].value.cells);
      return true;
    };
    return {
      first: first.promise,
      async end() {
        await first.promise;
        prototype.emit = emit;
        return held;
      },
    };
  });

  const deliver = (cells?: number[]) =>
    hold.evaluate(async ({ end }, cells) => {
      for (const { worker, message } of await end())
        worker.emit('message', { ...message, value: cells ? { cells } : message.value });
    }, cells);

  return {
    chosen: () => hold.evaluate(({ first }) => first),
    release: () => deliver(),
    answerWith: deliver,
    crash: () =>
      hold.evaluate(async ({ end }) => {
        for (const { worker } of await end()) await worker.terminate();
      }),
  };
}

/**
 * Answers in the worker's place when a daily's par is asked for, which saves seconds for each date.
 * The par is then the day of the month and a half.
 */
export function stubPars(app: App): Promise<void> {
  return app.electron.evaluate(() => {
    const { prototype } = process.getBuiltinModule('node:worker_threads').Worker;
    const { postMessage } = prototype;
    prototype.postMessage = function (this: Worker, message, ...rest) {
      if (message.path?.[0] !== 'dailyPar') return postMessage.call(this, message, ...rest);
      const value = Number(message.argumentList[0].value.slice(-2)) + 0.5;
      setImmediate(() => this.emit('message', { id: message.id, type: 'RAW', value }));
    };
  });
}
