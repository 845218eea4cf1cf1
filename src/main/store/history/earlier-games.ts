import type { UsualFigures } from '../../../contract/ending';
import { luckOf, meanByShots } from '../../../core/analysis/grading';
import { judgedSteps } from '../../../core/coach/steps';
import { firedBy, PLAYER } from '../../../core/game/sides';
import { rulesKey, type Rules } from '../../../core/rules/rules';
import { totalOf } from '../../../core/sums';
import { countsFor, SCORE } from '../results';
import type { Stores } from '../stores';

/** The averages cover this many of the latest games. */
const USUAL_GAMES = { fewest: 3, most: 20 };

const EARLIER = `FROM results WHERE rules_key = :rules AND ${countsFor('statistics')}
  AND NOT assisted AND NOT someone_elses
  AND play_order < (SELECT play_order FROM results WHERE game_id = :id)`;

const LATEST = `ORDER BY play_order DESC LIMIT ${USUAL_GAMES.most}`;

const mean = (values: readonly number[]): number | null =>
  values.length < USUAL_GAMES.fewest ? null : totalOf(values) / values.length;

/** What the games before this one say of the player. Only reviewed ones give accuracy and luck. */
export function usualFigures(
  { database, games, reviews }: Pick<Stores, 'database' | 'games' | 'reviews'>,
  id: string,
  rules: Rules,
): UsualFigures {
  const parameters = { id, rules: rulesKey(rules) };
  const column = <Value>(query: string): Value[] =>
    database.prepare<[object], Value>(query).pluck().all(parameters);

  const graded = database
    .prepare<[object], { accuracy: number; shots: number }>(
      `SELECT accuracy, ${SCORE} AS shots ${EARLIER} AND accuracy IS NOT NULL ${LATEST}`,
    )
    .all(parameters);
  // Against Admiral, the stored chances would count its hiding as luck.
  const lucks = column<string>(
    `SELECT game_id ${EARLIER} AND opponent != 'admiral' ${LATEST}`,
  ).flatMap((earlier) => {
    const game = games.loadFinished(earlier);
    const steps = game.ok ? judgedSteps(game.value, reviews.load(earlier)) : undefined;
    const own = firedBy(steps ?? [], PLAYER);
    return own.length > 0 ? [luckOf(own)] : [];
  });
  return {
    score: mean(column(`SELECT ${SCORE} ${EARLIER} AND won ${LATEST}`)),
    accuracy:
      graded.length < USUAL_GAMES.fewest ? null : meanByShots(graded, ({ accuracy }) => accuracy),
    luck: mean(lucks),
  };
}
