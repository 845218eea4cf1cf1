import { randomUUID } from 'node:crypto';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { TopicChoice, Question, TrainingProgress } from '../../contract/training';
import { gradeAttacks } from '../../core/analysis/grade-attacks';
import { oddsOf } from '../../core/analysis/odds';
import { judge } from '../../core/coach/reasons/find-reason';
import { judgeAttack } from '../../core/coach/reasons/judge-attack';
import { learnedOdds } from '../../core/learning/learned-odds';
import { unwrap } from '../../core/result';
import { allPlacements, type Placement } from '../../core/rules/grid';
import { place } from '../../core/rules/placement';
import { ARSENAL } from '../../core/rules/rules';
import { openCells } from '../../core/rules/shots';
import { customRules, playAtRandom, playOut, seededSetup } from '../../core/testing';
import { pickMistakes } from '../../core/training/mistakes';
import { THEMES } from '../../core/training/themes';
import { Reviewer } from '../review/reviewer';
import { readableAnswers } from '../store/drill-answers';
import { putGame } from '../store/portable-games';
import { createStores } from '../store/stores';
import { connect, tallyResults } from '../store/testing';
import { formatDrillRecord, parseDrillRecord } from '../transfer/drill-record';
import { drillWork } from './deps';
import { dueMistakes } from './due';
import { Trainer } from './trainer';

const DAY_MS = 86_400_000;
const SMALL = customRules([3, 2], { size: 6 });
/** Stands in for every theme, since the real ones are tested in the core. */
const GENERATED = drillWork.generateDrill('last-ship', 1);

function arrange() {
  const stores = createStores(connect(), vi.fn());
  const odds = async (rules, shots) => learnedOdds(rules, shots, []);
  const pick = vi.fn(async (rules, shots) => pickMistakes(rules, shots));
  const reviewer = new Reviewer({
    ...stores,
    write: stores.guard.write,
    odds,
    pick,
    async judge(move, rules, known) {
      const chances = await odds(rules, known);
      return move.map((cell) => judge(rules, known, move, cell, chances));
    },
    judgeAttack: async (attack, known) =>
      judgeAttack(known, await odds(known.rules, known.observations), attack),
    onProgress: vi.fn(),
    onCatchUp: vi.fn(),
  });
  const state = { now: new Date(2026, 5, 1, 12).getTime(), progress: {} as TrainingProgress };
  const generateDrill = vi.fn(() => GENERATED);
  /** The real hunts are tested in the core too. In these, a ship lasts the longer the lower it lies. */
  const huntEach = vi.fn((_, places) => places.map(({ cell }) => Array(10 + cell).fill(null)));
  const session = () => {
    const trainer = new Trainer({
      stores,
      work: async (task) => task({ ...drillWork, generateDrill, huntEach }),
      review: (id, signal) => reviewer.review(id, signal),
      now: () => ++state.now,
      newSeed: () => 1,
      onProgress: (progress) => (state.progress = progress),
      onHunted: vi.fn(),
      onError: (error) => expect.unreachable(String(error)),
    });
    onTestFinished(() => trainer.close());
    return trainer;
  };

  /** A reviewed game in which the player fired at random. */
  async function play(someoneElses = false, rules = SMALL): Promise<string> {
    const game = (rules === SMALL ? playOut : playAtRandom)(
      seededSetup(rules, 1, { id: randomUUID() }),
    );
    putGame(stores.database, { game, startedAt: 1, playedAt: 2, playMs: 0, someoneElses });
    await reviewer.review(game.setup.id);
    return game.setup.id;
  }
  return { stores, state, generateDrill, huntEach, pick, session, play };
}

function cellFor({ rules, shots }: Question, right: boolean): number {
  const { chances } = oddsOf(rules, shots);
  const ranked = openCells(rules, shots).sort((a, b) => chances[b] - chances[a]);
  return ranked.at(right ? 0 : -1);
}

async function drill(trainer: Trainer, choice: TopicChoice, right = true) {
  const question = unwrap(await trainer.next(choice));
  if (!question) return null;
  return {
    ...question,
    ...unwrap(await trainer.answer(question.number, cellFor(question, right))),
  };
}

async function allDue(trainer: Trainer, right: boolean) {
  const drills = [];
  for (let next; (next = await drill(trainer, 'mistakes', right));) drills.push(next);
  return drills;
}

it('a new player gets each theme in turn, across visits', async () => {
  const { session, state } = arrange();
  const topics = [];
  for (const trainer of [session(), session()])
    for (const right of [true, false]) topics.push((await drill(trainer, 'mix', right)).topic);
  expect(topics).toEqual(THEMES);
  expect(unwrap(await session().next('mix')).topic).toBe('hiding');
  expect(state.progress.recent).toMatchObject({
    finish: [true],
    search: [false],
  });
  expect(unwrap(await session().next('mistakes'))).toBeNull();
});

