// One of each kind of record, written through the real stores. Every move is spelt out, so the
// sample does not change when an opponent does.
import {
  knownFleet,
  play,
  startGame,
  viewOf,
  type Game,
  type Move,
  type Setup,
} from '../../../core/game/game';
import { packLayout } from '../../../core/game/habits';
import { otherSide, type Side } from '../../../core/game/sides';
import { intelOf } from '../../../core/game/view';
import { unwrap } from '../../../core/result';
import { allCells } from '../../../core/rules/grid';
import { occupiedCells, type Layout } from '../../../core/rules/placement';
import { BATTLE_BOATS, CLASSIC, SALVO, type Rules } from '../../../core/rules/rules';
import { ChallengeStore } from '../challenges';
import { openDatabase } from '../database';
import { DrillAnswerStore } from '../drill-answers';
import { GameStore } from '../games';
import { formatOf } from '../migrations';
import { MistakeStore } from '../mistakes';
import { ReviewStore } from '../reviews';
import { SettingsStore } from '../settings';

const START = Date.UTC(2026, 0, 15, 12);
const DAY_MS = 86_400_000;
const ADA = { kind: 'human', name: 'Ada' } as const;

/** A ship on each row from the top, each starting in `column`. */
const layoutOf = (rules: Rules, column: number): Layout =>
  rules.fleet.map((_, ship) => ({ cell: ship * rules.size + column, direction: 'across' }));

/** The winner fires only at ships, and the other side along the rows. */
function nextMove(game: Game, winner: Side): Move {
  const { rules } = game.setup;
  const { shots, due } = intelOf(viewOf(game, game.turn));
  const board = allCells(rules.size);
  const ships = occupiedCells(rules, knownFleet(game.setup, otherSide(winner)) ?? []);
  const order = new Set(game.turn === winner ? [...ships, ...board] : board);
  const open = [...order].filter((cell) => !shots.some((shot) => shot.cell === cell));
  return { kind: 'fire', by: game.turn, cells: open.slice(0, due) };
}

/** Gives the format that it wrote. */
export function writeSample(file: string): number {
  const database = openDatabase(file);
  const games = new GameStore(database, console.error);
  let count = 0;

  function add(changes: Partial<Setup>, winner: Side, moves = Infinity, last?: Move): Game {
    const rules = changes.rules ?? CLASSIC;
    const setup: Setup = {
      id: `00000000-0000-4000-8000-00000000000${++count}`,
      rules,
      players: [ADA, { kind: 'computer', level: 'captain' }],
      first: 0,
      layouts: [layoutOf(rules, 0), layoutOf(rules, 1)],
      seed: count,
      habits: [],
      challenge: null,
      ...changes,
    };
    let game = unwrap(startGame(setup));
    while (!game.outcome && game.moves.length < moves)
      game = unwrap(play(game, nextMove(game, winner)));
    if (last) game = unwrap(play(game, last));
    const startedAt = START + count * 3_600_000;
    games.create(setup, startedAt);
    games.save(game, startedAt + 600_000, game.moves.length * 1000);
    return game;
  }

  const won = add({}, 0);
  add({ rules: BATTLE_BOATS, players: [ADA, { kind: 'computer', level: 'cadet' }] }, 1);
  add(
    {
      rules: SALVO,
      players: [ADA, { kind: 'human', name: 'Zoë' }],
      tossed: true,
      sharedScreen: true,
    },
    0,
  );
  const lateDaily = add({ challenge: { daily: '2026-01-02', known: false } }, 0);
  add({ challenge: { daily: null, known: true } }, 0, 4, { kind: 'resign', by: 0 });
  const habits = [packLayout(knownFleet(won.setup, 0) ?? [])];
  const unfinished = add({ players: [ADA, { kind: 'computer', level: 'admiral' }], habits }, 0, 6);
  add({}, 0, 2, { kind: 'hint', by: 0 });

  const lent = add(
    {
      players: [
        { kind: 'human', name: 'Sam' },
        { kind: 'computer', level: 'cadet' },
      ],
    },
    0,
  );
  games.put({ game: lent, startedAt: START, playedAt: START + 1, playMs: 1, someoneElses: true });
  games.delete(add({}, 0, 2).setup.id);

  games.savePencil(unfinished.setup.id, 0, [55, 56]);
  new ChallengeStore(database).markKnown(CLASSIC, knownFleet(lateDaily.setup, 1) ?? []);
  const assessments = won.shots.map(() => ({ chance: 0.25, rival: { cell: 99, chance: 0.5 } }));
  new ReviewStore(database).save(won.setup.id, assessments, 0.5);
  new MistakeStore(database).savePicks(won.setup.id, [2, 4]);
  const answers = new DrillAnswerStore(database);
  answers.add({ topic: 'finish', answeredAt: START + DAY_MS, solved: true });
  answers.add({
    topic: 'mistakes',
    answeredAt: START + DAY_MS,
    solved: false,
    gameId: won.setup.id,
    shot: 2,
    dueAt: START + 2 * DAY_MS,
  });
  new SettingsStore(database).write({
    playerName: ADA.name,
    theme: 'dark',
    volume: 35,
    houseRules: [{ ...CLASSIC, name: 'Wide water', size: 12 }],
  });

  const format = formatOf(database);
  database.close();
  return format;
}
