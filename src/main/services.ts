import { endingOperations } from '../contract/ending';
import { fleetReportOperations } from '../contract/fleet-report';
import { historyOperations } from '../contract/history';
import type { OperationName } from '../contract/operations';
import { phoneOperations } from '../contract/phone';
import { puzzleOperations, puzzleRecordOperations } from '../contract/puzzles';
import { reviewOperations } from '../contract/review';
import { trainingOperations } from '../contract/training';
import { transferOperations } from '../contract/transfer';
import { voyageOperations } from '../contract/voyage';
import { ok, type Refusal } from '../core/result';
import { forwardTo, type Feature, type Handlers } from './ipc/handlers';
import { matchFeature } from './match/feature';
import type { PlayClock } from './match/play-clock';
import { remoteFeature } from './remote/feature';
import type { OddsWorker } from './review/odds-worker';
import oddsWorker from './review/odds-worker?modulePath';
import { shellFeature } from './shell/feature';
import { serviceRecord } from './store/history/service-record';
import type { Stores } from './store/stores';
import { dueMistakes } from './training/due';
import { inProcess } from './workers/in-process';
import { OnDemandWorker } from './workers/on-demand-worker';

/** Its tables are large, and many games pass without a hint. */
const ODDS_IDLE_MS = 30_000;

export interface Services {
  readonly handlers: Handlers;
  /** Resolves once nothing but `Stores` has the database open. */
  close(): Promise<void>;
}

/** A feature whose code is loaded at its first request, since no launch needs it. */
function lazily<Name extends OperationName, Loaded extends Feature<Name>>(
  operations: Record<Name, unknown>,
  create: () => Promise<Loaded>,
): Required<Feature<Name>> & { load(): Promise<Loaded> } {
  let feature: Promise<Loaded> | undefined;
  const load = (): Promise<Loaded> => (feature ??= create());
  return {
    load,
    handlers: forwardTo(operations, load),
    // One that failed to load has nothing open, and must not keep the database from closing.
    close: async () => (await feature?.catch(() => undefined))?.close?.(),
  };
}

export function createServices(
  stores: Stores,
  clock: PlayClock,
  report: (error: unknown) => Refusal,
): Services {
  const analysis = new OnDemandWorker<OddsWorker>(() => inProcess(oddsWorker, 'odds'), {
    idleMs: ODDS_IDLE_MS,
  });
  const remote = remoteFeature(stores, {
    clock,
    report,
    publish: (game): void => match.service.publish(game),
  });
  const match = matchFeature(stores, {
    remoteSeat: remote.seat,
    clock,
    report,
    advise: (knowledge) => analysis.call(async (worker) => worker.advise(knowledge)),
  });
  const guest = lazily(phoneOperations, async () =>
    (await import('./guest/feature')).guestFeature(stores, {
      service: match.service,
      startGame: (rules, name) => match.starter.startWithGuest(rules, name),
      report,
    }),
  );
  const review = lazily(reviewOperations, async () =>
    (await import('./review/feature')).reviewFeature(stores, {
      odds: (...position) => analysis.call((worker) => worker.oddsKnowing(...position)),
      forecast: (...game) => analysis.call(async (worker) => worker.forecastOf(...game)),
      judge: (...move) => analysis.call((worker) => worker.judgeMove(...move)),
      judgeAttack: (...move) => analysis.call((worker) => worker.judgeArmedMove(...move)),
      pick: (...game) => analysis.call((worker) => worker.pickMistakes(...game)),
    }),
  );
  const ending = lazily(endingOperations, async () => {
    const { reviewer } = await review.load();
    const { endingFeature } = await import('./ending/feature');
    // Every game is reviewed as it ends, and the next should not carry that memory.
    return endingFeature(stores, reviewer, () => void analysis.stopWhenAnswered());
  });
  const training = lazily(trainingOperations, async () => {
    const { reviewer } = await review.load();
    return (await import('./training/feature')).trainingFeature(stores, reviewer);
  });
  const puzzles = lazily(puzzleOperations, async () =>
    (await import('./puzzles/feature')).puzzleFeature(stores),
  );
  const puzzleRecords = lazily(puzzleRecordOperations, async () =>
    (await import('./puzzles/records-feature')).puzzleRecordsFeature(stores),
  );
  const voyage = lazily(voyageOperations, async () =>
    (await import('./voyage/feature')).voyageFeature(stores, {
      ...match.missions,
      review: async (id) => (await review.load()).reviewer.review(id),
      report,
    }),
  );
  const fleetReport = lazily(fleetReportOperations, async () =>
    (await import('./fleet-report/feature')).fleetReportFeature(stores),
  );
  const statistics = lazily(historyOperations, async () =>
    (await import('./statistics/feature')).statisticsFeature(stores, remote.onDeleted),
  );
  const transfer = lazily(transferOperations, async () =>
    (await import('./transfer/feature')).transferFeature(stores),
  );
  const shell = shellFeature(stores);

  return {
    handlers: {
      ...match.handlers,
      ...remote.handlers,
      ...guest.handlers,
      ...voyage.handlers,
      ...ending.handlers,
      ...review.handlers,
      ...fleetReport.handlers,
      ...training.handlers,
      drillsDue: () => ok(dueMistakes(stores.mistakes, Date.now()).due.length),
      ...puzzles.handlers,
      ...puzzleRecords.handlers,
      ...statistics.handlers,
      serviceRecord: () => ok(serviceRecord(stores.database)),
      ...transfer.handlers,
      ...shell.handlers,
    },
    async close() {
      const closing = [
        match,
        remote,
        guest,
        voyage,
        ending,
        fleetReport,
        training,
        puzzles,
        review,
        statistics,
        transfer,
      ].map(async (feature) => feature.close?.());
      await Promise.all(closing);
      await analysis.stopWhenAnswered();
    },
  };
}
