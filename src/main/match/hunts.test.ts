import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { dailyChallenge } from '../../core/challenges/daily';
import { challengeScoreOf } from '../../core/challenges/score';
import { publicViewOf } from '../../core/game/game';
import { unwrap } from '../../core/result';
import { distinctName } from '../../core/rules/names';
import { occupiedCells } from '../../core/rules/placement';
import { BATTLE_BOATS, CLASSIC, SALVO } from '../../core/rules/rules';
import { Reviewer } from '../review/reviewer';
import { ChallengeStore } from '../store/challenges';
import { DailyStore } from '../store/dailies';
import { MistakeStore } from '../store/mistakes';
import { repairInto } from '../store/repair/repair';
import { connect } from '../store/testing';
import { Profile } from '../transfer/testing';
import { Challenges } from './challenges';
import { launch, lose } from './testing';

const DATE = '2026-03-10';
const DAILY = { challenge: { daily: DATE, known: false } };

/** Starts a game, and has the computer's last shot go through the match layer. */
async function lostGame(changes: object = DAILY, app = launch()) {
  app.time.now = Date.parse(`${DATE}T12:00`);
  const id = app.start(changes);
  const { setup } = app.stored(id);
  const { moves } = lose(setup);
  app.games.save(lose(setup, moves.length - 1), app.time.now, 0);
  const before = app.turn(id);
  app.think.mockResolvedValueOnce({ cells: moves.at(-1).cells });
  unwrap(app.window.continueGame(before));
  await app.replies();
  const fleet = setup.layouts[1];
  const ships = occupiedCells(setup.rules, fleet);
  const fire = async (cells = ships, { window } = app) => {
    const replies = [];
    for (const cell of cells)
      replies.push(unwrap(await window.fire({ ...app.turn(id), cells: [cell] })));
    return replies;
  };
  const score = () => challengeScoreOf(publicViewOf(app.stored(id)));
  return { ...app, id, before, fleet, ships, fire, score };
}

test('a lost daily is hunted to a score, across a restart and days, and stays the loss it was', async () => {
  const { id, file, database, emit, think, fleet, ships, fire, score } = await lostGame();
  const rows = () => [
    database.prepare('SELECT played_at, play_ms, play_order, late FROM games').get(),
    database.prepare('SELECT * FROM results').get(),
  ];
  const [times, result] = rows();
  expect(emit.mock.lastCall[1]).toMatchObject({ outcome: { winner: 1 }, hunt: { open: true } });
  const shown = [emit.mock.lastCall[1], ...(await fire(ships.slice(0, 5)))];
  expect(new DailyStore(database).days()).toMatchObject([{ hunting: true, score: null }]);

  const later = launch(file);
  later.time.now = Date.parse('2026-03-14T12:00');
  const listed = unwrap(later.window.unfinishedGames({ limit: 9 })).map(({ view }) => unwrap(view));
  const { view } = unwrap(later.window.openGame({ id }));
  expect(listed).toEqual([view]);
  expect(view).toMatchObject({ outcome: null, turn: 0, shots: { length: 17 + 17 + 5 } });
  shown.push(view, ...(await fire(ships.slice(5, -1), later)));
  expect(shown.map(({ revealed }) => revealed)).toEqual(shown.map(() => null));

  await fire(ships.slice(-1), later);
  expect(unwrap(later.window.openGame({ id })).view).toMatchObject({
    outcome: { winner: 1 },
    shots: { length: 34 },
    revealed: fleet,
  });
  expect(score()).toEqual({ shots: 34, assisted: false });
  expect(rows()).toEqual([times, { ...result, hunt_shots: 17, hunt_assisted: 0 }]);
  expect(new DailyStore(database).days()).toMatchObject([
    { standing: 'played', hunting: false, score: score() },
  ]);
  expect(later.games.unfinished()).toEqual([]);
  expect(think.mock.calls.length + later.think.mock.calls.length).toBe(1);
});

test.each([
  ['an ordinary game', {}, false, false],
  ['an ordinary game, with the setting on', {}, true, true],
  ['a challenge', { challenge: { daily: null, known: false } }, false, true],
  ['rules that never show the fleet', { rules: BATTLE_BOATS }, true, false],
])('a hunt after %s', async (_, changes, setting, opens) => {
  const app = launch();
  app.alwaysHunts.mockReturnValue(setting);
  const { stored, id } = await lostGame(changes, app);
  expect(stored(id).hunt?.open ?? false).toBe(opens);
});

test('a salvo game is hunted a shot at a time', async () => {
  const { window, turn, id, ships, fire, score } = await lostGame({ ...DAILY, rules: SALVO });
  expect(await window.fire({ ...turn(id), cells: ships.slice(0, 2) })).toMatchObject({
    code: 'wrong-shot-count',
  });
  await fire();
  expect(score()).not.toBeNull();
});

