import type { Database } from 'better-sqlite3';
import type { OpponentRecord, ServiceRecord } from '../../../contract/statistics';
import { beatsOpponent } from '../../../core/coach/occasions';
import { LEVELS, type Level } from '../../../core/game/sides';
import { isArmed, RULE_SETS, rulesKey } from '../../../core/rules/rules';
import { sumOf } from '../../../core/sums';
import { countsFor, SCORE } from '../results';
import { rankStanding } from './progress';

interface Tally {
  readonly level: Level;
  readonly key: string;
  readonly won: number;
  readonly score: number;
  readonly games: number;
  readonly unassisted: number;
}

/** It reads one index, grouped as that is sorted, so it is quick enough for the main thread. */
export function serviceRecord(database: Database): ServiceRecord {
  const tallies = database
    .prepare<[], Tally>(
      `SELECT opponent AS level, rules_key AS key, won, ${SCORE} AS score, count(*) AS games,
         sum(NOT assisted) AS unassisted
       FROM results WHERE ${countsFor('statistics')} AND NOT someone_elses
       GROUP BY rules, opponent, won, ${SCORE}, rules_key`,
    )
    .all();
  const beating = tallies.filter(({ key, won, unassisted }) =>
    beatsOpponent({ key, won: won === 1, assisted: unassisted === 0 }),
  );
  const against = (level: Level): OpponentRecord => {
    const count = (won: number): number =>
      sumOf(tallies, (tally) => (tally.level === level && tally.won === won ? tally.games : 0));
    return { wins: count(1), losses: count(0), beaten: beating.some((it) => it.level === level) };
  };
  return {
    ...rankStanding(database),
    opponents: Object.fromEntries(
      LEVELS.map((level) => [level, against(level)]),
    ) as ServiceRecord['opponents'],
    bests: RULE_SETS.flatMap((rules) => {
      const wins = beating.filter(({ key }) => key === rulesKey(rules)).map(({ score }) => score);
      if (wins.length === 0) return [];
      return { rules: rules.name, score: Math.min(...wins), armed: isArmed(rules) };
    }),
  };
}
