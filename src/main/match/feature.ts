import type { challengeOperations } from '../../contract/challenges';
import type { OpenedGame, playOperations } from '../../contract/play';
import { localSeats } from '../../core/game/game';
import { ok, type Refusal, type Result } from '../../core/result';
import { emit, type Feature } from '../ipc/handlers';
import { DailyStore } from '../store/dailies';
import { recallMemory } from '../store/history/opponent-memory';
import type { Stores } from '../store/stores';
import type { VoyageFeatureDeps } from '../voyage/feature';
import { OnDemandWorker } from '../workers/on-demand-worker';
import { inThread } from '../workers/running-worker';
import { Challenges } from './challenges';
import { ComputerSeat } from './computer-seat';
import { Dailies } from './dailies';
import { GameStarter, newSeed } from './game-starter';
import { MatchService, type MatchDeps } from './match-service';
import type { OpponentWorker } from './opponent-worker';
import spawnOpponent from './opponent-worker?nodeWorker';
import { Pars } from './pars';
import type { PlayClock } from './play-clock';
import type { SeatDriver } from './seats';

interface MatchFeatureDeps {
  readonly clock: PlayClock;
  readonly advise: MatchDeps['advise'];
  readonly remoteSeat: SeatDriver;
  readonly report: (error: unknown) => Refusal;
}

type Operation = keyof typeof playOperations | keyof typeof challengeOperations;

export function matchFeature(
  stores: Stores,
  { clock, advise, remoteSeat, report }: MatchFeatureDeps,
): Feature<Operation> & {
  readonly service: MatchService;
  readonly starter: GameStarter;
  readonly missions: Pick<VoyageFeatureDeps, 'setUp' | 'store' | 'open'>;
} {
  const { database, settings, games, guard } = stores;
  const { write } = guard;
  // A thread of its own, so that analysis never holds up an opponent's move.
  const opponent = new OnDemandWorker<OpponentWorker>(() => inThread(spawnOpponent({})));

  const challenges = new Challenges(games, stores.challenges);
  const dailyStore = new DailyStore(database);
  const pars = new Pars(dailyStore, write);
  const dailies = new Dailies({
    games,
    store: dailyStore,
    challenges,
    par: (date) => pars.of(date),
    now: () => Date.now(),
  });
  const starter = new GameStarter({
    games,
    challenges: stores.challenges,
    write,
    settings: () => settings.read(),
    recall: (rules, since) => recallMemory(database, games, rules, since),
    hide: (request) => opponent.call(async (worker) => await worker.hide(request)),
    now: () => Date.now(),
  });
  const computer = new ComputerSeat({
    think: (request) => opponent.call(async (worker) => await worker.chooseMove(request)),
    report,
  });
  const drivers = { computer, remote: remoteSeat };
  const alwaysHunts = (): boolean => settings.read().finishHunt;
  const service = new MatchService({ games, write, clock, advise, alwaysHunts, drivers });
  const window = service.connect({ seatsIn: localSeats, emit });
  const opened = (id: Result<string>): Result<OpenedGame> =>
    id.ok ? window.openGame({ id: id.value }) : id;

  return {
    service,
    starter,
    missions: {
      setUp: (...terms) =>
        opponent.call(async (worker) => await worker.setUpMission(newSeed(), ...terms)),
      store: (level, setup) => starter.startMission(level, setup),
      open: opened,
    },
    handlers: {
      ...window,
      startGame: async (request) => opened(await starter.start(request)),
      startTwoPlayer: (request) => write(() => opened(starter.startTwoPlayer(request))),
      openGame(request) {
        const game = window.openGame(request);
        const daily = game.ok && 'view' in game.value && game.value.view.daily;
        // So that it is ready by the ending. A failure is reported then.
        if (daily) pars.of(daily).catch(() => undefined);
        return game;
      },

      readCode: ({ code }) => challenges.read(code),
      startCode: (request) => write(() => opened(starter.startCode(request))),
      challengeCode: ({ id }) => write(() => challenges.codeFor(id)),
      daily: (day) => ok(dailies.status(day?.date)),
      dailyPar: ({ date }) => dailies.par(date),
      startDaily: (request) => write(() => opened(starter.startDaily(request))),
      dailyResult: ({ id }) => dailies.result(id),
      streakWithout: ({ id }) => ok(dailies.streakWithout(id)),
    },
    async close() {
      computer.close();
      await Promise.all([opponent.stop(), pars.close()]);
    },
  };
}
