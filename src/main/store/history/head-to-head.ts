import type { HeadToHead } from '../../../contract/statistics';
import type { Query } from './selection';

interface Pairing {
  player: string;
  friend: string;
  wins: number;
  losses: number;
}

/** The same for Ada and ada, and for Zoë however its accent was typed. SQLite folds only ASCII. */
const personOf = (name: string): string => name.normalize('NFKC').toUpperCase().toLowerCase();

/** Latest first, with the names as they were last spelt. */
export function headToHead(query: Query): HeadToHead[] {
  const pairings = query<Pairing>(
    'player, friend, sum(won) AS wins, sum(NOT won) AS losses',
    'GROUP BY player, friend ORDER BY max(play_order) DESC',
  );
  const records = new Map<string, HeadToHead>();
  for (const { player, friend, wins, losses } of pairings) {
    const seen =
      personOf(player) <= personOf(friend)
        ? { first: player, second: friend, firstWins: wins, secondWins: losses }
        : { first: friend, second: player, firstWins: losses, secondWins: wins };
    const pair = JSON.stringify([seen.first, seen.second].map(personOf));
    const record = records.get(pair) ?? { ...seen, firstWins: 0, secondWins: 0 };
    records.set(pair, {
      ...record,
      firstWins: record.firstWins + seen.firstWins,
      secondWins: record.secondWins + seen.secondWins,
    });
  }
  return [...records.values()];
}
