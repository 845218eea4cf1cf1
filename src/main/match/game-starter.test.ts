import { describe, expect, test, vi } from 'vitest';
import { localDate } from '../../contract/local-date';
import type { Request } from '../../contract/operations';
import { formatCode, parseCode } from '../../core/challenges/code';
import { isAssisted, play } from '../../core/game/game';
import { REMEMBERED_GAMES, packLayout } from '../../core/game/habits';
import { createRandom } from '../../core/random';
import { unwrap } from '../../core/result';
import { BATTLE_BOATS, CLASSIC, SALVO } from '../../core/rules/rules';
import { randomLayout } from '../../core/rules/shuffle';
import { seededLayout, seeds } from '../../core/testing';
import { ChallengeStore } from '../store/challenges';
import { GameStore } from '../store/games';
import { recallMemory } from '../store/history/opponent-memory';
import { SettingsStore } from '../store/settings';
import { connect } from '../store/testing';
import { WriteGuard } from '../store/write-guard';
import { GameStarter } from './game-starter';

function launch() {
  const database = connect();
  const [games, settings] = [new GameStore(database, vi.fn()), new SettingsStore(database)];
  const hide = vi.fn(async ({ rules, seed }) => randomLayout(rules, createRandom(seed)));
  let clock = 0;
  const starter = new GameStarter({
    games,
    hide,
    write: new WriteGuard(database).write,
    challenges: new ChallengeStore(database),
    settings: () => settings.read(),
    recall: (rules, since) => recallMemory(database, games, rules, since),
    now: () => ++clock,
  });
  const start = async ({ rules = CLASSIC, ...changes }: Partial<Request<'startGame'>> = {}) => {
    const request = {
      rules,
      level: 'admiral',
      first: 'player',
      layout: seededLayout(rules, 1),
    } as const;
    return unwrap(games.load(unwrap(await starter.start({ ...request, ...changes })))).game;
  };
  /** The player fires at the cell numbered `seed`, then resigns. */
  const finish = async (seed: number, rules = CLASSIC) => {
    const game = await start({ rules, level: 'cadet', layout: seededLayout(rules, seed) });
    const fired = unwrap(play(game, { kind: 'fire', by: 0, cells: [seed] }));
    games.save(unwrap(play(fired, { kind: 'resign', by: 0 })), ++clock, 0);
    return game.setup.id;
  };
  return { games, settings, starter, hide, start, finish, now: () => clock };
}

describe('starting', () => {
  test('stores the game, with a new enemy fleet each time', async () => {
    const { start, settings } = launch();
    settings.write({ playerName: 'Ada' });
    const [one, other] = [await start({ level: 'captain' }), await start()];
    expect(one.setup).toMatchObject({
      rules: CLASSIC,
      players: [{ name: 'Ada' }, { level: 'captain' }],
    });
    expect(one.setup.layouts[0]).toEqual(seededLayout(CLASSIC, 1));
    expect(one.setup.layouts[1]).not.toEqual(other.setup.layouts[1]);
  });

  test('the chosen side fires first, and a coin falls both ways', async () => {
    const { start } = launch();
    expect((await start({ first: 'player' })).turn).toBe(0);
    expect((await start({ first: 'opponent' })).turn).toBe(1);
    const tosses = await Promise.all(seeds(40).map(() => start({ first: 'toss' })));
    expect(new Set(tosses.map(({ turn }) => turn))).toEqual(new Set([0, 1]));
  });

  test('an illegal fleet stores nothing', async () => {
    const { starter, games } = launch();
    const request = { rules: CLASSIC, level: 'cadet', first: 'player', layout: [] } as const;
    expect(await starter.start(request)).toMatchObject({ code: 'fleet-incomplete' });
    expect(games.unfinished()).toEqual([]);
  });
});

