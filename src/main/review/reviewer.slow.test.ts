import { randomUUID } from 'node:crypto';
import { describe, expect, it, vi } from 'vitest';
import { accuracyOf, gradeOf, isBad, isOfAttack } from '../../core/analysis/grading';
import { oddsOf } from '../../core/analysis/odds';
import { judge } from '../../core/coach/reasons/find-reason';
import { replay, type Game, type Move, type Setup } from '../../core/game/game';
import { packLayout } from '../../core/game/habits';
import { firedBy } from '../../core/game/sides';
import { learnedOdds } from '../../core/learning/learned-odds';
import { unwrap } from '../../core/result';
import { BATTLE_BOATS, BATTLE_BOATS_MIXED, type Rules } from '../../core/rules/rules';
import { bareShot } from '../../core/rules/shots';
import {
  cellsAt,
  customRules,
  layoutAt,
  missionSetup,
  playAtRandom,
  playOut,
  seededLayout,
  seededSetup,
} from '../../core/testing';
import { oddsKnowing } from '../../core/voyage/habit-odds';
import { GameStore } from '../store/games';
import { MistakeStore } from '../store/mistakes';
import { putGame } from '../store/portable-games';
import { REVIEW_METHOD, ReviewStore } from '../store/reviews';
import { connect } from '../store/testing';
import { WriteGuard } from '../store/write-guard';
import { judgeArmedMove } from './judge-move';
import { Reviewer, type ReviewerDeps } from './reviewer';

const SMALL = customRules([3, 2], { size: 5 });

const setupOf = (rules: Rules, changes: Partial<Setup> = {}) =>
  seededSetup(rules, 1, { id: randomUUID(), ...changes });

/** Both fleets lie at A1 and C1. The sides fire the typed moves in turn, and the player resigns. */
function scripted(rules: Rules, ...typed: string[]): Game {
  const layout = layoutAt(rules, 'A1 across', 'C1 across');
  const moves = typed.map((names, index): Move => {
    return { kind: 'fire', by: index % 2 ? 1 : 0, cells: cellsAt(rules, names) };
  });
  const setup = setupOf(rules, { layouts: [layout, layout] });
  return unwrap(replay(setup, [...moves, { kind: 'resign', by: 0 }]));
}

function arrange() {
  const database = connect();
  const games = new GameStore(database, vi.fn());
  const odds = vi.fn<ReviewerDeps['odds']>(async (rules, shots, _, enemyHabit) =>
    oddsKnowing(rules, shots, [], enemyHabit),
  );
  const [onProgress, onCatchUp] = [vi.fn(), vi.fn()];
  const reviews = new ReviewStore(database);
  const reviewer = new Reviewer({
    write: new WriteGuard(database).write,
    games,
    reviews,
    mistakes: new MistakeStore(database),
    pick: async () => [],
    odds,
    async judge(move, rules, known, ...rest) {
      const chances = await odds(rules, known, ...rest);
      return move.map((cell) => judge(rules, known, move, cell, chances));
    },
    judgeAttack: async (...move) => judgeArmedMove(...move),
    onProgress,
    onCatchUp,
  });
  let now = 0;
  const store = (game = playOut(setupOf(SMALL))) => {
    games.create(game.setup, ++now);
    games.save(game, now, 0);
    return { ...game, id: game.setup.id };
  };
  const column = (sql: string) => database.prepare(sql).pluck().all();
  const review = async (id: string) => unwrap(await reviewer.review(id));
  return { database, games, reviewer, odds, onProgress, onCatchUp, store, column, review };
}

it('grades take no account of whom Admiral expects', async () => {
  const { setup, moves } = playOut(setupOf(SMALL));
  const asked = async (changes: Partial<Setup>) => {
    const { store, review, odds } = arrange();
    const { id } = store(unwrap(replay({ ...setup, ...changes }, moves)));
    return { review: await review(id), odds: odds.mock.calls };
  };
  const { review, odds } = await asked({});
  expect(review.expectedPeople).toBe(false);
  expect(await asked({ expects: 'people' })).toEqual({
    review: { ...review, expectedPeople: true },
    odds,
  });
});

