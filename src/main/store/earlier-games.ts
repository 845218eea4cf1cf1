import type { EarlierGames } from '../../contract/ending';
import { luckOf } from '../../core/analysis/grading';
import { PLAYER } from '../../core/game/sides';
import { rulesKey, type Rules } from '../../core/rules/rules';
import { totalOf } from '../../core/sums';
import type { Stores } from './stores';

/** How many games make up what is usual. */
const RECENT = 20;

const EARLIER = `FROM results WHERE rules_key = :rules AND opponent != 'friend'
  AND NOT assisted AND NOT someone_elses
  AND play_order < (SELECT play_order FROM results WHERE game_id = :id)`;

const LATEST = `ORDER BY play_order DESC LIMIT ${RECENT}`;

const mean = (values: readonly number[]): number | null =>
  values.length === 0 ? null : totalOf(values) / values.length;

/** What the games before this one say of the player. Only reviewed ones give accuracy and luck. */
export function earlierGames(
  { database, games, reviews }: Pick<Stores, 'database' | 'games' | 'reviews'>,
  id: string,
  rules: Rules,
): EarlierGames {
  const column = <Value>(query: string): Value[] =>
    database
      .prepare<[object], Value>(query)
      .pluck()
      .all({ id, rules: rulesKey(rules) });

  const lucks = column<string>(`SELECT game_id ${EARLIER} ${LATEST}`).flatMap((earlier) => {
    const [game, assessments] = [games.loadFinished(earlier), reviews.load(earlier)];
    if (!game.ok || !assessments) return [];
    const own = game.value.shots.flatMap((shot, index) =>
      shot.by === PLAYER && assessments[index] ? [{ ...shot, ...assessments[index] }] : [],
    );
    return own.length > 0 ? [luckOf(own)] : [];
  });
  return {
    usual: {
      shots: mean(column(`SELECT shots ${EARLIER} AND won ${LATEST}`)),
      accuracy: mean(column(`SELECT accuracy ${EARLIER} AND accuracy IS NOT NULL ${LATEST}`)),
      luck: mean(lucks),
    },
    fewestShots: column<number | null>(`SELECT min(shots) ${EARLIER} AND won`)[0] ?? null,
  };
}