test('a salvo game keeps its name while it is hunted', async () => {
  const { window, id } = await lostGame({ ...DAILY, rules: SALVO });
  expect(distinctName(unwrap(window.openGame({ id })).view.rules)).toBe('Salvo');
});

test('giving up shows the fleet for good, but a late resignation of the battle gives up nothing', async () => {
  const { window, turn, id, before, fleet, ships, score, stored } = await lostGame();
  expect(await window.resign(before)).toMatchObject({ code: 'game-over' });
  expect(stored(id).hunt.open).toBe(true);
  unwrap(await window.resign(turn(id)));
  expect(unwrap(window.openGame({ id })).view).toMatchObject({
    outcome: { resigned: false },
    revealed: fleet,
  });
  expect(await window.fire({ ...turn(id), cells: [ships[0]] })).toMatchObject({
    code: 'game-over',
  });
  expect(score()).toBeNull();
});

test.each(['a hint', 'seeing the fleet elsewhere'])(
  '%s marks the score, and not the game',
  async (help) => {
    const { window, turn, id, database, fleet, fire, score, stored } = await lostGame();
    if (help === 'a hint') unwrap(await window.hint(turn(id)));
    else new ChallengeStore(database).markSeen(CLASSIC, fleet);
    await fire();
    expect(score()).toEqual({ shots: 34, assisted: true });
    expect(new DailyStore(database).days()).toMatchObject([{ score: score() }]);
    expect(publicViewOf(stored(id)).assisted).toBe(false);
  },
);

test('an open hunt gives no code, review, drill or second go, and goes with the history', async () => {
  const challenge = dailyChallenge(DATE);
  const layouts = [challenge.layout, challenge.layout];
  const players = [
    { kind: 'human', name: 'Ada' },
    { kind: 'computer', level: 'captain' },
  ];
  const { id, games, database } = await lostGame({ ...DAILY, layouts, players });
  const challenges = new Challenges(games, new ChallengeStore(database));
  expect(challenges.codeFor(id)).toMatchObject({ code: 'hunt-open' });
  expect(games.loadToShow(id)).toMatchObject({ code: 'hunt-open' });
  expect(new MistakeStore(database).unpickedGames()).toEqual([]);
  expect(challenges.termsOf(challenge, DATE).unfinished).toBe(id);
  games.deleteFinished();
  expect(games.load(id)).toMatchObject({ code: 'no-such-game' });
});

test('a hunt survives export, import and repair, and a further copy replaces an earlier one', async () => {
  const here = new Profile();
  const { id, ships, fire, stored, fleet } = await lostGame(DAILY, launch(here.databaseFile));
  const days = ({ database }) => new DailyStore(database).days();
  const there = new Profile();
  const texts = [];
  for (const cells of [ships.slice(0, 5), ships.slice(5)]) {
    await fire(cells);
    texts.push((await here.export()).text);
    unwrap(await there.import(texts.at(-1)));
    const repaired = join(dirname(here.databaseFile), `repaired-${texts.length}.db`);
    await repairInto(repaired, here.databaseFile, vi.fn());
    expect(unwrap(there.games.loadFinished(id))).toEqual(stored(id));
    expect(days(there)).toEqual(days(here));
    expect(days({ database: connect(repaired) })).toEqual(days(here));
  }
  expect(unwrap(await there.import(texts[0]))).toMatchObject({ skipped: 1 });

  const [knowing, borrower] = [new Profile(), new Profile()];
  new ChallengeStore(knowing.database).markKnown(CLASSIC, fleet);
  unwrap(await knowing.import(texts[0]));
  expect(unwrap(knowing.games.loadFinished(id)).hunt).toMatchObject({ open: true, assisted: true });
  unwrap(await borrower.import(texts[0], { someoneElses: true }));
  expect(borrower.games.unfinished()).toEqual([]);
});

test('a hunt that was reviewed as someone else’s is assisted once it is claimed', async () => {
  const [here, there] = [new Profile(), new Profile()];
  const { id, fleet } = await lostGame(DAILY, launch(here.databaseFile));
  const { text } = await here.export();
  unwrap(await there.import(text, { someoneElses: true }));
  new ChallengeStore(there.database).markSeen(CLASSIC, fleet);
  unwrap(await there.import(text));
  expect(unwrap(there.games.loadFinished(id)).hunt).toMatchObject({ open: true, assisted: true });
});

test('someone else’s hunt is stored as it was played, even for a fleet that the player knows', async () => {
  const [here, there] = [new Profile(), new Profile()];
  const { id, fleet, stored } = await lostGame(DAILY, launch(here.databaseFile));
  new ChallengeStore(there.database).markKnown(CLASSIC, fleet);
  unwrap(await there.import((await here.export()).text, { someoneElses: true }));
  expect(unwrap(there.games.loadFinished(id))).toEqual(stored(id));
});

test('an open hunt gives no odds but by a hint', async () => {
  const { id, games } = await lostGame();
  expect(await new Reviewer({ games }).oddsBefore(id, 0)).toMatchObject({ code: 'hunt-open' });
});
