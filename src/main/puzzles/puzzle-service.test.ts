import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { MAX_PUZZLE_MARKS, type SavedPuzzle } from '../../contract/puzzles';
import { replayMoves } from '../../core/puzzles/marks';
import { formatPuzzle } from '../../core/puzzles/text';
import { unwrap } from '../../core/result';
import { clearHistory } from '../store/history/clear';
import { PuzzleRecords } from '../store/puzzles/records';
import { PuzzleStore } from '../store/puzzles/store';
import { marking, PUZZLE, solvedPuzzle, solving, TEXT } from '../store/puzzles/testing';
import { connect } from '../store/testing';
import { WriteGuard } from '../store/write-guard';
import { PuzzleService } from './puzzle-service';
import { puzzleWork } from './work';

const SMALL = { size: 6, grade: 'easy' } as const;
const WATER = marking({ water: [6] });
/** A Monday, whose puzzle is the smallest. */
const at = (day = 12, hour = 12, minute = 0) => new Date(2026, 0, day, hour, minute);

beforeEach(() => void vi.useFakeTimers({ now: at() }));
afterEach(() => void vi.useRealTimers());

/** The real solver, in this thread. While `held`, a worker answers nothing until it is stopped. */
function setUp(database = connect()) {
  const guard = new WriteGuard(database);
  const workers = { held: false, started: 0, running: 0 };
  function spawn() {
    const { promise: stopped, reject } = Promise.withResolvers();
    workers.started++;
    workers.running++;
    return {
      finish: async (task) =>
        (workers.held ? stopped : Promise.resolve(task(puzzleWork(() => {})))).finally(
          () => workers.running--,
        ),
      stop: async () => (stopped.catch(() => {}), reject(new Error('stopped'))),
    };
  }
  const newSeed = () => workers.started;
  const onError = (error) => expect.unreachable(String(error));
  const service = new PuzzleService({ database, write: guard.write, spawn, newSeed, onError });
  onTestFinished(() => service.cancel());
  const store = new PuzzleStore(database);
  const stored = (id: string) => unwrap(store.load(id));
  const mark = (id: string, move) => service.mark({ id, revision: stored(id).moves.length, move });
  return {
    ...{ database, guard, workers, service, store, stored, mark },
    records: new PuzzleRecords(database),
    count: (table = 'puzzles') => database.prepare(`SELECT count(*) FROM ${table}`).pluck().get(),
    enter: async (text = TEXT): Promise<SavedPuzzle> => unwrap(await service.enter(text)).saved,
    async solve({ id, puzzle }: SavedPuzzle, seconds = 1) {
      vi.advanceTimersByTime(seconds * 1000);
      return unwrap(await mark(id, solving(puzzle)));
    },
  };
}

describe('a move', () => {
  test('is there for the next launch, and the page is never sent the solution', async () => {
    const { database, enter, mark } = setUp();
    const { id } = await enter();
    const moves = [WATER, marking({ ship: [0], blank: [6], joins: true }), { kind: 'undo' }];
    for (const move of [...moves, marking({})]) unwrap(await mark(id, move));
    expect(unwrap(await setUp(connect(database.name)).service.open(id))).toEqual({
      ...{ id, puzzle: PUZZLE, origin: 'entered', grade: expect.any(String), date: null },
      ...{ moves: [...moves, marking({})], hints: 0, playMs: 0, result: null },
    });
  });

  test('is refused if it is stale, off the grid or after the solve', async () => {
    const { service, enter, mark, solve, stored } = setUp();
    const saved = await enter();
    const { id } = saved;
    const twice = await Promise.all(
      [0, 0].map((revision) => service.mark({ id, revision, move: WATER })),
    );
    expect(twice).toMatchObject([{ ok: true }, { code: 'stale-request' }]);
    expect(await mark(id, marking({ ship: [36] }))).toMatchObject({ code: 'bad-request' });
    expect((await solve(saved)).result).toEqual({ bestMs: null, isBest: false, streak: null });
    expect(await mark(id, { kind: 'undo' })).toMatchObject({ code: 'puzzle-solved' });
    expect(await service.hint(id)).toMatchObject({ code: 'puzzle-solved' });
    expect(stored(id).moves).toHaveLength(2);
  });

  test('past the limit waits for the puzzle to be opened again, with all its marks', async () => {
    const { service, store, mark, solve } = setUp();
    const moves = [marking({ ship: [0] }), ...Array(MAX_PUZZLE_MARKS - 2).fill(WATER)];
    const nearlyFull = solvedPuzzle(1, { solved: false, moves });
    store.add(nearlyFull);
    const last = marking({ water: [7, 8] });
    unwrap(await mark(nearlyFull.id, last));
    expect(await mark(nearlyFull.id, WATER)).toMatchObject({ code: 'puzzle-full' });
    const opened = unwrap(await service.open(nearlyFull.id));
    expect(replayMoves(PUZZLE, opened.moves).marks).toEqual(
      replayMoves(PUZZLE, [...moves, last]).marks,
    );
    expect((await solve(opened)).result).not.toBeNull();
  });
});

