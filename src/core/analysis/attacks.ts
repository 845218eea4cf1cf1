// What each attack is worth under rules with weapons. Admiral plays by it, and the coach grades by it.
import type { Knowledge } from '../game/view';
import type { Cell } from '../rules/grid';
import { usesWeapon, WEAPONS, type Attack } from '../rules/weapons';
import { sumOf } from '../sums';
import { EFFECTS } from './attacks/effects';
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

const kindOf = (attack: Attack): string =>
  usesWeapon(attack) ? WEAPONS[attack.weapon].kind : 'pattern';

/** Every plain shot, and every aim of every weapon that can be bought now, best first. */
export function valueAttacks(
  knowledge: Knowledge,
  { chances }: Pick<Odds, 'chances'>,
): ValuedAttack[] {
  const { situation, options } = optionsOf(knowledge, chances);
  const rates = runNetwork(RATES, situation).outputs;
  const valued = options.map(({ attack, cells, effects, firstRate }) => ({
    attack,
    cells,
    hits: effects[kindOf(attack) === 'pattern' ? HITS : CONTACT]!,
    worth: dot(effects, rates, firstRate),
  }));
  valued.sort((a, b) => b.worth - a.worth);
  const saving = valued.find(({ attack }) => !usesWeapon(attack))?.worth ?? 0;
  return valued.map((it) => ({ ...it, worth: it.worth - saving }));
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
