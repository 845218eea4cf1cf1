import { allEqual, likeliestOf } from '../../../core/analysis/grading';
import type { Odds } from '../../../core/analysis/odds';
import { cellName } from '../../../core/rules/coordinates';
import type { Cell } from '../../../core/rules/grid';
import type { Rules } from '../../../core/rules/rules';
import { openCells, type Shot } from '../../../core/rules/shots';
import { chanceText } from '../../../locales/format';
import { say } from '../../../locales/say';
import type { Picture } from '../picture';

export interface HeatMap extends Odds {
  readonly open: readonly Cell[];
  /** None when every open cell is as likely as any other. */
  readonly likeliest: Cell | null;
  readonly peak: number;
}

export function heatMap(rules: Rules, shots: readonly Shot[], odds: Odds): HeatMap {
  const open = openCells(rules, shots);
  const best = likeliestOf(odds.chances, open);
  const likeliest = allEqual(odds.chances, open) ? null : best;
  return { ...odds, open, likeliest, peak: odds.chances[best] ?? 1 };
}

/** All that a map has to say, in one sentence. */
export function hintSentence(rules: Rules, { chances, likeliest, peak }: HeatMap): string {
  if (likeliest === null) return say('odds.all-equal', { chance: chanceText(peak) });
  const chance = chanceText(chances[likeliest] ?? 0);
  return say('odds.likeliest', { cell: cellName(rules, likeliest), chance });
}

export const withChances = (picture: Picture, map: HeatMap | null): Picture => ({
  ...picture,
  squares: picture.squares.map((square, cell) =>
    map?.open.includes(cell) ? { ...square, chance: map.chances[cell] ?? 0 } : square,
  ),
});
