import { once } from 'node:events';
import { parentPort, Worker } from 'node:worker_threads';
import { playBout, type Bout } from './bout';
import { playMatch, type Match } from './match';
import { playWeaponTrial, type Spending, type WeaponTrial } from './weapons';

export type Job = Bout | Match | WeaponTrial;
export type Score<Played extends Job> = Played extends WeaponTrial ? Spending : number;

function playJob(job: Job): Score<Job> {
  if ('weapons' in job) return playWeaponTrial(job);
  return 'fleets' in job ? playMatch(job) : playBout(job);
}

/** Makes this thread answer each job with its score. */
export function serveJobs(): void {
  parentPort?.on('message', (job: Job) => parentPort?.postMessage(playJob(job)));
}

/** Shares the jobs among threads running `entry`, which must serve them. Scores keep their order. */
export async function playAll<Played extends Job>(
  jobs: readonly Played[],
  entry: URL,
  threads: number,
  onProgress: (done: number) => void,
): Promise<Score<Played>[]> {
  const workers = Array.from({ length: Math.min(threads, jobs.length) }, () => new Worker(entry));
  const queue = jobs.entries();
  const scores: Score<Played>[] = [];
  let done = 0;

  async function keepBusy(worker: Worker): Promise<void> {
    for (const [index, job] of queue) {
      worker.postMessage(job);
      const [score] = (await once(worker, 'message').catch((error: unknown) => {
        throw new Error(`${JSON.stringify(job)}: ${String(error)}`);
      })) as [Score<Played>];
      scores[index] = score;
      onProgress(++done);
    }
  }

  try {
    await Promise.all(workers.map(keepBusy));
    return scores;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
