// One of each kind of record, written through the real stores. Every move is spelt out, so the
// sample does not change when an opponent does.
import {
  knownFleet,
  play,
  replay,
  startGame,
  viewOf,
  type Game,
  type Move,
  type Setup,
} from '../../../core/game/game';
import { packLayout } from '../../../core/game/habits';
import { firedBy, otherSide, type Side } from '../../../core/game/sides';
import { knowledgeOf } from '../../../core/game/view';
import { readPuzzle } from '../../../core/puzzles/text';
import { unwrap } from '../../../core/result';
import { allCells } from '../../../core/rules/grid';
import { occupiedCells, type Layout } from '../../../core/rules/placement';
import { ARSENAL, BATTLE_BOATS, CLASSIC, SALVO, type Rules } from '../../../core/rules/rules';
import { cellsSettledBy } from '../../../core/rules/shots';
import { bareShot } from '../../../core/rules/shots';
import { ChallengeStore } from '../challenges';
import { DailyStore } from '../dailies';
import { openDatabase } from '../database';
import { DrillAnswerStore } from '../drill-answers';
import { GameStore } from '../games';
import { formatOf } from '../migrations';
import { MistakeStore } from '../mistakes';
import { putGame } from '../portable-games';
import { parseMoves } from '../puzzles/moves';
import { newPuzzle, type StoredPuzzle } from '../puzzles/row';
import { PuzzleStore } from '../puzzles/store';
import { ReviewStore } from '../reviews';
import { SettingsStore } from '../settings';

const START = Date.UTC(2026, 0, 15, 12);
const DAY_MS = 86_400_000;
const ADA = { kind: 'human', name: 'Ada' } as const;
const BO = { kind: 'remote', name: 'Bo', key: 'a'.repeat(64) } as const;

const fleetOf = ({ setup }: Game, side: Side): Layout => knownFleet(setup, side) ?? [];

/** A ship on each row from the top, each starting in `column`. */
const layoutOf = (rules: Rules, column: number): Layout =>
  rules.fleet.map((_, ship) => ({ cell: ship * rules.size + column, direction: 'across' }));

/** The winner fires only at ships, and the other side along the rows. */
function nextMove(game: Game, winner: Side): Move {
  const { rules } = game.setup;
  const { observations, due } = knowledgeOf(viewOf(game, game.turn));
  const board = allCells(rules.size);
  const ships = occupiedCells(rules, fleetOf(game, otherSide(winner)));
  const order = new Set(game.turn === winner ? [...ships, ...board] : board);
  const settled = observations.flatMap(cellsSettledBy);
  const open = [...order].filter((cell) => !settled.includes(cell));
  return { kind: 'fire', by: game.turn, cells: open.slice(0, due) };
}

function playOn(start: Game, winner: Side, moves = Infinity): Game {
  let game = start;
  while (!game.outcome && game.moves.length < moves)
    game = unwrap(play(game, nextMove(game, winner)));
  return game;
}

/** With the second side's answers in place of its fleet. */
function sealed({ setup, moves, shots }: Game, changes: Partial<Setup> = {}): Game {
  const answered = moves.map((move, number) =>
    move.by === 0
      ? { ...move, answers: shots.filter((shot) => shot.move === number).map(bareShot) }
      : move,
  );
  return unwrap(replay({ ...setup, layouts: [setup.layouts[0], 'sealed'], ...changes }, answered));
}

function writePuzzles(store: PuzzleStore): void {
  const text = '3,2,2,1,1,1 4,0,3,2,0,1 3,1,2,1,1,2 .#..../....../....<./....../....../......';
  const puzzle = unwrap(readPuzzle(text));
  const begun = unwrap(parseMoves(puzzle, 'x0 +x2 ~6,7,8 x35 undo redo .35'));
  const moves = [...begun, ...unwrap(parseMoves(puzzle, 'x5,12,17,18,20,33'))];
  const kinds: Partial<StoredPuzzle>[] = [
    {},
    { origin: 'daily', date: '2026-01-12', late: true, known: true },
    { origin: 'daily', date: '2026-01-19', hints: 2 },
    { origin: 'entered', grade: null },
    { solved: false, moves: begun },
  ];
  for (const [number, kind] of kinds.entries()) {
    const id = `00000000-0000-4000-8000-00000000010${number}`;
    const startedAt = START + (number + 2) * DAY_MS;
    const times = { startedAt, playedAt: startedAt + 600_000, playMs: 90_000 + number };
    const made = { id, puzzle, origin: 'made', grade: 'easy', solved: true, moves } as const;
    store.add(newPuzzle({ ...made, ...times, ...kind }));
  }
}