it('judges each side by the fleet that it fires at, and by its own weapons', async () => {
  const playerFleet = [{ name: 'Ketch', length: 4, weapon: 'charges' }] as const;
  const setup = missionSetup({ ...SMALL, playerFleet }, 1, { id: randomUUID() });
  const { store, review } = arrange();
  const { steps } = await review(store(playOut(setup, 'captain')).id);
  expect(steps.map(isOfAttack)).toEqual(steps.map(({ by }) => by === 0));
  const enemys = firedBy(steps, 1).map(bareShot);
  const odds = (_: unknown, index: number) =>
    oddsOf({ ...SMALL, fleet: playerFleet }, enemys.slice(0, index)).chances[enemys[index].cell];
  expect(firedBy(steps, 1).map(({ chance }) => chance)).toEqual(enemys.map(odds));
});

it('takes an enemy’s habit as known in judging the player, and only the player', async () => {
  const rules = customRules([2], { size: 5, islands: [0] });
  const fleet = layoutAt(rules, 'A2 across');
  const setup = missionSetup(rules, 1, { id: randomUUID(), layouts: [fleet, fleet] });
  const moves = cellsAt(rules, 'D4 D4 A2 E5 A3').map((cell, turn): Move => ({
    kind: 'fire',
    by: turn % 2 ? 1 : 0,
    cells: [cell],
  }));
  const game = unwrap(replay({ ...setup, mission: { ...setup.mission, habit: 'coast' } }, moves));
  const { store, review } = arrange();
  const { steps } = await review(store(game).id);
  // Four places touch the island, and two of them cover A2. Without the habit there are 38.
  expect(steps.slice(0, 3).map(({ chance }) => chance)).toEqual([0, 4 / 38, 0.5]);
  expect(steps[0].reason?.code).not.toBe('ruled-out');
  expect(gradeOf(steps[2])).toBe('best');
});

describe('a game with weapons', () => {
  const fleet = [
    { name: 'Cruiser', length: 3, weapon: 'sonar' },
    { name: 'Launch', length: 2, weapon: 'charges' },
  ] as const;
  const game = playAtRandom(setupOf({ ...SMALL, fleet }));

  it('has one judgement for each move, sonar included, and they are stored', async () => {
    const { store, review, column, onProgress } = arrange();
    const { id } = store(game);
    const { steps } = await review(id);
    expect(new Set(game.weaponsUsed.map(({ weapon }) => weapon)).size).toBe(2);
    expect(steps.map(({ by, chosen }) => ({ kind: 'fire', by, ...chosen.attack }))).toEqual(
      game.moves,
    );
    expect(column('SELECT accuracy FROM results')).toEqual([accuracyOf(firedBy(steps, 0))]);
    expect((await review(id)).steps).toEqual(steps);
    expect(onProgress).toHaveBeenCalledTimes(steps.length);
  });

  it('judges another try as it did the move, and refuses one that the rules would have', async () => {
    const { store, review, reviewer } = arrange();
    const { id } = store(game);
    const { steps } = await review(id);
    expect(steps[2]).toMatchObject(unwrap(await reviewer.retry(id, 2, steps[2].chosen.attack)));
    const refusals = await Promise.all([
      reviewer.retry(id, 0, { weapon: 'barrage', cell: 0 }),
      reviewer.retry(id, 0, { cells: [0, 1] }),
      reviewer.retry(id, 0, { cells: [25] }),
      reviewer.retry(id, steps.length, { cells: [0] }),
    ]);
    expect(refusals.map(({ code }) => code)).toEqual([
      'no-such-weapon',
      'wrong-shot-count',
      'off-board',
      'bad-request',
    ]);
  });
});

it('catching up takes in a game that is mended while it runs', async () => {
  const { database, reviewer, store, column } = arrange();
  store();
  const { id, ...game } = store();
  database.prepare("UPDATE games SET moves = '[' WHERE id = ?").run(id);
  const running = reviewer.catchUp();
  putGame(database, { game, startedAt: 2, playedAt: 2, playMs: 0, someoneElses: false });
  await Promise.all([reviewer.catchUp(), running]);
  expect(column('SELECT game_id FROM reviews')).toContain(id);
});