it('a question gives no odds away, and the next is made before it is asked for', async () => {
  const { session, generateDrill } = arrange();
  const trainer = session();
  const question = unwrap(await trainer.next('search'));
  expect(Object.keys(question).sort()).toEqual(['number', 'rules', 'shots', 'topic']);
  expect(generateDrill).toHaveBeenCalledTimes(2);
  generateDrill.mockReturnValue(new Promise(() => {}));
  expect(unwrap(await trainer.next('search'))).toMatchObject({ topic: 'search' });
});

it('only one legal answer to the present drill counts', async () => {
  const { session, state } = arrange();
  const trainer = session();
  const skipped = unwrap(await trainer.next('finish'));
  const question = unwrap(await trainer.next('finish'));
  const cell = cellFor(question, true);
  expect(await trainer.answer(skipped.number, cell)).toMatchObject({ code: 'stale-request' });
  for (const illegal of [-1, 100, question.shots[0].cell])
    expect((await trainer.answer(question.number, illegal)).ok).toBe(false);
  const twice = await Promise.all([0, 1].map(() => trainer.answer(question.number, cell)));
  expect(twice.map(({ ok }) => ok)).toEqual([true, false]);
  expect(state.progress.recent.finish).toEqual([true]);
});

describe('a drill with weapons', () => {
  const optionsIn = ({ rules, known }: Question) =>
    gradeAttacks(known, oddsOf(rules, known.observations)).map(({ attack }) => attack);

  it('takes one legal move, and joins the mix once it has been tried', async () => {
    const { session, state, stores } = arrange();
    const trainer = session();
    const question = unwrap(await trainer.next('weapons'));
    expect(Object.keys(question).sort()).toEqual(['known', 'number', 'rules', 'topic']);
    const { number } = question;
    const [best] = optionsIn(question);
    expect(await trainer.answer(number, 0)).toMatchObject({ code: 'stale-request' });
    expect(await trainer.answerAttack(number, { cells: [100] })).toMatchObject({
      code: 'off-board',
    });
    expect(
      await trainer.answerAttack(number, { weapon: 'torpedo', cell: 55, direction: 'down' }),
    ).toMatchObject({ ok: false });
    const both = await Promise.all([best, best].map((it) => trainer.answerAttack(number, it)));
    expect(both).toMatchObject([{ value: { solved: true } }, { code: 'stale-request' }]);
    expect(state.progress.recent.weapons).toEqual([true]);

    for (const topic of THEMES) await drill(trainer, topic);
    const hiding = { topic: 'hiding', answeredAt: state.now, solved: true } as const;
    stores.drillAnswers.add(hiding);
    expect(unwrap(await trainer.next('mix')).topic).toBe('weapons');
  });

  it('comes of a mistake in a game with weapons, and returns the next day if it is made again', async () => {
    const { session, play } = arrange();
    await play(false, { ...ARSENAL, size: 6, fleet: ARSENAL.fleet.slice(-3) });
    const trainer = session();
    const question = unwrap(await trainer.next('mistakes'));
    const answer = unwrap(await trainer.answerAttack(question.number, optionsIn(question).at(-1)));
    expect(answer).toMatchObject({ solved: false, returnsInDays: 1 });
    expect(judgeAttack(answer.known, answer.odds, answer.played).reason).toBeDefined();
  });
});

describe('a drill about hiding', () => {
  async function ask(trainer: Trainer) {
    const { number, rules, given } = unwrap(await trainer.next('hiding'));
    const ship = given.indexOf(null);
    const isLegal = (it: Placement): boolean => place(rules, given, ship, it).ok;
    const places = allPlacements(rules.size, rules.fleet[ship].length).filter(isLegal);
    return { number, given, places: places.sort((a, b) => a.cell - b.cell) };
  }

  it('takes one legal answer, which is stored and can be exported', async () => {
    const { session, state, stores } = arrange();
    const trainer = session();
    for (const end of [0, -1]) {
      const { number, given, places } = await ask(trainer);
      for (const illegal of [given[0], { cell: 36, direction: 'down' }])
        expect((await trainer.answerHiding(number, illegal)).ok).toBe(false);
      expect(await trainer.answer(number, 0)).toMatchObject({ code: 'stale-request' });
      const twice = [0, 1].map(() => trainer.answerHiding(number, places.at(end)));
      expect((await Promise.all(twice)).map(({ ok }) => ok)).toEqual([true, false]);
    }
    expect(state.progress.recent.hiding).toEqual([false, true]);
    const answers = [...readableAnswers(stores.database)];
    expect(answers).toHaveLength(2);
    expect(answers.map((it) => unwrap(parseDrillRecord(formatDrillRecord(it))))).toEqual(answers);
  });

  it.each([3, 20])('can be left after %i hunts, and then counts for nothing', async (hunts) => {
    const { session, huntEach, stores } = arrange();
    const trainer = session();
    const hunt = huntEach.getMockImplementation();
    huntEach.mockImplementation((...values) => {
      if (huntEach.mock.calls.length === hunts) setImmediate(() => trainer.close());
      return new Promise((resolve) => setImmediate(resolve, hunt(...values)));
    });
    const { number, places } = await ask(trainer);
    expect(await trainer.answerHiding(number, places[0])).toMatchObject({ code: 'stale-request' });
    expect(huntEach).toHaveBeenCalledTimes(hunts);
    expect([...readableAnswers(stores.database)]).toEqual([]);
  });

  it('can still be answered after its survey has failed', async () => {
    const { session, huntEach } = arrange();
    huntEach.mockRejectedValueOnce(new Error('The worker ended.'));
    const trainer = session();
    const { number, places } = await ask(trainer);
    await new Promise((resolve) => setImmediate(resolve));
    expect((await trainer.answerHiding(number, places[0])).ok).toBe(true);
  });
});

