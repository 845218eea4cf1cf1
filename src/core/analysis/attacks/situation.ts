// How the battle stands, as a row of numbers of about 1 or less. They are the inputs of rates.json, in order.
import { weaponsInHand } from '../../game/armoury';
import type { Knowledge } from '../../game/view';
import { WEAPON_NAMES } from '../../rules/weapons';
import { DAMAGED, CONTACT, surprise, UNFOUND, type Survey } from './survey';

/** Rules far larger than Arsenal are valued like the largest that the fit saw often. */
const LARGEST = 2;

export function situationOf(
  knowledge: Knowledge,
  survey: Survey,
  { afloat, layouts }: { readonly afloat: number; readonly layouts: number },
): number[] {
  const { chance, clue, unhit, smallness, chances, starts } = survey;
  // By clue.
  const ships = [0, 0, 0];
  const cells = [0, 0, 0];
  const small = [0, 0, 0];
  let trailEntropy = 0;
  let shortestSlots = 0;
  for (let slot = 0; slot < chance.length; slot++) {
    const kind = clue[slot]!;
    ships[kind]! += chance[slot]!;
    cells[kind]! += chance[slot]! * unhit[slot]!;
    small[kind]! += chance[slot]! * smallness[slot]!;
    if (kind !== UNFOUND) trailEntropy += surprise(chance[slot]!);
    else if (unhit[slot] === survey.shortest) shortestSlots += Math.min(1, 200 * chance[slot]!);
  }
  let likeliest = 0;
  let sure = 0;
  let entropy = 0;
  for (let cell = 0; cell < chances.length; cell++) {
    if (starts[cell] === starts[cell + 1]) continue;
    const square = chances[cell]! * chances[cell]!;
    likeliest = Math.max(likeliest, chances[cell]!);
    sure += square * square;
    entropy += survey.entropy[cell]!;
  }

  const points = knowledge.arsenal?.points ?? 0;
  const cellsLeft = cells[UNFOUND]! + cells[CONTACT]! + cells[DAMAGED]!;
  const doubt = Math.log(Math.max(1, layouts));
  const inHand = weaponsInHand(knowledge);
  const held = WEAPON_NAMES.map((name) => inHand.find(({ weapon }) => weapon === name));
  return [
    points / 5,
    ...[2, 3, 4, 5, 6].map((price) => Number(points >= price)),
    ...held.map((it) => Number(!it)),
    ...held.map((it) => it?.danger ?? 0),
    cellsLeft / 10,
    doubt / 12,
    entropy / 25,
    Number(afloat === 1),
    // These two grow as the end nears, when a point kept is a point wasted.
    3 / (1 + cellsLeft + doubt),
    points / (1 + cellsLeft + doubt),
    ships[UNFOUND]! / 3,
    Math.min(1, ships[UNFOUND]!),
    small[UNFOUND]!,
    shortestSlots / 90,
    Math.sqrt(survey.bestCell) * 2,
    Math.sqrt(survey.bestBlock),
    ships[CONTACT]!,
    small[CONTACT]!,
    ships[DAMAGED]! / 2,
    cells[DAMAGED]! / 4,
    trailEntropy / 4,
    likeliest,
    sure / 3,
    survey.patternSize / 30,
  ].map((value) => Math.min(value, LARGEST));
}
