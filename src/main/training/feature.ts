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
import { Trainer } from './trainer';

export function trainingFeature(
  stores: Stores,
  reviewer: Reviewer,
): Feature<keyof typeof trainingOperations> {
  const worker = new OnDemandWorker<DrillWork>(() => inProcess(drillWorker, 'drills'));
  let session: Trainer | undefined;

  function begin(): Trainer {
    return new Trainer({
      stores,
      work: (task) => worker.call(task),
      review: (id, signal) => reviewer.review(id, signal),
      now: Date.now,
      newSeed: () => randomInt(SEEDS),
      onProgress: (progress) => emit('trainingProgress', progress),
      onHunted: (share) => emit('hidingProgress', share),
      onError: logError,
    });
  }

  /** The worker stops too, so that the next game does not carry its memory. */
  function endSession(): Promise<void> {
    session?.close();
    session = undefined;
    return worker.stopWhenAnswered();
  }

  return {
    handlers: {
      nextDrill: ({ choice }) => (session ??= begin()).next(choice),
      answerDrill: ({ number, cell }) => session?.answer(number, cell) ?? refuse('stale-request'),
      answerAttack: ({ number, attack }) =>
        session?.answerAttack(number, attack) ?? refuse('stale-request'),
      answerHiding: ({ number, placement }) =>
        session?.answerHiding(number, placement) ?? refuse('stale-request'),
      leaveTraining: voidHandler(endSession),
    },
    close: endSession,
  };
}