describe('long work', () => {
  test('asked for twice makes one puzzle, and untouched ones leave no trace', async () => {
    const { service, workers, count, mark, records } = setUp();
    const [first, second] = await Promise.all([service.start(SMALL), service.start(SMALL)]);
    expect([first, workers.started]).toEqual([second, 1]);
    await mark(unwrap(first).id, WATER);
    for (let more = 0; more < 3; more++) await service.start(SMALL);
    expect([count(), count('deleted_games'), records.unfinished().length]).toEqual([2, 0, 1]);
  });

  test('has no time limit, and is ended by Cancel or by a newer request', async () => {
    const { service, workers, count } = setUp();
    workers.held = true;
    const [older, newer] = [service.start(SMALL), service.enter(TEXT)];
    expect(await older).toMatchObject({ code: 'stale-request' });
    await vi.advanceTimersByTimeAsync(3_600_000);
    expect(workers.running).toBe(1);
    await service.cancel();
    expect(await newer).toMatchObject({ code: 'stale-request' });
    expect([workers.running, count()]).toEqual([0, 0]);
  });

  test('cancelled while it waits for an import stores nothing', async () => {
    const { service, guard, count } = setUp();
    const importing = Promise.withResolvers();
    void guard.withExternalWriter(() => importing.promise);
    const started = service.start(SMALL);
    await vi.advanceTimersByTimeAsync(1);
    await service.cancel();
    importing.resolve();
    expect([await started, count()]).toMatchObject([{ code: 'stale-request' }, 0]);
  });
});

describe('an entered puzzle', () => {
  test('is stored only if it has one solution', async () => {
    const { service, count } = setUp();
    const blank = '...../...../...../...../.....';
    expect(unwrap(await service.enter(`1,1 1,0,1,0,0 1,0,1,0,0 ${blank}`)).solutions).toBe(2);
    expect(unwrap(await service.enter(`1,1 1,1,0,0,0 1,1,0,0,0 ${blank}`)).solutions).toBe(0);
    expect(await service.enter('1,1')).toMatchObject({ code: 'puzzle-parts' });
    expect(count()).toBe(0);
  });

  test('whose ships are all given is solved at once', async () => {
    const saved = await setUp().enter('1 1,0,0,0,0 1,0,0,0,0 o..../...../...../...../.....');
    expect(saved.result).not.toBeNull();
  });

  test('resumes the same one under way, and once that is solved sets no best time', async () => {
    const { service, enter, solve, records } = setUp();
    const made = unwrap(await service.start(SMALL));
    const text = formatPuzzle(made.puzzle).replaceAll(' ', '\n');
    expect((await enter(text)).id).toBe(made.id);
    expect((await solve(made, 9)).result).toMatchObject({ bestMs: null, isBest: true });
    await solve(await enter(text));
    expect(records.statistics().records).toEqual([
      { ...SMALL, solved: 1, solvedWithHints: 0, bestMs: 9000 },
    ]);
  });
});

describe('a hint', () => {
  test('counts once for the same marks, across launches, and spoils a best time', async () => {
    const { database, service, mark, solve, stored } = setUp();
    const saved = unwrap(await service.start(SMALL));
    const hints = async (from = service) => unwrap(await from.hint(saved.id)).hints;
    expect(await Promise.all([hints(), hints()])).toEqual([1, 1]);
    await mark(saved.id, marking({ water: [saved.puzzle.givens.indexOf(null)] }));
    expect(await hints()).toBe(2);
    await mark(saved.id, { kind: 'undo' });
    expect([await hints(setUp(database).service), stored(saved.id).hints]).toEqual([2, 2]);
    expect((await solve(saved)).result.isBest).toBe(false);
  });

  test('for marks that have since changed is not given or counted', async () => {
    const { service, enter, mark, stored } = setUp();
    const { id } = await enter();
    const [hint] = await Promise.all([service.hint(id), mark(id, WATER)]);
    expect([hint, stored(id).hints]).toMatchObject([{ code: 'stale-request' }, 0]);
  });

  test('does not trust a damaged solution', async () => {
    const { database, service, enter } = setUp();
    const { id } = await enter();
    const { hint } = unwrap(await service.hint(id));
    database.exec("UPDATE puzzles SET solution = 'xx'");
    expect(unwrap(await service.hint(id)).hint).toEqual(hint);
  });
});