describe('the player’s mistakes', () => {
  it('fall due at midnight while Training is open', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => vi.useRealTimers());
    const { session, play, state } = arrange();
    await play();
    const trainer = session();
    const failed = await allDue(trainer, false);
    vi.advanceTimersByTime(60_000);
    expect(state.progress).toMatchObject({ due: 0, nextInDays: 1 });
    state.now += DAY_MS / 2;
    vi.advanceTimersByTime(60_000);
    expect(state.progress.due).toBe(failed.length);
    trainer.close();
    expect(vi.getTimerCount()).toBe(0);
  });

  it('are counted from what is stored, with no session open', async () => {
    const { session, play, state, stores } = arrange();
    const count = () => dueMistakes(stores.mistakes, state.now).due.length;
    await play();
    const untried = count();
    const failed = await allDue(session(), false);
    expect(failed).not.toHaveLength(0);
    expect(untried).toBe(failed.length);
    expect(count()).toBe(0);
    state.now += DAY_MS;
    expect(count()).toBe(failed.length);
  });

  it('are picked once, and by Training if a stored review has no picks', async () => {
    const { session, play, pick, stores } = arrange();
    await play();
    expect(unwrap(await session().next('mistakes'))).not.toBeNull();
    expect(pick).toHaveBeenCalledTimes(1);
    stores.database.exec('DELETE FROM drill_picks');
    expect(unwrap(await session().next('mistakes'))).not.toBeNull();
    expect(pick).toHaveBeenCalledTimes(2);
  });

  it('are every other drill of the mix, and leave the record of games alone', async () => {
    const { session, play, stores } = arrange();
    await play();
    const before = tallyResults(stores.database);
    const trainer = session();
    const topics = [];
    while (topics.length < 4) topics.push((await drill(trainer, 'mix')).topic);
    expect(topics).toEqual(['mistakes', 'finish', 'mistakes', 'search']);
    expect(tallyResults(stores.database)).toEqual(before);
  });

  it('come back turned: ever later when solved, and sooner after a slip', async () => {
    const { session, play, state } = arrange();
    await play();
    const showings = [];
    for (const right of [false, true, true, true, false]) {
      const [first] = await allDue(session(), right);
      showings.push(first);
      expect(state.progress).toMatchObject({ due: 0, nextInDays: first.returnsInDays });
      state.now += (first.returnsInDays - 1) * DAY_MS;
      expect(await allDue(session(), right)).toEqual([]);
      state.now += DAY_MS;
    }
    const gaps = showings.map(({ returnsInDays }) => returnsInDays);
    expect(gaps[0]).toBe(1);
    for (const turn of [1, 2, 3]) expect(gaps[turn]).toBeGreaterThan(gaps[turn - 1]);
    expect(gaps[4]).toBeLessThan(gaps[2]);
    expect(new Set(showings.map(({ shots }) => JSON.stringify(shots))).size).toBe(5);
  });

  it('never come from someone else’s game', async () => {
    const { session, play } = arrange();
    await play(true);
    expect(await allDue(session(), true)).toEqual([]);
  });

  it('go with their game, while the answers stay', async () => {
    const { session, play, state, stores } = arrange();
    const id = await play();
    await drill(session(), 'mistakes', false);
    stores.database.prepare('DELETE FROM games WHERE id = ?').run(id);
    state.now += 2 * DAY_MS;
    expect(await allDue(session(), true)).toEqual([]);
    expect(state.progress.recent.mistakes).toEqual([false]);
  });

  it('come back in a visit that lasts overnight, even if only the last one answered is due', async () => {
    const { session, play, state } = arrange();
    await play();
    const trainer = session();
    while (await drill(trainer, 'mistakes', state.progress?.due !== 1));
    state.now += DAY_MS;
    expect(await drill(trainer, 'mistakes')).not.toBeNull();
    expect(state.progress.due).toBe(0);
  });

  it('pass over an imported answer to a shot that its game lacks', async () => {
    const { session, play, stores } = arrange();
    const mistake = { topic: 'mistakes', gameId: await play(), shot: 999 } as const;
    stores.drillAnswers.add({ ...mistake, answeredAt: 1, dueAt: 2, solved: false });
    expect(await drill(session(), 'mix')).not.toBeNull();
  });
});