it('closing ends catching up after the position in hand, and leaves the database alone', async () => {
  const { database, reviewer, odds, store } = arrange();
  store();
  store();
  const running = reviewer.catchUp();
  await reviewer.close();
  database.close();
  await expect(running).resolves.toBeUndefined();
  expect(odds).toHaveBeenCalledTimes(1);
});

describe('a review', () => {
  it('assesses both sides’ shots, reports progress and stores the player’s accuracy', async () => {
    const { store, review, onProgress, column } = arrange();
    const { id, shots } = store();
    const reviewed = await review(id);
    expect(reviewed.steps).toMatchObject(shots);
    expect(onProgress.mock.calls).toEqual(
      shots.map((_, index) => [{ id, done: index + 1, total: shots.length }]),
    );
    const [own, theirs] = [0, 1].map((side) =>
      accuracyOf(reviewed.steps.filter(({ by }) => by === side)),
    );
    expect(own).not.toBe(theirs);
    expect(column('SELECT accuracy FROM results')).toEqual([own]);
  });

  it('calls a shot where no ship could fit a blunder', async () => {
    const { store, review } = arrange();
    const { steps: shots } = await review(store(scripted(SMALL, 'E4', 'A1', 'D5', 'A2', 'E5')).id);
    expect(shots[4]?.chance).toBe(0);
    expect(gradeOf(shots[4])).toBe('blunder');
  });

  it('stores a reason for each bad shot, and for no other', async () => {
    const { store, review } = arrange();
    const { id } = store(scripted(SMALL, 'E4', 'A1', 'D5', 'A2', 'E5'));
    const { steps: shots } = await review(id);
    expect(shots[4].reason).toMatchObject({ code: 'no-room', cell: shots[4].cell });
    expect(shots.map((shot) => 'reason' in shot)).toEqual(shots.map(isBad));
    expect((await review(id)).steps).toEqual(shots);
  });

  it('has its shots on record before any odds are worked out', async () => {
    const { store, review, reviewer, odds } = arrange();
    const { id } = store(scripted({ ...SMALL, turn: 'salvo' }, 'A1 A2', 'E5 E4'));
    const recording = unwrap(reviewer.recording(id));
    expect(odds).not.toHaveBeenCalled();
    expect(recording.steps.map(({ companions }) => companions)).toEqual([[1], [0], [23], [24]]);
    expect(await review(id)).toMatchObject(recording);
  });

  it('judges a salvo on what was known before it', async () => {
    const { store, review, reviewer } = arrange();
    const rules = { ...SMALL, turn: 'salvo' } as const;
    const game = store(scripted(rules, 'A1 A2', 'E5 E4', 'A3 C3'));
    const { steps: shots } = await review(game.id);
    const opening = oddsOf(rules, []).chances;
    const later = oddsOf(rules, game.shots.slice(0, 2)).chances;
    expect(shots.map(({ chance }) => chance)).toEqual(
      game.shots.map(({ cell, move }) => (move < 2 ? opening : later)[cell]),
    );
    expect(unwrap(await reviewer.oddsBefore(game.id, 5)).chances).toEqual(later);
  });

  it('tells of the cells of a salvo that a win left unfired', async () => {
    const { store, review } = arrange();
    const rules = { ...SMALL, turn: 'salvo' } as const;
    const { setup, moves } = scripted(rules, 'A1 A2', 'E5 E4', 'A3 C1', 'E3');
    const win: Move = { kind: 'fire', by: 0, cells: cellsAt(rules, 'C2 D4') };
    const { steps: shots } = await review(
      store(unwrap(replay(setup, [...moves.slice(0, -1), win]))).id,
    );
    expect(shots.at(-1)).toMatchObject({ answer: 'sunk', companions: cellsAt(rules, 'D4') });
  });

  it('stores the error of estimated odds', async () => {
    const { store, review, odds } = arrange();
    odds.mockImplementation(async (...position) => ({ ...learnedOdds(...position), margin: 0.01 }));
    const { id } = store();
    await review(id);
    expect((await review(id)).steps[0].margin).toBe(0.01);
  });

  it('gives no grade in Battle Boats', async () => {
    const { store, review, column } = arrange();
    const { steps: shots } = await review(store(playOut(setupOf(BATTLE_BOATS))).id);
    expect(new Set(shots.map(gradeOf))).toEqual(new Set([null]));
    expect(shots[0]?.chance).toBeCloseTo(5 / 64, 12);
    expect(column('SELECT accuracy FROM results')).toEqual([null]);
  });

  it('gives each side’s odds only its own answers, and only the computer’s its habits', async () => {
    const { store, review, odds } = arrange();
    const habits = [packLayout(seededLayout(SMALL, 7))];
    const { id, shots } = store(playOut(setupOf(SMALL, { habits })));
    await review(id);
    expect(odds.mock.calls).toEqual(
      shots.map(({ by }, index) => [
        SMALL,
        firedBy(shots.slice(0, index), by).map(bareShot),
        by ? habits : [],
        undefined,
      ]),
    );
  });

  it('is the same wherever the unhit ships lay, if the rules never reveal them', async () => {
    const { store, review } = arrange();
    const against = async (rules: Rules, top: string) => {
      const enemy = layoutAt(rules, `${top}1 down`, 'C1 down', 'D1 down', 'E1', 'F1');
      const setup = setupOf(rules, { layouts: [seededLayout(rules, 1), enemy] });
      const moves: Move[] = [
        { kind: 'fire', by: 0, cells: cellsAt(rules, 'H8') },
        { kind: 'resign', by: 0 },
      ];
      const { view, steps: shots } = await review(store(unwrap(replay(setup, moves))).id);
      return { shots, view: { ...view, id: '' }, enemy };
    };
    const [a, b] = [await against(BATTLE_BOATS_MIXED, 'A'), await against(BATTLE_BOATS_MIXED, 'B')];
    expect([a.view, a.shots]).toEqual([b.view, b.shots]);
    const shown = await against({ ...BATTLE_BOATS_MIXED, reveal: true }, 'A');
    expect(shown.view.revealed).toEqual(shown.enemy);
  });

  it('is refused for an unfinished game, a missing game and a missing shot', async () => {
    const { store, reviewer, odds } = arrange();
    const [live, over] = [store(playOut(setupOf(SMALL), 'cadet', 2)), store()];
    const replies = await Promise.all([
      reviewer.recording(live.id),
      reviewer.review(live.id),
      reviewer.oddsBefore(live.id, 0),
      reviewer.review(randomUUID()),
      reviewer.oddsBefore(over.id, over.shots.length),
    ]);
    expect(replies.map(({ ok }) => ok)).toEqual([false, false, false, false, false]);
    expect(odds).not.toHaveBeenCalled();
  });

  it('is worked out once, however often it is asked for', async () => {
    const { store, review, odds } = arrange();
    const { id, shots } = store();
    const [first, second] = await Promise.all([review(id), review(id)]);
    expect([second, await review(id)]).toEqual([first, first]);
    expect(odds).toHaveBeenCalledTimes(shots.length);
  });

  it.each([
    ['by another method', 'method = method - 1'],
    ['as broken JSON', `assessments = '[{'`],
    ['in another shape', `assessments = '[1]'`],
    ['with shots missing', `assessments = json_remove(assessments, '$[0]')`],
  ])('is redone if it was stored %s', async (_, damage) => {
    const { store, review, database, column } = arrange();
    const { id } = store();
    const first = await review(id);
    const accuracy = column('SELECT accuracy FROM results');
    database.exec(`UPDATE reviews SET ${damage}; UPDATE results SET accuracy = -1`);
    expect(await review(id)).toEqual(first);
    expect(column('SELECT method FROM reviews')).toEqual([REVIEW_METHOD]);
    expect(column('SELECT accuracy FROM results')).toEqual(accuracy);
  });

  it('stops, and stores nothing, when its game is deleted', async () => {
    const { store, reviewer, games, odds, onProgress, column } = arrange();
    const { id } = store();
    onProgress.mockImplementation(({ done }) => done === 3 && games.delete(id));
    expect(await reviewer.review(id)).toMatchObject({ ok: false, code: 'no-such-game' });
    expect(odds).toHaveBeenCalledTimes(4);
    expect(column('SELECT game_id FROM reviews')).toEqual([]);
  });

  it('can be asked for again after the worker fails', async () => {
    const { store, review, odds } = arrange();
    const { id, shots } = store();
    odds.mockRejectedValueOnce(new Error('stopped'));
    await expect(review(id)).rejects.toThrow('stopped');
    expect((await review(id)).steps).toHaveLength(shots.length);
  });
});