test('the clock counts long thought, but not sleep, another screen or a closed app', async () => {
  const { database, service, enter, mark, stored } = setUp();
  const { id } = await enter();
  vi.advanceTimersByTime(300_000);
  for (const day of [13, 11]) {
    vi.setSystemTime(at(day));
    vi.advanceTimersByTime(1000);
  }
  vi.advanceTimersByTime(500);
  expect(unwrap(await service.setClock({ id, running: false })).playMs).toBe(300_500);
  vi.advanceTimersByTime(60_000);
  expect(unwrap(await mark(id, WATER)).playMs).toBe(300_500);

  await service.setClock({ id, running: true });
  vi.advanceTimersByTime(25_000);
  // A kill.
  vi.clearAllTimers();
  vi.advanceTimersByTime(60_000);
  const next = setUp(database).service;
  expect(unwrap(await next.open(id)).playMs).toBe(320_500);
  vi.advanceTimersByTime(2000);
  await next.leave();
  expect([stored(id).playMs, vi.getTimerCount()]).toEqual([322_500, 0]);
});

test('a time set while the clock was fast is still the one to beat', async () => {
  const { service, solve } = setUp();
  vi.setSystemTime(at(20));
  await solve(unwrap(await service.start(SMALL)), 3);
  vi.setSystemTime(at(12));
  const { result } = await solve(unwrap(await service.start(SMALL)), 9);
  expect(result).toMatchObject({ bestMs: 3000, isBest: false });
});

describe('the daily puzzle', () => {
  test('has one attempt, which deleting only takes out of Resume', async () => {
    const { service, mark, solve, records } = setUp();
    const { id } = unwrap(await service.startDaily());
    vi.advanceTimersByTime(5000);
    await mark(id, marking({}));
    await service.delete(id);
    expect(records.unfinished()).toEqual([]);
    const again = unwrap(await service.startDaily());
    expect([again, records.unfinished()]).toMatchObject([{ id, playMs: 5000 }, [{ id }]]);
    const { result } = await solve(again);
    expect(result).toEqual({ bestMs: null, isBest: true, streak: 1 });
    expect(await service.delete(id)).toMatchObject({ code: 'puzzle-solved' });
    expect(unwrap(await service.startDaily())).toMatchObject({ id, playMs: 6000, result });
  });

  test('sets no best time after Clear history, or after a copy was entered and deleted', async () => {
    const cleared = setUp();
    const daily = unwrap(await cleared.service.startDaily());
    await cleared.solve(daily);
    await cleared.enter();
    clearHistory(cleared.database.name);
    expect([cleared.count(), cleared.records.daily(Date.now()).streak]).toEqual([1, 0]);
    const copied = setUp();
    await copied.service.delete((await copied.enter(formatPuzzle(daily.puzzle))).id);
    for (const { service, solve, records } of [cleared, copied]) {
      const { result } = await solve(unwrap(await service.startDaily()));
      expect(result).toEqual({ bestMs: null, isBest: false, streak: 1 });
      expect(records.statistics().records).toMatchObject([{ solved: 1, bestMs: null }]);
    }
  });

  test.each([
    ['in the same sitting', at(14, 0, 10), 1, 2],
    ['the next morning', at(14, 8), 0, 0],
  ])('finished after midnight, %s', async (_, time, before, after) => {
    const { service, solve, records } = setUp();
    await solve(unwrap(await service.startDaily()));
    vi.setSystemTime(at(13, 23, 55));
    const tuesday = unwrap(await service.startDaily());
    vi.setSystemTime(time);
    expect(records.daily(Date.now())).toMatchObject({ attempt: null, streak: before });
    expect((await solve(tuesday)).result.streak).toBe(after);
    expect(records.daily(Date.now())).toMatchObject({ streak: after, longestStreak: after || 1 });
  });
});

test('the tutorial resumes, and teaches the rules without being a record', async () => {
  const { service, solve, records } = setUp();
  const [first, second] = await Promise.all([service.startTutorial(), service.startTutorial()]);
  expect(second).toEqual(first);
  expect(records.statistics().knowsRules).toBe(false);
  await solve(unwrap(first));
  expect(records.statistics()).toEqual({ records: [], recent: [], knowsRules: true });
});

test.each(["moves = 'x99'", "text = ''", "daily = 'soon'", 'play_ms = -5', "grade = 'odd'"])(
  'a row with %s breaks no list, and can be deleted',
  async (damage) => {
    const { database, service, enter, solve, records } = setUp();
    await solve(unwrap(await service.startDaily()));
    const { id } = await enter();
    database.exec(`UPDATE puzzles SET ${damage}`);
    expect([records.unfinished(), records.statistics().recent]).toEqual([[], []]);
    expect(records.daily(Date.now()).attempt).toBeNull();
    expect(await service.open(id)).toMatchObject({ code: 'unreadable-puzzle' });
    unwrap(await service.delete(id));
    expect(await service.open(id)).toMatchObject({ code: 'no-such-puzzle' });
  },
);
