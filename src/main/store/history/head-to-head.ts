import type { HeadToHead } from '../../../contract/statistics';
import { UNVERIFIED } from '../results';
import type { Query } from './selection';

interface Pairing {
  player: string;
  friend: string;
  key: string | null;
  wins: number;
  losses: number;
  unverified: number;
}

/** The same for Ada and ada, and for Zoë however its accent was typed. SQLite folds only ASCII. */
const personOf = (name: string): string => name.normalize('NFKC').toUpperCase().toLowerCase();

/** A friend at another computer is known by their key, and two people at this one by their names. */
function recordOf({ player, friend, key, wins, losses }: Pairing): [id: string, HeadToHead] {
  const seen = { first: player, second: friend, firstWins: wins, secondWins: losses };
  if (key !== null) return [key, { ...seen, remote: true }];
  const sorted =
    personOf(player) <= personOf(friend)
      ? seen
      : { first: friend, second: player, firstWins: losses, secondWins: wins };
  return [JSON.stringify([sorted.first, sorted.second].map(personOf)), sorted];
}

/** Latest first, with the names as they were last spelt. A disputed game counts for neither. */
export function headToHead(query: Query): HeadToHead[] {
  const pairings = query<Pairing>(
    `player, friend, friend_key AS key, sum(won AND NOT disputed) AS wins,
     sum(NOT won AND NOT disputed) AS losses, sum(${UNVERIFIED}) AS unverified`,
    'GROUP BY friend_key, player, friend ORDER BY max(play_order) DESC',
  );
  const records = new Map<string, HeadToHead>();
  for (const pairing of pairings) {
    const [id, seen] = recordOf(pairing);
    const record = records.get(id) ?? { ...seen, firstWins: 0, secondWins: 0 };
    const unverified = (record.unverified ?? 0) + pairing.unverified;
    records.set(id, {
      ...record,
      firstWins: record.firstWins + seen.firstWins,
      secondWins: record.secondWins + seen.secondWins,
      ...(unverified > 0 && { unverified }),
    });
  }
  return [...records.values()];
}
