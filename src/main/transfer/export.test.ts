import { readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { play, sideAtKeyboard, startGame, type Setup } from '../../core/game/game';
import { packLayout } from '../../core/game/habits';
import { LEVELS } from '../../core/game/sides';
import { createRandom } from '../../core/random';
import { unwrap } from '../../core/result';
import type { Layout } from '../../core/rules/placement';
import { BATTLE_BOATS, LIMITS, RULE_SETS, type Rules } from '../../core/rules/rules';
import { randomLayout } from '../../core/rules/shuffle';
import { nextMove, playOut, seededLayout, seededSetup } from '../../core/testing';
import type { PortableGame } from '../store/portable-games';
import { Profile, SAMPLE } from './testing';

const NOW = Date.parse('2026-06-01T00:00:00Z');

const anyName = fc
  .string({ unit: 'binary', minLength: 1, maxLength: 10 })
  .filter((name) => name === name.trim());

const houseRules = fc
  .record({
    name: anyName,
    size: fc.integer({ min: LIMITS.smallestBoard, max: LIMITS.largestBoard }),
    letters: fc.constantFrom('rows', 'columns'),
    fleet: fc.uniqueArray(fc.record({ name: anyName, length: fc.integer({ min: 1, max: 6 }) }), {
      selector: ({ name }) => name,
      minLength: 1,
      maxLength: LIMITS.ships,
    }),
    touching: fc.boolean(),
    turn: fc.constantFrom('single', 'again', 'salvo'),
    namesHits: fc.boolean(),
    reveal: fc.boolean(),
    notation: fc.constantFrom('fleet', 'boats'),
    placementStart: fc.constantFrom('random', 'empty'),
  })
  .filter(({ size, fleet }) => fleet.reduce((sum, { length }) => sum + length, 0) < size ** 2 / 4)
  .filter((rules) => randomLayout(rules, createRandom(0)).ok);

/** The placement screen can turn a one-cell ship, though a shuffle never does. */
const turnBoats = ({ fleet }: Rules, layout: Layout): Layout =>
  layout.map((ship, index) => (fleet[index].length === 1 ? { ...ship, direction: 'down' } : ship));

/** Random shots, with some hints and perhaps a resignation. */
function finish(setup: Setup, resignAt: number | null) {
  const random = createRandom(setup.seed);
  let game = unwrap(startGame(setup));
  while (!game.outcome) {
    const kind = game.moves.length === resignAt ? 'resign' : random.below(20) ? null : 'hint';
    game = unwrap(play(game, kind ? { kind, by: sideAtKeyboard(game) } : nextMove(game, 'cadet')));
  }
  return game;
}

const anyHuman = fc.record({ kind: fc.constant('human'), name: anyName });

const anyGame = (anyRules: fc.Arbitrary<Rules>): fc.Arbitrary<PortableGame> =>
  fc
    .record({
      rules: anyRules,
      id: fc.uuid({ version: 4 }),
      seed: fc.nat(2 ** 32 - 1),
      players: fc.tuple(
        anyHuman,
        fc.oneof(
          anyHuman,
          fc.constantFrom(...LEVELS.map((level) => ({ kind: 'computer', level }))),
        ),
      ),
      first: fc.constantFrom(0, 1),
      remembered: fc.array(fc.nat(), { maxLength: 3 }),
      challenge: fc.option(
        fc.record({ daily: fc.constantFrom(null, '2026-01-31'), known: fc.boolean() }),
        { freq: 2 },
      ),
      someoneElses: fc.boolean(),
      marks: fc.record({ late: fc.boolean(), tossed: fc.boolean(), shared: fc.boolean() }),
      resignAt: fc.option(fc.nat(40), { freq: 2 }),
      times: fc.tuple(fc.nat(NOW / 2), fc.nat(1e7), fc.nat(1e9)),
    })
    .map(
      ({ rules, seed, remembered, challenge, resignAt, times, someoneElses, marks, ...terms }) => {
        const [startedAt, playMs, awayMs] = times;
        const setup = seededSetup(rules, seed, {
          ...terms,
          ...(marks.tossed && { tossed: true }),
          ...(marks.shared && terms.players[1].kind === 'human' && { sharedScreen: true }),
          layouts: [turnBoats(rules, seededLayout(rules, seed)), seededLayout(rules, seed, 1)],
          habits: remembered.map((seed) => packLayout(seededLayout(rules, seed))),
          challenge: terms.players[1].kind === 'computer' ? challenge : null,
        });
        const playedAt = startedAt + playMs + awayMs;
        return {
          game: finish(setup, resignAt),
          startedAt,
          playedAt,
          playMs,
          someoneElses,
          late: marks.late,
        };
      },
    );

it.each([
  ...RULE_SETS.map((rules) => [rules.name, fc.constant(rules), 6]),
  ['house rules', houseRules, 15],
])('games of %s survive an export and an import exactly', async (_, anyRules, numRuns) => {
  const anyGames = fc.uniqueArray(anyGame(anyRules), {
    selector: ({ game }) => game.setup.id,
    minLength: 1,
    maxLength: 3,
  });
  const property = fc.asyncProperty(anyGames, async (games) => {
    const [here, there] = [new Profile(), new Profile()];
    for (const game of games) here.store(game);
    unwrap(await there.import((await here.export()).text));
    const { games: stored, results } = here.contents();
    expect(there.contents()).toMatchObject({ games: stored, results });
    for (const { game } of games)
      expect(unwrap(there.games.loadFinished(game.setup.id))).toEqual(game);
  });
  await fc.assert(property, { seed: 1, numRuns });
});

describe('an export', () => {
  const ids = (text: string): string[] => JSON.parse(text).games.map(({ id }) => id);

  it('of one game holds only that game and its rules', async () => {
    const profile = new Profile();
    await profile.import(SAMPLE);
    const { text } = await profile.export(ids(SAMPLE)[3]);
    expect(ids(text)).toEqual([ids(SAMPLE)[3]]);
    expect(JSON.parse(text)).toMatchObject({
      games: [{ rules: 1 }],
      ruleSets: [{ name: 'Salvo' }],
    });
  });

  it('never holds an unfinished game, whose fleets are secret', async () => {
    const profile = new Profile();
    const id = crypto.randomUUID();
    profile.games.create(seededSetup(BATTLE_BOATS, 1, { id }), 0);
    expect(ids((await profile.export()).text)).toEqual([]);
    expect(ids((await profile.export(id)).text)).toEqual([]);
  });

  it('names a damaged game, and holds the others', async () => {
    const profile = new Profile();
    await profile.import(SAMPLE);
    const [damaged, ...others] = ids(SAMPLE);
    profile.database.prepare("UPDATE games SET moves = '[' WHERE id = ?").run(damaged);
    const { text, ...report } = await profile.export();
    expect(report).toMatchObject({ written: 10, unreadable: [damaged] });
    expect(ids(text)).toEqual(others);
  });

  it.each([0, 3, -1])(
    'saves all but the games on zeroed page %i, and names those',
    async (page) => {
      const profile = new Profile();
      const file = JSON.parse(SAMPLE);
      file.games = Array.from({ length: 40 }, () => ({
        ...file.games[7],
        id: crypto.randomUUID(),
      }));
      await profile.import(JSON.stringify(file));
      const { pgoffset, pgsize, ncell } = profile.database
        .prepare("SELECT * FROM dbstat WHERE name = 'games' AND pagetype = 'leaf'")
        .all()
        .at(page);
      profile.database.close();
      const bytes = readFileSync(profile.databaseFile);
      writeFileSync(profile.databaseFile, bytes.fill(0, pgoffset, pgoffset + pgsize));

      const { text, written, unreadable } = await profile.export();
      expect([written, unreadable.length]).toEqual([40 - ncell, ncell]);
      expect([...ids(text), ...unreadable].sort()).toEqual(ids(JSON.stringify(file)).sort());
      expect(unwrap(await new Profile().import(text)).added).toBe(written);
    },
  );

  it('keeps the stored dates, and is imported, while the clock is years slow', async () => {
    const [here, there] = [new Profile(), new Profile()];
    unwrap(await here.import(SAMPLE));
    vi.setSystemTime('2020-01-01');
    onTestFinished(() => void vi.useRealTimers());
    const { text } = await here.export();
    const dates = (file: string) =>
      JSON.parse(file).games.map(({ started, finished }) => [started, finished]);
    expect(dates(text)).toEqual(dates(SAMPLE));
    unwrap(await there.import(text));
    expect(there.contents()).toEqual(here.contents());
  });

  it.each([
    ['went back', { startedAt: 9000, playedAt: 5000 }, { startedAt: 4000, playedAt: 5000 }],
    ['was reset', { startedAt: 9000, playedAt: 10 }, { startedAt: 0, playedAt: 1000 }],
    [
      'ran ahead',
      { startedAt: 2 * NOW, playedAt: 3 * NOW },
      { startedAt: 2 * NOW, playedAt: 3 * NOW },
    ],
  ])('can be imported though the clock %s during a game', async (_, times, mended) => {
    const [here, there] = [new Profile(), new Profile()];
    const game = playOut(seededSetup(BATTLE_BOATS, 1, { id: crypto.randomUUID() }));
    here.store({ game, playMs: 1000, someoneElses: false, ...times });
    unwrap(await there.import((await here.export()).text));
    expect(there.contents().games).toMatchObject([
      { play_ms: 1000, started_at: mended.startedAt, played_at: mended.playedAt },
    ]);
  });
});
