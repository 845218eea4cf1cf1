import type { ShotFigures, StatisticsSummary, Totals } from '../../../contract/statistics';
import type { Level } from '../../../core/game/sides';
import { sumOf } from '../../../core/sums';
import { SCORE } from '../results';
import type { Query } from './selection';

/** The games that ended alike, with one score. */
interface Tally {
  rules: string;
  key: string;
  opponent: Level;
  won: number;
  score: number;
  armed: number;
  games: number;
  shots: number;
  hits: number;
  playMs: number;
  latest: number;
}

type Group = [Tally, ...Tally[]];

const groups = (tallies: readonly Tally[], keyOf: (tally: Tally) => string | number): Group[] =>
  [...Map.groupBy(tallies, keyOf).values()] as Group[];

const gamesIn = (tallies: readonly Tally[]): number => sumOf(tallies, ({ games }) => games);

const shotsIn = (tallies: readonly Tally[]): Pick<Totals, 'shots' | 'hits'> => ({
  shots: sumOf(tallies, ({ shots }) => shots),
  hits: sumOf(tallies, ({ hits }) => hits),
});

const idOf = ({ key, rules }: Tally): string => `${key} ${rules}`;

const totalsOf = (tallies: readonly Tally[]): Totals[] =>
  groups(tallies, (each) => `${each.opponent} ${idOf(each)}`).map((alike) => ({
    form: idOf(alike[0]),
    rules: alike[0].rules,
    opponent: alike[0].opponent,
    games: gamesIn(alike),
    wins: gamesIn(alike.filter(({ won }) => won)),
    ...shotsIn(alike),
    playMs: sumOf(alike, ({ playMs }) => playMs),
  }));

/** One entry for each way of playing under each name, the latest played first. */
function shotFiguresOf(tallies: readonly Tally[], query: Query): ShotFigures[] {
  const latestFirst = tallies.toSorted((a, b) => b.latest - a.latest);
  return groups(latestFirst, idOf).map((alike) => {
    const [{ rules, armed, latest }] = alike;
    const [last] = query<{ at: number }>('finished_at AS at', 'AND play_order = :latest', {
      latest,
    });
    const wins = alike.filter(({ won }) => won).sort((a, b) => a.score - b.score);
    return {
      id: idOf(alike[0]),
      rules,
      armed: armed === 1,
      lastPlayedAt: last?.at ?? latest,
      ...shotsIn(alike),
      winningScores: groups(wins, ({ score }) => score).map((same) => ({
        score: same[0].score,
        wins: gamesIn(same),
      })),
    };
  });
}

/** Reads the games once, grouped as their index is sorted. */
export function tally(query: Query): Pick<StatisticsSummary, 'totals' | 'shotFigures'> {
  const tallies = query<Tally>(
    `rules, rules_key AS key, opponent, won, ${SCORE} AS score, turns IS NOT NULL AS armed,
     count(*) AS games, sum(shots) AS shots, sum(hits) AS hits,
     sum(play_ms) AS playMs, max(play_order) AS latest`,
    `GROUP BY rules, opponent, won, ${SCORE}, rules_key`,
  );
  return { totals: totalsOf(tallies), shotFigures: shotFiguresOf(tallies, query) };
}
