// A daily's result, as it is copied. It has to make sense to someone who has never seen the game.
import { challengeScoreOf, scoringShots } from '../../core/challenges/score';
import type { PublicView } from '../../core/game/view';
import { dayName, sentences } from '../../locales/format';
import { translate } from '../../locales/translate';

const SQUARES = { miss: '🟦', hit: '🟧', sunk: '🟥' };
/** As many as fit a message on a phone. */
const SQUARES_PER_LINE = 10;

interface DailyFacts {
  readonly date: string;
  readonly late: boolean;
  readonly par: number | null;
  readonly streak: number;
}

function squareLines(view: PublicView): string[] {
  const squares = scoringShots(view).map(({ answer }) => SQUARES[answer]);
  const lines = squares.join('').match(new RegExp(`.{1,${SQUARES_PER_LINE}}`, 'gu'));
  return lines ? [...lines, translate('daily-result.key', SQUARES)] : [];
}

/** The score, and the answers in order, but no cell. */
export function dailyText(view: PublicView, { date, late, par, streak }: DailyFacts): string {
  const score = challengeScoreOf(view);
  return [
    translate('daily-result.title', { date: dayName(date), late }),
    sentences(
      score
        ? translate('daily-result.score', score)
        : translate('daily-result.no-score', { shots: scoringShots(view).length }),
      par !== null && translate('daily-result.par', { par }),
    ),
    ...squareLines(view),
    ...(late || streak === 0 ? [] : [translate('daily.streak', { days: streak })]),
  ].join('\n');
}
