import type { Refusal } from '../core/result';
import { endingFeature } from './ending/feature';
import { fleetReportFeature } from './fleet-report/feature';
import type { Handlers } from './ipc/handlers';
import { matchFeature } from './match/feature';
import type { PlayClock } from './match/play-clock';
import { remoteFeature } from './remote/feature';
import { reviewFeature } from './review/feature';
import type { OddsWorker } from './review/odds-worker';
import oddsWorker from './review/odds-worker?modulePath';
import { shellFeature } from './shell/feature';
import { statisticsFeature } from './statistics/feature';
import type { Stores } from './store/stores';
import { trainingFeature } from './training/feature';
import { transferFeature } from './transfer/feature';
import { inProcess } from './workers/in-process';
import { OnDemandWorker } from './workers/on-demand-worker';

/** Its tables are large, and many games pass without a hint. */
const ODDS_IDLE_MS = 30_000;

export interface Services {
  readonly handlers: Handlers;
  /** Resolves once nothing but `Stores` has the database open. */
  close(): Promise<void>;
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
    odds: ({ rules, observations }) =>
      analysis.call((worker) => worker.learnedOdds(rules, observations, [])),
  });
  const review = reviewFeature(stores, {
    odds: (...position) => analysis.call((worker) => worker.learnedOdds(...position)),
    forecast: (...game) => analysis.call(async (worker) => worker.forecastOf(...game)),
    judge: (...move) => analysis.call((worker) => worker.judgeMove(...move)),
  });
  // Every game is reviewed as it ends, and the next should not carry that memory.
  const ending = endingFeature(stores, review.reviewer, () => void analysis.stopWhenAnswered());
  const fleetReport = fleetReportFeature(stores);
  const training = trainingFeature(stores, review.reviewer);
  const statistics = statisticsFeature(stores);
  const transfer = transferFeature(stores);
  const shell = shellFeature(stores);

  return {
    handlers: {
      ...match.handlers,
      ...remote.handlers,
      ...ending.handlers,
      ...review.handlers,
      ...fleetReport.handlers,
      ...training.handlers,
      ...statistics.handlers,
      ...transfer.handlers,
      ...shell.handlers,
    },
    async close() {
      const closing = [
        match,
        remote,
        ending,
        fleetReport,
        training,
        review,
        statistics,
        transfer,
      ].map(async (feature) => feature.close?.());
      await Promise.all(closing);
      await analysis.stopWhenAnswered();
    },
  };
}
