import { gradeOf } from '../../src/core/analysis/grading';
import { preciseOddsOf } from '../../src/core/analysis/precise-odds';
import { REASON_CODES, type ReasonCode } from '../../src/core/coach/reasons/schema';
import { asShooter, explainedHunt } from '../../src/core/coach/reasons/testing';
import type { Rules } from '../../src/core/rules/rules';
import '../../src/locales/english';
import { levelName } from '../../src/locales/translate';
import { deviationOf } from '../means';
import { printHead, printRow } from '../table';

const LEVELS = ['cadet', 'lieutenant', 'captain'] as const;
const LEAST_SPECIFIC = 0.9;

/** The reasons given for each game's Mistakes and Blunders. */
type Games = readonly (readonly ReasonCode[])[];

/** The error is taken between games, as one game's shots are not independent. */
function shareOf(
  games: Games,
  test: (code: ReasonCode) => boolean,
): { share: number; error: number } {
  const all = games.flat();
  const share = all.filter(test).length / all.length;
  const excesses = games.map((codes) => codes.filter(test).length - share * codes.length);
  return { share, error: (deviationOf(excesses) * Math.sqrt(games.length)) / all.length };
}

const percent = (share: number): string => (Number.isNaN(share) ? '–' : (100 * share).toFixed(1));

/** Prints each reason's share, and returns whether enough were specific. */
export function printShares(rules: Rules, seeds: readonly number[]): boolean {
  const columns = LEVELS.map((level): Games =>
    seeds.map((seed) =>
      explainedHunt(rules, asShooter(level), seed, preciseOddsOf).flatMap((shot) =>
        shot.reason && gradeOf(shot) !== 'inaccuracy' ? [shot.reason.code] : [],
      ),
    ),
  );
  const specific = columns.map((games) => shareOf(games, (code) => code !== 'likelier'));

  printHead('Reason (%)', ...LEVELS.map(levelName));
  for (const code of REASON_CODES) {
    const shares = columns.map((games) => shareOf(games, (each) => each === code).share);
    if (shares.some((share) => share > 0)) printRow(code, ...shares.map(percent));
  }
  printRow('Specific', ...specific.map((it) => `${percent(it.share)} ± ${percent(it.error)}`));
  printRow('Mistakes and Blunders', ...columns.map((games) => games.flat().length));
  return !specific.some(({ share }) => share < LEAST_SPECIFIC);
}
