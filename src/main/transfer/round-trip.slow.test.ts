import fc from 'fast-check';
import { expect, it } from 'vitest';
import { play, sideAtKeyboard, startGame, type Game, type Setup } from '../../core/game/game';
import { packLayout } from '../../core/game/habits';
import { LEVELS } from '../../core/game/sides';
import { createRandom } from '../../core/random';
import { unwrap } from '../../core/result';
import type { Layout } from '../../core/rules/placement';
import { isArmed, LIMITS, RULE_SETS, type Rules } from '../../core/rules/rules';
import { randomLayout } from '../../core/rules/shuffle';
import {
  armedHouseRules,
  nextMove,
  randomMove,
  seededLayout,
  seededSetup,
  withAnyIslands,
} from '../../core/testing';
import type { PortableGame } from '../store/portable-games';
import { Profile } from './testing';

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
  .chain(withAnyIslands)
  .filter((rules) => randomLayout(rules, createRandom(0)).ok);

/** The placement screen can turn a one-cell ship, though a shuffle never does. */
const turnBoats = ({ fleet }: Rules, layout: Layout): Layout =>
  layout.map((ship, index) => (fleet[index].length === 1 ? { ...ship, direction: 'down' } : ship));

const attack = (game: Game) =>
  isArmed(game.setup.rules) ? randomMove(game) : nextMove(game, 'cadet');

/** Random attacks, with some hints and perhaps a resignation. */
function finish(setup: Setup, resignAt: number | null) {
  const random = createRandom(setup.seed);
  let game = unwrap(startGame(setup));
  while (!game.outcome) {
    const kind = game.moves.length === resignAt ? 'resign' : random.below(20) ? null : 'hint';
    game = unwrap(play(game, kind ? { kind, by: sideAtKeyboard(game) } : attack(game)));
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
  ['armed house rules', armedHouseRules, 3],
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
