// What each attack is worth under rules with weapons. Admiral plays by it, and the coach grades by it.
import type { Knowledge } from '../game/view';
import type { Cell } from '../rules/grid';
import { shipsAfloat } from '../rules/shots';
import { usesWeapon, WEAPONS, type Attack } from '../rules/weapons';
import { sumOf } from '../sums';
import { EFFECTS } from './attacks/effects';
import { turnsToSinkLast } from './attacks/last-ship';
import { dot, runNetwork } from './attacks/network';
import { optionsOf } from './attacks/options';
import RATES from './attacks/rates.json';
import { countedOddsOf, type CountedOdds, type Odds } from './odds';
import { positionAfter } from './odds/position';

export interface ValuedAttack {
  readonly attack: Attack;
  /** The open cells under it, in the order answered. A torpedo may stop short of the last. */
  readonly cells: readonly Cell[];
  /**
   * The hits to expect, or for sonar the chance of contact. For sonar and torpedoes it is an
   * estimate, which `expectedHitsOf` can make exact.
   */
  readonly hits: number;
  /**
   * The turns that it saves, net of its price, beside firing the best plain shot and keeping the
   * points. So that shot's worth is 0, and a weapon is worth buying when its worth is above 0.
   */
  readonly worth: number;
}

const [HITS, CONTACT] = [EFFECTS.indexOf('hits'), EFFECTS.indexOf('contact')];
const SINKINGS = EFFECTS.indexOf('sinkings');

/** In turns: what it is worth to take a weapon from the enemy, which the fitted rates leave out. */
const DISARMING = 0.5;

const kindOf = (attack: Attack): string =>
  usesWeapon(attack) ? WEAPONS[attack.weapon].kind : 'pattern';

/** Exact turns take no account of losing a weapon, so this share of the fitted worth breaks their ties. */
const TIE_BREAK = 0.01;

/** In turns: the least that an attack loses if it can neither hit nor tell anything. */
const IDLE_COST = 0.1;

const isIdle = ({ attack, hits }: ValuedAttack): boolean =>
  hits < 1e-9 || (kindOf(attack) === 'sonar' && hits > 1 - 1e-9);

/** Every plain shot, and every aim of every weapon that can be bought now, best first. */
export function valueAttacks(
  knowledge: Knowledge,
  { chances }: Pick<Odds, 'chances'>,
): ValuedAttack[] {
  const { situation, options, slots } = optionsOf(knowledge, chances);
  const rates = runNetwork(RATES, situation).outputs;
  const afloat = shipsAfloat(knowledge.rules, knowledge.observations);
  const isLast = afloat.length === 1;
  const armedShare = isLast ? 0 : afloat.filter(({ weapon }) => weapon).length / afloat.length;
  const turns = isLast ? turnsToSinkLast(knowledge, slots, options) : undefined;
  const valued = options.map(({ attack, cells, effects, firstRate }, index) => {
    const fitted = dot(effects, rates, firstRate) + DISARMING * armedShare * effects[SINKINGS]!;
    const hits = effects[kindOf(attack) === 'pattern' ? HITS : CONTACT]!;
    return { attack, cells, hits, worth: turns ? TIE_BREAK * fitted - turns[index]! : fitted };
  });

  const shots = valued.filter(({ attack }) => !usesWeapon(attack));
  const useful = shots.every(isIdle) ? shots : shots.filter((shot) => !isIdle(shot));
  const saving = Math.max(...useful.map(({ worth }) => worth));
  return valued
    .map((it) => ({
      ...it,
      worth: Math.min(it.worth - saving, isIdle(it) ? -IDLE_COST : Infinity),
    }))
    .sort((a, b) => b.worth - a.worth);
}

/**
 * The hits to expect, or for sonar the chance of contact, as exact as the odds, which must be those
 * of equally likely layouts. Sonar and torpedoes take one more count of the layouts.
 */
export function expectedHitsOf(
  { rules, observations }: Pick<Knowledge, 'rules' | 'observations'>,
  { chances, layouts }: Pick<CountedOdds, 'chances' | 'layouts'>,
  { attack, cells }: Pick<ValuedAttack, 'attack' | 'cells'>,
): number {
  const total = sumOf(cells, (cell) => chances[cell]!);
  if (kindOf(attack) === 'pattern') return total;
  const clear = countedOddsOf(positionAfter(rules, [...observations, { answer: 'clear', cells }]));
  // An estimated count may stray beyond what the cells' own chances allow.
  const least = Math.max(...cells.map((cell) => chances[cell]!));
  return Math.min(total, Math.max(least, layouts > 0 ? 1 - clear.layouts / layouts : 0));
}
