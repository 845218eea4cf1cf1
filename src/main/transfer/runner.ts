import { utilityProcess } from 'electron';
import { ok, refuse, type Result } from '../engine/result';
import { tell } from '../ipc';
import { logError } from '../log';
import { StorageError } from '../store/faults';
import type { Progress } from './progress';
import type { Job, Message } from './worker';
import workerPath from './worker?modulePath';

/**
 * Runs a job in a process of its own, not a thread: parsing a stranger's JSON can exhaust memory,
 * which in a thread can end the whole app.
 */
export class Runner {
  /** Resolves when no job is under way. */
  idle: Promise<unknown> = Promise.resolve();
  #stop: (() => void) | undefined;

  /** Gives null if the job was stopped. Throws if the database is damaged, so that a repair is offered. */
  run<Report>(job: Job): Promise<Result<Report | null>> {
    const child = utilityProcess.fork(workerPath, [], { serviceName: `Battleship ${job.kind}` });
    const { promise, resolve, reject } = Promise.withResolvers<Result<Report | null>>();
    let result: Result<Report | null> | undefined;
    let damage: StorageError | undefined;

    const end = (ending: Result<Report | null>): void => {
      result ??= ending;
      child.kill();
    };
    const report = (progress: Progress): void => {
      if (result) return;
      // An import waits for leave to store and then cannot be stopped, so a stop never comes too late.
      const storing = progress.stage === 'storing';
      this.#stop = storing ? undefined : () => end(ok(null));
      if (storing) child.postMessage('store');
      tell('transferProgress', progress);
    };
    const fail = (cause: string): Result<never> => {
      logError(`The ${job.kind} of ${job.file} failed: ${cause}`);
      return refuse('failure', `The ${job.kind} failed: ${cause}.`);
    };

    child.once('spawn', () => {
      report({ stage: 'reading' });
      child.postMessage(job);
    });
    child.on('message', (message: Message<Report>) => {
      if ('progress' in message) report(message.progress);
      else if ('result' in message) end(message.result);
      else {
        if (message.damaged) damage = new StorageError('damaged', message.failure);
        end(fail(message.failure));
      }
    });
    child.once('exit', (code) => {
      this.#stop = undefined;
      tell('transferProgress', null);
      if (damage) reject(damage);
      else resolve(result ?? fail(`it ended early (code ${code}), perhaps for lack of memory`));
    });
    this.idle = Promise.allSettled([promise]);
    return promise;
  }

  stop(): void {
    this.#stop?.();
  }
}
