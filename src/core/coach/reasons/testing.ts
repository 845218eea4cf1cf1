import { valueAttacks } from '../../analysis/attacks';
import { oddsOf, type Odds } from '../../analysis/odds';
import { answerShots } from '../../game/referee';
import type { Level } from '../../game/sides';
import type { Knowledge } from '../../game/view';
import { chooseShots } from '../../opponents/choose';
import { createRandom } from '../../random';
import { allCells, type Cell } from '../../rules/grid';
import { withIslands } from '../../rules/islands';
import { packFleet } from '../../rules/packing';
import { TURN_RULES, type Rules } from '../../rules/rules';
import { openCells, shipsAfloat, shotsDue, type Shot } from '../../rules/shots';
import { WEAPON_NAMES, weaponOf } from '../../rules/weapons';
import { customRules, playAtRandom, seededLayout, seededSetup, seeds } from '../../testing';
import { judge } from './find-reason';
import { attackJudge } from './judge-attack';
import type { ExplainedAssessment, ExplainedAttack } from '../lesson';
import { knowledgeBefore, stepsOf } from '../steps';
import type { Sample } from './testing-claims';

export const HOUSE_RULES: readonly Rules[] = [
  customRules([4, 3, 3, 2], { name: 'Named hits', size: 7, namesHits: true }),
  customRules([4, 3, 2, 2], { name: 'Salvo apart', size: 8, touching: false, turn: 'salvo' }),
  customRules([4, 3, 3, 2, 2, 1], { name: 'Crowded', size: 6 }),
  customRules([6, 4, 2], { name: 'Wide', size: 13, turn: 'again' }),
];

export type ShotChooser = (
  knowledge: Knowledge,
  chances: readonly number[],
  seed: number,
) => Cell[];

export type ExplainedShot = Shot &
  ExplainedAssessment & { known: readonly Shot[]; move: readonly Cell[] };

export const asShooter =
  (level: Level): ShotChooser =>
  (knowledge, _, seed) =>
    chooseShots({ level, seed, knowledge, habits: [] });

/** Every shot that sinks a uniformly drawn fleet, with nobody firing back, as a review would judge it. */
export function explainedHunt(
  rules: Rules,
  shooter: ShotChooser,
  seed: number,
  oddsFor: (rules: Rules, shots: readonly Shot[]) => Odds,
): ExplainedShot[] {
  const layout = seededLayout(rules, seed);
  const shots: Shot[] = [];
  const explained: ExplainedShot[] = [];
  while (shipsAfloat(rules, shots).length > 0) {
    const known = [...shots];
    const odds = oddsFor(rules, known);
    const due = shotsDue(rules, known, []);
    const move = shooter({ rules, observations: known, due }, odds.chances, seed);
    for (const shot of answerShots(rules, layout, move, known)) {
      shots.push(shot);
      explained.push({ ...shot, ...judge(rules, known, move, shot.cell, odds), known, move });
    }
  }
  return explained;
}

/** A board's size, and a fleet in which each ship is a letter and a length, such as "a3". */
const FLEETS = [
  [5, 'a3 b2 b2'],
  [5, 'a3 b2 c2'],
  [5, 'a4 b3 c2'],
  [5, 'a3 b2 c1'],
  [5, 'a3 b1 b1'],
  [6, 'a3 a3 b2'],
  [5, 'a4 a4 b3 c3'],
] as const;

/** Each kind of rule with each other, on boards small enough to list every layout. */
export const LISTED_RULES: readonly Rules[] = FLEETS.flatMap(([size, ships]) => {
  const fleet = ships.split(' ').map((name) => ({ name, length: Number(name[1]) }));
  return [true, false].flatMap((touching) =>
    TURN_RULES.flatMap((turn) =>
      [false, true].map((namesHits) => customRules([], { size, fleet, touching, turn, namesHits })),
    ),
  );
}).filter((rules) => packFleet(rules).ok);

/** Some of the listed rules, each on a map of its own. */
export const ISLAND_RULES: readonly Rules[] = LISTED_RULES.filter((_, index) => index % 11 === 0)
  .map((rules, seed) =>
    withIslands(
      rules,
      createRandom(seed)
        .shuffled(allCells(rules.size))
        .slice(0, 2 + (seed % 4)),
    ),
  )
  .filter((rules) => packFleet(rules).ok);

/** The reason for each bad cell that could have led a move, all through one game. */
export const reasonsIn = (rules: Rules, seed: number): Sample[] =>
  explainedHunt(rules, asShooter(seed % 2 ? 'lieutenant' : 'cadet'), seed, oddsOf)
    .filter(({ cell, move }) => cell === move[0])
    .flatMap(({ known, move: [, ...rest] }) => {
      const odds = oddsOf(rules, known);
      return openCells(rules, known).flatMap((cell) => {
        const move = [cell, ...rest];
        const { reason, chance } = judge(rules, known, move, cell, odds);
        return reason && !rest.includes(cell) ? [{ rules, known, move, chance, reason }] : [];
      });
    });

let samples: Sample[] | undefined;

/** From a game under every fifth of the listed rules, which takes in each kind of rule. */
export const sampleReasons = (): Sample[] =>
  (samples ??= LISTED_RULES.flatMap((rules, seed) => (seed % 5 ? [] : reasonsIn(rules, seed))));

/** The position before each move of some armed games on small boards, played at random. */
export const armedPositions = (games: number): Knowledge[] =>
  seeds(games).flatMap((seed) => {
    const fleet = [3, 2, 2].map((length, ship) => ({
      name: `Ship ${ship}`,
      length,
      weapon: WEAPON_NAMES[(2 * seed + 2 * ship) % WEAPON_NAMES.length]!,
    }));
    const rules = customRules([], {
      size: 5,
      fleet,
      touching: seed % 4 < 3,
      namesHits: seed % 3 === 1,
    });
    const game = playAtRandom(seededSetup(rules, seed));
    // More points than were earned, so that most weapons are on sale.
    return stepsOf(game).map((step) => {
      const known = knowledgeBefore(game, step);
      return { ...known, arsenal: { ...known.arsenal!, points: 2 + (step.move % 7) } };
    });
  });

/** Some of the attacks that could be made, those of each weapon together. */
export function judgedAttacksIn(knowledge: Knowledge, most: number): ExplainedAttack[] {
  const odds = oddsOf(knowledge.rules, knowledge.observations);
  // In an order of their own, so that refitting the valuation changes no sample.
  const attacks = valueAttacks(knowledge, odds)
    .map(({ attack }) => attack)
    .sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
  const some = createRandom(attacks.length).shuffled(attacks).slice(0, most);
  return [...Map.groupBy(some, weaponOf).values()].flat().map(attackJudge(knowledge, odds));
}
