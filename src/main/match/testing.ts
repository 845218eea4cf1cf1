import { randomUUID } from 'node:crypto';
import { vi } from 'vitest';
import { oddsOf } from '../../core/analysis/odds';
import { adviceFor } from '../../core/coach/reasons/advice';
import {
  localSeats,
  publicViewOf,
  sideAtKeyboard,
  play,
  startGame,
  viewOf,
  type Game,
  type Setup,
} from '../../core/game/game';
import { knowledgeOf, requestFrom } from '../../core/game/view';
import type { Attack } from '../../core/rules/weapons';
import { chooseMove, type MoveRequest } from '../../core/opponents/choose';
import { refuse, unwrap } from '../../core/result';
import { allCells, type Cell } from '../../core/rules/grid';
import { occupiedCells } from '../../core/rules/placement';
import { CLASSIC } from '../../core/rules/rules';
import { seededSetup } from '../../core/testing';
import { GameStore } from '../store/games';
import { connect, temporaryFile } from '../store/testing';
import { WriteGuard } from '../store/write-guard';
import { ComputerSeat } from './computer-seat';
import { MatchService } from './match-service';
import { PlayClock } from './play-clock';

export const shot = (by: 0 | 1, cell: Cell) => ({ kind: 'fire', by, cells: [cell] });

/** The player fires only at water, and the computer first at ships. It stops before move `until`. */
export function lose(setup: Setup, until = Infinity): Game {
  const { rules, layouts } = setup;
  const [own, enemy] = layouts.map((layout) => occupiedCells(rules, layout));
  const water = (fleet: Cell[]) => allCells(rules.size).filter((cell) => !fleet.includes(cell));
  const targets = [water(enemy), [...own, ...water(own)]];
  let game = unwrap(startGame(setup));
  while (!game.outcome && game.moves.length < until) {
    const { due } = knowledgeOf(viewOf(game, game.turn));
    game = unwrap(
      play(game, { kind: 'fire', by: game.turn, cells: targets[game.turn].splice(0, due) }),
    );
  }
  return game;
}

/** The match service on a real file. `stored` reads through a second connection, so it sees only commits. */
export function launch(file = temporaryFile()) {
  const [database, witness] = [connect(file), connect(file)];
  const games = new GameStore(database, vi.fn());
  const time = { now: 1_000_000 };
  const clock = new PlayClock(() => time.now);
  const think = vi.fn(async (request: MoveRequest): Promise<Attack> => chooseMove(request));
  const advise = vi.fn(async (known) => adviceFor(known, oddsOf(known.rules, known.observations)));
  const report = vi.fn((error) => refuse('failure', { detail: String(error) }));
  const emit = vi.fn();
  const { write } = new WriteGuard(database);
  const computer = new ComputerSeat({ think, report });
  const wake = vi.spyOn(computer, 'wake');
  const alwaysHunts = vi.fn(() => false);
  const drivers = { computer };
  const service = new MatchService({ games, write, clock, advise, alwaysHunts, drivers });
  const window = service.connect({ seatsIn: localSeats, emit });
  let seed = 1;

  const start = ({ rules = CLASSIC, first = 0, friend = false, ...changes } = {}) => {
    const id = randomUUID();
    const players = [
      { kind: 'human', name: 'Ada' },
      friend ? { kind: 'human', name: 'Bob' } : { kind: 'computer', level: 'cadet' },
    ];
    games.create(seededSetup(rules, seed++, { id, players, first, ...changes }), time.now);
    unwrap(window.openGame({ id }));
    return id;
  };
  const stored = (id: string) => unwrap(new GameStore(witness, vi.fn()).load(id)).game;
  /** What a page that is up to date would say of itself. */
  const turn = (id: string) => requestFrom(publicViewOf(stored(id)), sideAtKeyboard(stored(id)));
  /** Makes the next thought last until it is resolved. */
  const holdThought = () => {
    const thought = Promise.withResolvers<Cell[]>();
    think.mockReturnValueOnce(thought.promise);
    return thought;
  };
  const replies = () => Promise.all(wake.mock.results.map(({ value }) => value));
  return {
    file,
    database,
    games,
    computer,
    service,
    window,
    time,
    think,
    advise,
    alwaysHunts,
    report,
    emit,
    start,
    stored,
    turn,
    holdThought,
    replies,
  };
}
