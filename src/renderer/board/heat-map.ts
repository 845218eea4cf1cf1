import { allEqual, likeliestOf } from '../../core/analysis/grading';
import type { Odds } from '../../core/analysis/odds';
import { cellName } from '../../core/rules/coordinates';
import type { Cell } from '../../core/rules/grid';
import type { Rules } from '../../core/rules/rules';
import { openCells, type Observation } from '../../core/rules/shots';
import { chanceText, isCertain } from '../../locales/format';
import { translate } from '../../locales/translate';
import type { Picture } from './picture';

export interface HeatMap extends Odds {
  /** The error that an estimate may have. */
  readonly margin?: number;
  readonly open: readonly Cell[];
  /** None when every open cell is as likely as any other. */
  readonly likeliest: Cell | null;
  readonly peak: number;
}

/** `taken` holds the other cells of a salvo, which cannot be suggested as the likeliest. */
export function heatMap(
  rules: Rules,
  observations: readonly Observation[],
  odds: Odds,
  taken: readonly Cell[] = [],
): HeatMap {
  const { chances } = odds;
  const open = openCells(rules, observations);
  const left = open.filter((cell) => !taken.includes(cell));
  const likeliest = allEqual(chances, open) ? null : likeliestOf(chances, left);
  return { ...odds, open, likeliest, peak: chances[likeliestOf(chances, open)] ?? 1 };
}

/** The lower bound of each colour band after the first, as a share of the highest chance. */
const BANDS = [0.25, 0.55, 0.8, 0.9, 0.97];
export const BAND_COUNT = BANDS.length + 1;

/** Each open cell's band of tint, from 0. Where no cell is better than another, none is bright. */
export function bandsOf({
  chances,
  open,
  peak,
}: Pick<HeatMap, 'chances' | 'open' | 'peak'>): number[] {
  const flat = allEqual(chances, open) && !isCertain(peak);
  return open.map((cell) =>
    flat ? 1 : BANDS.filter((least) => (chances[cell] ?? 0) >= least * peak).length,
  );
}

/** A one-sentence summary of a heat map. */
export function hintSentence(rules: Rules, { chances, likeliest, peak, margin }: HeatMap): string {
  if (likeliest === null) return translate('odds.all-equal', { chance: chanceText(peak) });
  const chance = chanceText(chances[likeliest] ?? 0);
  const cell = cellName(rules, likeliest);
  const points = Math.ceil((margin ?? 0) * 100);
  return points > 1
    ? translate('odds.roughly-likeliest', { cell, chance, points })
    : translate('odds.likeliest', { cell, chance });
}

export const withChances = (picture: Picture, map: HeatMap | null): Picture => ({
  ...picture,
  squares: picture.squares.map((square, cell) =>
    map?.open.includes(cell) ? { ...square, chance: map.chances[cell] ?? 0 } : square,
  ),
});
