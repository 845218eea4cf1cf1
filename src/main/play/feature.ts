import type { challengeOperations } from '../../contract/challenges';
import type { OpenedGame, playOperations } from '../../contract/play';
import { ok, type Refusal, type Result } from '../../core/result';
import { tell, type Feature } from '../ipc/serve';
import { DailyStore } from '../store/dailies';
import { recallMemory } from '../store/opponent-memory';
import type { Stores } from '../store/stores';
import { OnDemandWorker } from '../workers/on-demand-worker';
import { inThread } from '../workers/running-worker';
import { Challenges } from './challenges';
import { Dailies } from './dailies';
import { GameDriver } from './driver';
import { GameStarter } from './game-starter';
import type { OpponentWorker } from './opponent-worker';
import spawnOpponent from './opponent-worker?nodeWorker';
import { Pars } from './pars';
import type { PlayClock } from './play-clock';
import { Session, type SessionParts } from './session';

interface PlayParts {
  readonly clock: PlayClock;
  readonly odds: SessionParts['odds'];
  readonly report: (error: unknown) => Refusal;
}

type Operation = keyof typeof playOperations | keyof typeof challengeOperations;

export function playFeature(
  stores: Stores,
  { clock, odds, report }: PlayParts,
): Feature<Operation> {
  const { database, settings, games, guard } = stores;
  const { write } = guard;
  // A thread of its own, so that analysis never holds up an opponent's move.
  const opponent = new OnDemandWorker<OpponentWorker>(() => inThread(spawnOpponent({})));

  const challenges = new Challenges(games, stores.challenges);
  const pars = new Pars();
  const dailies = new Dailies({
    games,
    store: new DailyStore(database),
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
  const driver = new GameDriver({
    games,
    write,
    clock,
    think: (request) => opponent.call((worker) => worker.chooseMove(request)),
    tell,
    report,
  });
  const session = new Session({ games, clock, odds, drive: (id) => void driver.drive(id) });
  const opened = (id: Result<string>): Result<OpenedGame> => (id.ok ? session.open(id.value) : id);

  return {
    handlers: {
      startGame: async (request) => opened(await starter.start(request)),
      startTwoPlayer: (request) => write(() => opened(starter.startTwoPlayer(request))),
      unfinishedGames: (page) => ok(session.unfinished(page)),
      openGame({ id }) {
        const game = session.open(id);
        const daily = game.ok && 'view' in game.value && game.value.view.daily;
        // So that copying the result need not wait for it. A failure is reported then.
        if (daily) pars.of(daily).catch(() => undefined);
        return game;
      },
      takeSeat: (turn) => session.takeSeat(turn),
      continueGame: (turn) => session.continue(turn),
      fire: ({ cells, ...turn }) => write(() => session.fire(turn, cells)),
      resign: (turn) => write(() => session.resign(turn)),
      hint: (turn) => write(() => session.hint(turn)),
      savePencil: ({ cells, ...turn }) => write(() => session.savePencil(turn, cells)),
      saveMarks: ({ cells, ...turn }) => write(() => session.saveMarks(turn, cells)),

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
      driver.close();
      await Promise.all([opponent.stop(), pars.close()]);
    },
  };
}
