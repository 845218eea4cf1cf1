// How the three lower levels spend their points. Each is handed the plain shot that it would fire.
import { coverage, possibleSlots, unresolvedHits } from '../analysis/deductions';
import { affordableWeapons, aimsOf, weaponsInHand, type Aim } from '../game/armoury';
import type { Knowledge } from '../game/view';
import type { Random } from '../random';
import type { Cell } from '../rules/grid';
import { openCells, shipsAfloat, unexplainedContacts } from '../rules/shots';
import type { Slot } from '../rules/slots';
import { WEAPONS, type Attack, type WeaponName } from '../rules/weapons';
import { sumOf } from '../sums';
import { allBest } from './captain';

export type Buyer = (knowledge: Knowledge, shot: Cell, random: Random) => Attack;

const aimsFor = ({ rules, observations }: Knowledge, weapon: WeaponName): Aim[] =>
  aimsOf(rules.size, openCells(rules, observations), weapon);

const priceOf = (weapon: WeaponName): number => WEAPONS[weapon].price;
const isSonar = (weapon: WeaponName): boolean => WEAPONS[weapon].kind === 'sonar';

/** The open cells of the oldest contact that no hit has explained. */
function contactCells({ rules, observations }: Knowledge): Cell[] {
  const [contact] = unexplainedContacts(observations);
  return openCells(rules, observations).filter((cell) => contact?.cells.includes(cell));
}

const WHIM = 0.25;

/** Now and then buys anything that it can afford, and aims it anywhere. */
export const buyOnWhim: Buyer = (knowledge, shot, random) => {
  const weapons = affordableWeapons(knowledge);
  if (weapons.length === 0 || random.fraction() >= WHIM) return { cells: [shot] };
  return random.pick(aimsFor(knowledge, random.pick(weapons))).use;
};

/** Saves for its dearest weapon, and when it has no trail to follow, drops it over its next shot. */
export const buyDearest: Buyer = (knowledge, shot, random) => {
  if (unresolvedHits(knowledge.rules, knowledge.observations).size > 0) return { cells: [shot] };
  const contact = contactCells(knowledge);
  if (contact.length > 0) return { cells: [random.pick(contact)] };
  const [dearest] = allBest(weaponsInHand(knowledge), ({ weapon }) => priceOf(weapon));
  if (!dearest || !affordableWeapons(knowledge).includes(dearest.weapon)) return { cells: [shot] };
  const over = aimsFor(knowledge, dearest.weapon).filter(({ cells }) => cells.includes(shot));
  return random.pick(allBest(over, ({ cells }) => cells.length)).use;
};

/** A torpedo may stop early and sonar strikes nothing, so the slots that they cross count for less. */
const SEARCH_SHARES = { pattern: 1, torpedo: 0.7, sonar: 0.5 };
/** With this many points, it no longer minds the price. */
const PLENTY = 8;

/**
 * Earns points by finishing damaged ships with plain shots, and spends them on the search: it saves
 * for the weapon that crosses most slots for its price. On the last ship, it spends what is left.
 */
export const buyToSearch: Buyer = (knowledge, shot, random) => {
  const { rules, observations } = knowledge;
  const unresolved = unresolvedHits(rules, observations);
  const slots = possibleSlots(rules, observations, unresolved);
  const affordable = affordableWeapons(knowledge);
  if (unresolved.size > 0) {
    if (shipsAfloat(rules, observations).length > 1) return { cells: [shot] };
    const damaged = allBest(slots, ({ cells }) => sumOf(cells, (it) => Number(unresolved.has(it))));
    const room = coverage(rules.size, damaged);
    const aims = affordable
      .filter((weapon) => WEAPONS[weapon].kind === 'pattern')
      .flatMap((weapon) => aimsFor(knowledge, weapon));
    const roomUnder = ({ cells }: Aim): number => sumOf(cells, (cell) => room[cell]!);
    const [best] = allBest(aims, roomUnder);
    return best && roomUnder(best) > room[shot]! ? best.use : { cells: [shot] };
  }

  const contact = contactCells(knowledge);
  if (contact.length > 0) {
    const room = coverage(rules.size, slots);
    return { cells: [random.pick(allBest(contact, (cell) => room[cell]!))] };
  }

  const crossedBy = crossingCounter(rules.size, slots);
  const gainOf = ({ use: { weapon }, cells }: Aim): number => {
    const forgone = isSonar(weapon) ? 0 : crossedBy([shot]);
    const turns = priceOf(weapon) + (isSonar(weapon) ? 0 : 1);
    const gain = SEARCH_SHARES[WEAPONS[weapon].kind] * crossedBy(cells) - forgone;
    return knowledge.arsenal!.points >= PLENTY ? gain : gain / turns;
  };
  const aims = weaponsInHand(knowledge).flatMap(({ weapon }) => aimsFor(knowledge, weapon));
  const best = allBest(aims, gainOf).filter(({ use }) => affordable.includes(use.weapon));
  return best[0] && gainOf(best[0]) > 0 ? random.pick(best).use : { cells: [shot] };
};

/** Counts the slots that have a cell among some cells. */
function crossingCounter(size: number, slots: readonly Slot[]): (cells: readonly Cell[]) => number {
  const through = Array.from({ length: size * size }, (): number[] => []);
  for (const [index, { cells }] of slots.entries())
    for (const cell of cells) through[cell]!.push(index);
  const lastCounted = new Int32Array(slots.length);
  let call = 0;
  return (cells) => {
    let crossed = 0;
    call++;
    for (const cell of cells)
      for (const index of through[cell]!) {
        if (lastCounted[index] !== call) crossed++;
        lastCounted[index] = call;
      }
    return crossed;
  };
}
