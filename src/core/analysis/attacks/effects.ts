// What an attack can be expected to do, as a row of numbers.
import type { Cell } from '../../rules/grid';
import { DAMAGED, entropyOf, surprise, UNFOUND, type Survey } from './survey';

/** In the order of rates.json. Each is an expected amount, and a ship counts once however often it is struck. */
export const EFFECTS = [
  /** Always 1, so that its rate is the price. */
  'use',
  'hits',
  'hitsOnDamaged',
  /** Hits weighted by their chance, and by its eighth power: sure ones can wait, and earn points. */
  'likelyHits',
  'sureHits',
  /** The chance of meeting any ship. */
  'contact',
  'sinkings',
  // Information, in nats: from each cell alone, from whether a ship is met, and about the found ships.
  'cellEntropy',
  'contactEntropy',
  'trailEntropy',
  // Ships met, by what pointed to them.
  'damagedMet',
  'contactsMet',
  'finds',
  // Finds again, weighted by how much trouble the ship would be to find later.
  'smallFinds',
  'shortestFinds',
  'isolatedFinds',
  'remoteFinds',
  // How the cells fit in with those already searched.
  'besideSearched',
  'diagonalToSearched',
  'onPattern',
  // Ships met that a clue pointed to, weighted as finds are.
  'isolatedMet',
  'smallMet',
] as const;

/** More than any ship's length. */
const STAMP_STEP = 16;

export class EffectMeter {
  /** By slot: the stamp of the last attack to cross it, plus how many of its cells that struck. */
  readonly #struck: Int32Array;
  #stamp = 0;
  /** The found slots that the attack in hand crosses, and by slot, the answers that it would give. */
  readonly #crossed: number[] = [];
  readonly #answers: Int32Array;

  constructor(private readonly survey: Survey) {
    this.#struck = new Int32Array(survey.chance.length);
    this.#answers = new Int32Array(survey.chance.length);
  }

  /** The `EFFECTS` of striking the open `cells`, or of running along them if it `stops` at a ship. */
  measure(cells: readonly Cell[], stops: boolean): number[] {
    const { survey } = this;
    const { starts, through, chance, clue, unhit, smallness, isolation, remoteness } = survey;
    const struck = this.#struck;
    const stamp = (this.#stamp += STAMP_STEP);
    const unfound = Math.max(1, survey.unfound);
    // prettier-ignore
    let hits = 0, hitsOnDamaged = 0, likelyHits = 0, sureHits = 0, sinkings = 0, cellEntropy = 0,
      damagedMet = 0, contactsMet = 0, finds = 0, smallFinds = 0, shortestFinds = 0,
      isolatedFinds = 0, remoteFinds = 0, beside = 0, diagonal = 0, onPattern = 0,
      isolatedMet = 0, smallMet = 0, likeliest = 0;
    // What is crossed whether or not it is reached, and the chance that no other ship is in the way.
    // prettier-ignore
    let foundCrossed = 0, unfoundCrossed = 0, reachesFound = 1, reachesUnfound = 1;

    for (let step = 0; step < cells.length; step++) {
      const cell = cells[step]!;
      const cellChance = survey.chances[cell]!;
      for (let at = starts[cell]!, end = starts[cell + 1]!; at < end; at++) {
        const slot = through[at]!;
        const count = Math.max(struck[slot]! - stamp, 0) + 1;
        if (stops && count > 1) continue;
        struck[slot] = stamp + count;
        const isUnfound = clue[slot] === UNFOUND;
        const met = chance[slot]! * (isUnfound ? reachesUnfound : reachesFound);
        const sinks = count === unhit[slot];
        if (sinks) sinkings += met;
        if (!isUnfound) this.#note(slot, step, count, sinks);
        if (count > 1) continue;
        if (isUnfound) {
          unfoundCrossed += chance[slot]!;
          finds += met;
          smallFinds += met * smallness[slot]!;
          isolatedFinds += met * isolation[slot]!;
          remoteFinds += met * remoteness[slot]!;
          if (unhit[slot] === survey.shortest) shortestFinds += met;
        } else {
          foundCrossed += chance[slot]!;
          isolatedMet += met * isolation[slot]!;
          smallMet += met * smallness[slot]!;
          if (clue[slot] === DAMAGED) damagedMet += met;
          else contactsMet += met;
        }
      }

      const hit = stops ? Math.min(1, finds + damagedMet + contactsMet) - hits : cellChance;
      const square = cellChance * cellChance;
      hits += hit;
      hitsOnDamaged += survey.damagedCover[cell]!;
      likelyHits += hit * cellChance;
      sureHits += hit * square * square * square * square;
      cellEntropy += stops ? surprise(hit) : survey.entropy[cell]!;
      beside += reachesUnfound * survey.besideSearched[cell]!;
      diagonal += reachesUnfound * survey.diagonalToSearched[cell]!;
      onPattern += reachesUnfound * survey.onPattern[cell]!;
      likeliest = Math.max(likeliest, cellChance);
      if (!stops) continue;
      const eachMissed = Math.max(0, 1 - unfoundCrossed / unfound);
      const othersMissed = eachMissed ** (unfound - 1);
      reachesUnfound = Math.max(0, 1 - foundCrossed) * othersMissed;
      reachesFound = foundCrossed < 1 ? eachMissed * othersMissed : 0;
    }

    // Unfound ships lie almost independently, whereas the slots round one clue exclude each other.
    const clear = (): number =>
      Math.max(0, 1 - foundCrossed) * Math.max(0, 1 - unfoundCrossed / unfound) ** unfound;
    const contact = stops || cells.length === 1 ? hits : Math.max(likeliest, 1 - clear());
    // prettier-ignore
    return [
      1, hits, stops ? damagedMet : hitsOnDamaged, likelyHits, sureHits, contact, sinkings,
      cellEntropy, entropyOf(contact), this.#takeTrailEntropy(foundCrossed),
      damagedMet, contactsMet, finds, smallFinds, shortestFinds, isolatedFinds, remoteFinds,
      beside, diagonal, onPattern, isolatedMet, smallMet,
    ];
  }

  /** A bit for each cell hit, and above those the length of a ship that sinks. */
  #note(slot: number, step: number, count: number, sinks: boolean): void {
    if (count === 1) {
      this.#crossed.push(slot);
      this.#answers[slot] = 0;
    }
    this.#answers[slot]! |= (1 << step) | (sinks ? this.survey.length[slot]! << 16 : 0);
  }

  #takeTrailEntropy(foundCrossed: number): number {
    const crossed = this.#crossed;
    const answers = this.#answers;
    let entropy = surprise(1 - foundCrossed);
    while (crossed.length > 0) {
      const answer = answers[crossed[0]!];
      let alike = 0;
      let kept = 0;
      for (const slot of crossed)
        if (answers[slot] === answer) alike += this.survey.chance[slot]!;
        else crossed[kept++] = slot;
      while (crossed.length > kept) crossed.pop();
      entropy += surprise(alike);
    }
    return entropy;
  }
}