/** Returns the format that it wrote. */
export function writeSample(file: string): number {
  const database = openDatabase(file);
  const games = new GameStore(database, console.error);
  let count = 0;

  function playTo(changes: Partial<Setup>, winner: Side, moves = Infinity, last?: Move): Game {
    const rules = changes.rules ?? CLASSIC;
    const setup: Setup = {
      id: `00000000-0000-4000-8000-${String(++count).padStart(12, '0')}`,
      rules,
      players: [ADA, { kind: 'computer', level: 'captain' }],
      first: 0,
      layouts: [layoutOf(rules, 0), layoutOf(rules, 1)],
      seed: count,
      habits: [],
      challenge: null,
      ...changes,
    };
    const game = playOn(unwrap(startGame(setup)), winner, moves);
    return last ? unwrap(play(game, last)) : game;
  }

  function store(game: Game): Game {
    const startedAt = START + count * 3_600_000;
    games.create(game.setup, startedAt);
    games.save(game, startedAt + 600_000, game.moves.length * 1000);
    return game;
  }

  const add = (...story: Parameters<typeof playTo>): Game => store(playTo(...story));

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
  const habits = [packLayout(fleetOf(won, 0))];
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
  putGame(database, {
    game: lent,
    startedAt: START,
    playedAt: START + 1,
    playMs: 1,
    someoneElses: true,
  });
  games.delete(add({}, 0, 2).setup.id);

  const remote = { players: [ADA, BO], tossed: true } as const;
  add(remote, 0);
  store(sealed(playTo(remote, 1)));
  store(sealed(playTo(remote, 0), { dispute: { kind: 'other-fleet' } }));

  /** Loses, and then fires at up to so many of the ship cells that are left. */
  function addHunt(challenge: Setup['challenge'], shots: number, ...last: Move[]): void {
    let game = add({ challenge }, 1, Infinity, { kind: 'hunt', by: 0 });
    const fired = firedBy(game.shots, 0).map(({ cell }) => cell);
    const left = occupiedCells(CLASSIC, fleetOf(game, 1)).filter((cell) => !fired.includes(cell));
    const moves = left
      .slice(0, shots)
      .map((cell): Move => ({ kind: 'fire', by: 0, cells: [cell] }));
    for (const move of [...moves, ...last]) game = unwrap(play(game, move));
    games.saveHunt(game);
  }
  addHunt({ daily: '2026-01-16', known: false }, Infinity);
  const sender = { name: BO.name, score: { shots: 41, assisted: false } };
  addHunt({ daily: null, known: false, sender }, 2, { kind: 'hint', by: 0 });
  addHunt(null, 1, { kind: 'resign', by: 0 });
  new DailyStore(database).savePar('2026-01-16', 44);

  const armed: Move[] = [
    { kind: 'fire', by: 0, weapon: 'charges', cell: 2, direction: 'across' },
    { kind: 'fire', by: 1, weapon: 'sonar', cell: 88 },
  ];
  store(playOn(unwrap(replay(playTo({ rules: ARSENAL }, 0, 0).setup, armed)), 0));

  const mission = {
    id: 'first-shot',
    mark: { kind: 'afloat', ships: 1 },
    skill: { kind: 'no-blunder' },
  } as const;
  const objective = { kind: 'sink', within: 30, unopposed: true } as const;
  const playerFleet = CLASSIC.fleet.toReversed();
  add(
    { rules: { ...CLASSIC, name: 'Voyage', islands: [77, 78], playerFleet, objective }, mission },
    0,
  );

  // A game with a phone, in which only the guest has placed a fleet. Its id sorts first.
  const { setup } = playTo({ players: [ADA, { kind: 'guest', name: 'Cy' }], tossed: true }, 0, 0);
  const id = setup.id.replace(/\d+$/, '0'.repeat(12));
  games.create({ ...setup, id, layouts: ['sealed', setup.layouts[1]] }, START + count * 3_600_000);

  games.notes.savePencil(unfinished.setup.id, 0, [55, 56]);
  new ChallengeStore(database).markKnown(CLASSIC, fleetOf(lateDaily, 1));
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

  writePuzzles(new PuzzleStore(database));

  const format = formatOf(database);
  database.close();
  return format;
}
