import fc from 'fast-check';
import { play, replay, startGame, viewOf, type Game, type Move, type Setup } from './game/game';
import { checkPurchase, observationsOf, stockOf } from './game/arsenal';
import type { Dispute } from './game/dispute';
import type { Habits } from './game/habits';
import { answerShot, answerShots } from './game/referee';
import { PLAYER, rulesOfShooter, type Level, type Seat, type Side } from './game/sides';
import { knowledgeOf } from './game/view';
import { chooseMove, chooseShots } from './opponents/choose';
import { createRandom } from './random';
import { unwrap } from './result';
import { parseCell, parsePlacement } from './rules/coordinates';
import type { Cell } from './rules/grid';
import { withIslands } from './rules/islands';
import { packFleet } from './rules/packing';
import { checkLayout, shipsOf, type Layout } from './rules/placement';
import { CLASSIC, isArmed, LIMITS, rulesOfSea, TURN_RULES, type Rules } from './rules/rules';
import { bareShot, openCells, shipsAfloat, type Observation, type Shot } from './rules/shots';
import { randomLayout } from './rules/shuffle';
import { allUsesOf, areaOf, WEAPON_NAMES } from './rules/weapons';

/** Classic with other ship lengths and any other changes. Ships are named like "Ship 3". */
export const customRules = (lengths: readonly number[], changes: Partial<Rules> = {}): Rules => ({
  ...CLASSIC,
  name: 'Custom',
  fleet: lengths.map((length) => ({ name: `Ship ${length}`, length })),
  ...changes,
});

/** `rules` as they are, or with islands scattered over up to a quarter of the board. */
export const withAnyIslands = (rules: Rules): fc.Arbitrary<Rules> =>
  fc
    .oneof(
      fc.constant([]),
      fc.array(fc.nat(rules.size ** 2 - 1), { maxLength: (rules.size ** 2) >> 2, size: 'max' }),
    )
    .map((cells) => withIslands(rules, cells));

/** Any rules without weapons that the House rules screen would accept. */
export const houseRules: fc.Arbitrary<Rules> = fc
  .tuple(
    fc.array(fc.integer({ min: 1, max: LIMITS.shipLength }), {
      minLength: 1,
      maxLength: LIMITS.ships,
      size: 'max',
    }),
    fc.record({
      size: fc.integer({ min: LIMITS.smallestBoard, max: LIMITS.largestBoard }),
      touching: fc.boolean(),
      turn: fc.constantFrom(...TURN_RULES),
      namesHits: fc.boolean(),
    }),
  )
  .map(([lengths, changes]) => customRules(lengths, changes))
  .chain(withAnyIslands)
  .filter((rules) => packFleet(rules).ok);

/** House rules in which at least one ship has a weapon. */
export const armedHouseRules: fc.Arbitrary<Rules> = fc
  .tuple(
    houseRules,
    fc.array(fc.constantFrom(...WEAPON_NAMES, undefined), {
      minLength: LIMITS.shipLength,
      maxLength: LIMITS.shipLength,
    }),
  )
  .map(([rules, weaponsByLength]): Rules => ({
    ...rules,
    turn: 'single',
    fleet: rules.fleet.map((ship) => {
      const weapon = weaponsByLength[ship.length - 1];
      return weapon ? { ...ship, weapon } : ship;
    }),
  }))
  .filter(isArmed);

/** Cells from their names, such as "A1 B2". */
export const cellsAt = (rules: Rules, names: string): Cell[] =>
  names.split(' ').map((name) => unwrap(parseCell(rules, name)));

/** A legal layout from typed positions, such as "A1 across", in the order of the fleet. */
export function layoutAt(rules: Rules, ...positions: string[]): Layout {
  const draft = positions.map((text, index) =>
    unwrap(parsePlacement(rules, text, rules.fleet[index]!.length)),
  );
  return unwrap(checkLayout(rules, draft));
}

/** Uses negative streams, so that a fleet shares no numbers with a computer's moves. */
export const seededLayout = (rules: Rules, seed: number, side: Side = 0): Layout =>
  unwrap(randomLayout(rulesOfSea(rules, side), createRandom(seed, -1 - side)));

/** A human on side 0, who fires first, against Captain. */
export const seededSetup = (rules: Rules, seed: number, changes: Partial<Setup> = {}): Setup => ({
  id: `game-${seed}`,
  rules,
  players: [
    { kind: 'human', name: 'You' },
    { kind: 'computer', level: 'captain' },
  ],
  first: 0,
  layouts: changes.layouts ?? [seededLayout(rules, seed, 0), seededLayout(rules, seed, 1)],
  seed,
  habits: [],
  challenge: null,
  ...changes,
});

