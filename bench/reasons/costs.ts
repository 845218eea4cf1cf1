// What a kind of mistake costs: the extra shots of a player who has that fault and no other.
import { assess, likeliestOf } from '../../src/core/analysis/grading';
import { oddsOf } from '../../src/core/analysis/odds';
import { kindOf, MISTAKE_KINDS, type MistakeKind } from '../../src/core/coach/mistake-kinds';
import { reasonFor } from '../../src/core/coach/reasons/find-reason';
import {
  explainedHunt,
  type ExplainedShot,
  type ShotChooser,
} from '../../src/core/coach/reasons/testing';
import { createRandom } from '../../src/core/random';
import type { Rules } from '../../src/core/rules/rules';
import { openCells } from '../../src/core/rules/shots';
import { sumOf } from '../../src/core/sums';
import { formatMean } from '../means';
import { printHead, printRow } from '../table';

/** How many cells a player with a fault thinks of, for each move. Faults with weapons are left out. */
const WHIMS: Partial<Record<MistakeKind, number>> = {
  unfinished: 1,
  direction: 40,
  'no-room': 4,
  spacing: 2,
  cramped: 2,
};

/** Fires at the likeliest cells, unless a cell thought of at random is a mistake of `kind`. */
const proneTo =
  (kind: MistakeKind | null): ShotChooser =>
  ({ rules, observations: shots, due }, chances, seed) => {
    const open = openCells(rules, shots);
    const move: number[] = [];
    const rest = (): number[] => open.filter((cell) => !move.includes(cell));
    while (move.length < due - 1) move.push(likeliestOf(chances, rest()));
    const whims = createRandom(seed, shots.length).shuffled(rest());
    const slip = whims.slice(0, kind ? WHIMS[kind] : 0).find((cell) => {
      const whole = [...move, cell];
      const assessment = assess({ chances }, open, whole, cell);
      const reason = reasonFor(rules, shots, whole, cell, { chances }, assessment);
      return reason && kindOf(reason) === kind;
    });
    return [...move, slip ?? likeliestOf(chances, rest())];
  };

export function printCosts(rules: Rules, seeds: readonly number[]): void {
  const play = (kind: MistakeKind | null): ExplainedShot[][] =>
    seeds.map((seed) => explainedHunt(rules, proneTo(kind), seed, oddsOf));
  const faultless = play(null).map(({ length }) => length);
  printHead('Only fault', 'Mistakes a game', 'The lesson’s cost', 'Extra shots taken');
  for (const kind of MISTAKE_KINDS.filter((each) => each in WHIMS)) {
    const hunts = play(kind);
    const reasons = hunts.map((shots) => shots.flatMap(({ reason }) => reason ?? []));
    const figures = [
      reasons.map(({ length }) => length),
      reasons.map((game) => sumOf(game, ({ waste }) => waste)),
      hunts.map(({ length }, game) => length - (faultless[game] ?? NaN)),
    ];
    printRow(kind, ...figures.map((values) => formatMean(values, 1)));
  }
}