describe("Admiral's memories", () => {
  const fleet = (seed: number) => packLayout(seededLayout(CLASSIC, seed));

  test('are the latest finished games under the same rules, oldest first', async () => {
    const { start, finish, hide } = launch();
    for (const seed of seeds(REMEMBERED_GAMES + 2)) await finish(seed);
    await start({ layout: seededLayout(CLASSIC, 99) });
    const remembered = seeds(REMEMBERED_GAMES + 2).slice(2);

    expect((await start()).setup.habits).toEqual(remembered.map(fleet));
    expect(hide.mock.lastCall[0].hunts).toEqual(remembered.map((cell) => [cell]));
    expect((await start({ rules: SALVO })).setup.habits).toEqual([]);
    expect((await start({ level: 'captain' })).setup.habits).toEqual([]);
  });

  test('hold no fleet that the rules kept hidden', async () => {
    const { start, finish, hide } = launch();
    await finish(3, BATTLE_BOATS);
    expect((await start({ rules: BATTLE_BOATS })).setup.habits).toEqual([]);
    expect(hide.mock.lastCall[0].hunts).toEqual([[3]]);
  });

  test('follow deletion, the switch and forgetting, for new games only', async () => {
    const { start, finish, games, settings, now } = launch();
    const deleted = await finish(1);
    await finish(2);
    games.delete(deleted);
    const begun = await start();
    expect(begun.setup.habits).toEqual([fleet(2)]);

    settings.write({ learning: false });
    expect((await start()).setup.habits).toEqual([]);

    settings.write({ learning: true, forgottenAt: now() });
    await finish(3);
    expect((await start()).setup.habits).toEqual([fleet(3)]);
    expect(unwrap(games.load(begun.setup.id)).game.setup.habits).toEqual([fleet(2)]);
  });
});

test('Admiral expects a person whether or not it learns, but not in a challenge', async () => {
  const { start, starter, games, settings } = launch();
  expect((await start()).setup.expects).toBe('people');
  expect((await start({ level: 'captain' })).setup.expects).toBeUndefined();
  settings.write({ learning: false });
  expect((await start()).setup.expects).toBe('people');

  const layout = seededLayout(CLASSIC, 1);
  const code = formatCode({ rules: CLASSIC, level: 'admiral', first: 0, layout });
  const date = localDate(0);
  for (const id of [starter.startCode({ code, layout }), starter.startDaily({ date, layout })])
    expect(unwrap(games.load(unwrap(id))).game.setup).not.toHaveProperty('expects');
});

test('a challenge is played one game at a time, and only the first is unassisted', () => {
  const { starter, games } = launch();
  const code = formatCode({
    rules: CLASSIC,
    level: 'admiral',
    first: 0,
    layout: seededLayout(CLASSIC, 5),
  });
  const start = () =>
    unwrap(games.load(unwrap(starter.startCode({ code, layout: seededLayout(CLASSIC, 1) })))).game;
  const first = start();
  expect(isAssisted(first)).toBe(false);
  expect(start()).toEqual(first);

  games.delete(first.setup.id);
  expect(isAssisted(start())).toBe(true);
});

test('a challenge is known by all its terms, and a second game against its fleet assists both', () => {
  const { starter, games } = launch();
  const start = (code: string) =>
    unwrap(starter.startCode({ code, layout: seededLayout(unwrap(parseCode(code)).rules, 1) }));
  const codes = ['1ZJ3-5VT5-4FJY-TSFD-ZEJG-X29D-40ES', '1ZJ3-321Y-P5BZ-VSPJ-9X59-AR5N-52YP-PF82'];
  const [one, other] = codes.map(start);
  expect(other).not.toBe(one);
  expect(codes.map(start)).toEqual([one, other]);

  const terms = { rules: CLASSIC, level: 'admiral', first: 0, layout: seededLayout(CLASSIC, 5) };
  const ids = [{}, { level: 'cadet' }, { first: 1 }, { rules: SALVO }].map((change) =>
    start(formatCode({ ...terms, ...change })),
  );
  expect(new Set(ids).size).toBe(4);
  expect(ids.map((id) => isAssisted(unwrap(games.load(id)).game))).toEqual(ids.map(() => true));
});
