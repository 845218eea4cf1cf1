import { once } from 'node:events';
import { parentPort, Worker } from 'node:worker_threads';
import { playBout, type Bout } from './bout';

export interface Played extends Bout {
  readonly score: number;
}

/** Makes this thread answer each bout with its score. */
export function serveBouts(): void {
  parentPort?.on('message', (bout: Bout) => parentPort?.postMessage(playBout(bout)));
}

/** Shares the bouts among threads running `entry`, which must serve them. Results keep their order. */
export async function playAll(
  bouts: readonly Bout[],
  entry: URL,
  threads: number,
  onProgress: (done: number) => void,
): Promise<Played[]> {
  const workers = Array.from({ length: Math.min(threads, bouts.length) }, () => new Worker(entry));
  const queue = bouts.entries();
  const played: Played[] = [];
  let done = 0;

  async function keepBusy(worker: Worker): Promise<void> {
    for (const [index, bout] of queue) {
      worker.postMessage(bout);
      const [score] = (await once(worker, 'message').catch((error: unknown) => {
        const { level, rival, rules, round } = bout;
        const name = `${rules.name}, ${level} against ${rival ?? 'a uniform fleet'}, round ${round}`;
        throw new Error(`${name}: ${String(error)}`);
      })) as [number];
      played[index] = { ...bout, score };
      onProgress(++done);
    }
  }

  try {
    await Promise.all(workers.map(keepBusy));
    return played;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