describe('catching up', () => {
  it('reviews what is missing or outdated, latest first, and passes a damaged game', async () => {
    const { store, review, reviewer, database, onProgress, onCatchUp } = arrange();
    const [outdated, fresh, damaged, missing] = [store(), store(), store(), store()];
    await review(outdated.id);
    database.exec('UPDATE reviews SET method = 0');
    await review(fresh.id);
    database.prepare(`UPDATE games SET moves = '?' WHERE id = ?`).run(damaged.id);
    onProgress.mockClear();

    await Promise.all([reviewer.catchUp(), reviewer.catchUp()]);
    const order = new Set(onProgress.mock.calls.map(([{ id }]) => id));
    expect([...order]).toEqual([missing.id, outdated.id]);
    expect(onCatchUp.mock.calls.flat()).toEqual([3, 2, 1, 0]);
  });

  it('redoes an outdated review and its accuracy, however old the game', async () => {
    const { store, review, reviewer, database, column } = arrange();
    const boats = customRules([1, 1, 1, 1, 1, 1, 1, 1], { size: 12 });
    const old = store(playOut(setupOf(boats)));
    await review(old.id);
    database.exec('UPDATE reviews SET method = 1; UPDATE results SET accuracy = 0.83');
    for (let game = 0; game < 100; game++) store(scripted(SMALL));
    await reviewer.catchUp();
    expect(column('SELECT DISTINCT method FROM reviews')).toEqual([REVIEW_METHOD]);
    expect(column('SELECT DISTINCT accuracy FROM results')).toEqual([null]);
  });

  it('gives way to a review that the player is waiting for', async () => {
    const { store, review, reviewer, onProgress } = arrange();
    const [wanted, latest] = [store(), store()];
    await Promise.all([reviewer.catchUp(), review(wanted.id)]);
    const order = onProgress.mock.calls.map(([{ id }]) => id);
    expect(order).toHaveLength(wanted.shots.length + latest.shots.length);
    // Only the position that was already in hand comes between.
    expect(order.lastIndexOf(wanted.id)).toBe(wanted.shots.length);
  });

  it('says that it has stopped when the worker fails', async () => {
    const { store, reviewer, odds, onCatchUp } = arrange();
    store();
    odds.mockRejectedValueOnce(new Error('stopped'));
    await expect(reviewer.catchUp()).rejects.toThrow('stopped');
    expect(onCatchUp.mock.calls.flat()).toEqual([1, 0]);
  });
});

it('an abandoned review stops and stores nothing, unless it is asked for again', async () => {
  const { reviewer, odds, store, column } = arrange();
  const { id } = store();
  const dropped = reviewer.review(id, AbortSignal.abort());
  expect(await dropped).toMatchObject({ ok: false });
  expect([odds.mock.calls.length, column('SELECT game_id FROM reviews')]).toEqual([1, []]);

  void reviewer.review(id, AbortSignal.abort());
  expect(await reviewer.review(id)).toMatchObject({ ok: true });
});

it('a review goes on for one screen when another, which asked first, gives it up', async () => {
  const { reviewer, store } = arrange();
  const { id } = store();
  const ending = new AbortController();
  void reviewer.review(id, ending.signal);
  const opened = reviewer.review(id);
  ending.abort();
  expect(await opened).toMatchObject({ ok: true });
});

it('catching up finishes a review that a screen began and gave up', async () => {
  const { reviewer, store, column } = arrange();
  const { id } = store();
  void reviewer.review(id, AbortSignal.abort());
  await reviewer.catchUp();
  expect(column('SELECT game_id FROM reviews')).toEqual([id]);
});
