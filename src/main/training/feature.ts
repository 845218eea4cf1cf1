import { randomInt } from 'node:crypto';
import type { trainingOperations } from '../../contract/training';
import { SEEDS } from '../../core/random';
import { refuse } from '../../core/result';
import { voidHandler, emit, type Feature } from '../ipc/handlers';
import type { Reviewer } from '../review/reviewer';
import { logError } from '../system/log';
import type { Stores } from '../store/stores';
import { inProcess } from '../workers/in-process';
import { OnDemandWorker } from '../workers/on-demand-worker';
import type { DrillWork } from './deps';
import drillWorker from './drill-worker?modulePath';
import type { Trainer } from './trainer';

export function trainingFeature(
  stores: Stores,
  reviewer: Reviewer,
): Feature<keyof typeof trainingOperations> {
  const worker = new OnDemandWorker<DrillWork>(() => inProcess(drillWorker, 'drills'));
  let session: Promise<Trainer> | undefined;

  /** The trainer and its scheduler are loaded at their first use. */
  async function begin(): Promise<Trainer> {
    const { Trainer } = await import('./trainer');
    return new Trainer({
      stores,
      work: (task) => worker.call(task),
      review: (id, signal) => reviewer.review(id, signal),
      now: Date.now,
      newSeed: () => randomInt(SEEDS),
      onProgress: (progress) => emit('trainingProgress', progress),
      onError: logError,
    });
  }

  async function endSession(): Promise<void> {
    const ending = session;
    session = undefined;
    (await ending)?.close();
  }

  return {
    handlers: {
      nextDrill: async ({ choice }) => (await (session ??= begin())).next(choice),
      answerDrill: async ({ number, cell }) =>
        (await session)?.answer(number, cell) ?? refuse('stale-request'),
      // The next game should not carry the worker's memory.
      leaveTraining: voidHandler(() => endSession().then(() => worker.stopWhenAnswered())),
    },
    close: () => endSession().then(() => worker.stopWhenAnswered()),
  };
}