/** The same in a mission, which alone may have an objective or two different fleets. */
export const missionSetup = (rules: Rules, seed: number, changes: Partial<Setup> = {}): Setup =>
  seededSetup(rules, seed, {
    mission: { id: 'trial', mark: { kind: 'turns', turns: 10 }, skill: { kind: 'no-blunder' } },
    ...changes,
  });

/** A friend at another computer, whose key is one hexadecimal digit over and over. */
export const remoteSeat = (name: string, digit = 'a'): Seat => ({
  kind: 'remote',
  name,
  key: digit.repeat(64),
});

/** The same game as it is held while the friend's fleet is sealed. */
export function sealFriend({ setup, moves, shots, weaponsUsed }: Game, dispute?: Dispute): Game {
  const answersTo = (number: number): Observation[] => [
    ...shots.filter(({ move }) => move === number).map(bareShot),
    ...weaponsUsed.flatMap(({ move, scan }) => (move === number && scan ? [scan] : [])),
  ];
  const answered = moves.map((move, number) =>
    move.kind === 'fire' && move.by === PLAYER ? { ...move, answers: answersTo(number) } : move,
  );
  const layouts = [setup.layouts[PLAYER], 'sealed'] as const;
  return unwrap(replay({ ...setup, layouts, ...(dispute && { dispute }) }, answered));
}

/** What `level` would play for the side whose turn it is. */
export function nextMove(game: Game, level: Level): Move {
  const by = game.turn;
  const knowledge = knowledgeOf(viewOf(game, by));
  const attack = chooseMove({ level, seed: game.setup.seed + by, knowledge, habits: [] });
  return { kind: 'fire', by, ...attack };
}

/** Any legal move under armed rules. Each weapon that can be bought is as likely as a plain shot. */
export function randomMove(game: Game): Move {
  const { setup, turn: by } = game;
  const { rules } = setup;
  const random = createRandom(setup.seed, game.moves.length);
  const open = openCells(rulesOfShooter(rules, by), observationsOf(game, by));
  const onSale = WEAPON_NAMES.filter(
    (weapon) => checkPurchase(rules, stockOf(rules, game, by), weapon).ok,
  );
  const weapon = onSale[random.below(onSale.length + 1)];
  if (!weapon) return { kind: 'fire', by, cells: [open[random.below(open.length)]!] };
  const use = random
    .shuffled(allUsesOf(rules.size, weapon))
    .find((it) => areaOf(rules.size, it).some((cell) => open.includes(cell)))!;
  return { kind: 'fire', by, ...use };
}

/** Plays an armed game with weapons bought and aimed at random, until it ends or holds `maxMoves`. */
export function playAtRandom(setup: Setup, maxMoves = Infinity): Game {
  let game = unwrap(startGame(setup));
  while (!game.outcome && game.moves.length < maxMoves) game = unwrap(play(game, randomMove(game)));
  return game;
}

/** Plays both sides at `level` until the game ends or holds `maxMoves`. An illegal move throws. */
export function playOut(setup: Setup, level: Level = 'cadet', maxMoves = Infinity): Game {
  let game = unwrap(startGame(setup));
  while (!game.outcome && game.moves.length < maxMoves)
    game = unwrap(play(game, nextMove(game, level)));
  return game;
}

/** Every shot that `level` takes, one at a time and after `opening`, to sink the whole fleet. */
export function sinkFleet(
  level: Level,
  rules: Rules,
  layout: Layout,
  seed: number,
  opening: readonly Cell[] = [],
  habits: Habits = [],
): Shot[] {
  const ships = shipsOf(rules, layout);
  const shots = answerShots(rules, layout, opening);
  while (shipsAfloat(rules, shots).length > 0) {
    const [cell] = chooseShots({
      level,
      seed,
      knowledge: { rules, observations: shots, due: 1 },
      habits,
    });
    if (cell === undefined || shots.some((shot) => shot.cell === cell))
      throw new Error(`The ${level} chose no new cell.`);
    shots.push({ cell, ...answerShot(rules, ships, shots, cell) });
  }
  return shots;
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

/** The seeds from 0 to `count - 1`. */
export const seeds = (count: number): number[] => Array.from({ length: count }, (_, seed) => seed);
