import { weaponUsedIn, type LogEntry } from './entries';

/** The entries of one move, or one that belongs to no move. A salvo or a weapon has a line that sums it up. */
interface LogGroup {
  readonly summary: LogEntry | null;
  readonly entries: readonly LogEntry[];
}

export function logGroups(log: readonly LogEntry[]): LogGroup[] {
  const moves = Map.groupBy(log, (entry) => entry.move ?? entry);
  return [...moves.values()].map((entries) => {
    const [first, ...cells] = entries;
    if (first && weaponUsedIn(first) && cells.length > 0) return { summary: first, entries: cells };
    const counted = (...codes: LogEntry['code'][]): number =>
      entries.filter(({ code }) => codes.includes(code)).length;
    const hits = counted('hit', 'ship-hit');
    const shots = hits + counted('miss');
    // Each sinking has a line of its own.
    const totals = { code: 'salvo', shots, hits, sunk: 0 } as const;
    return { entries, summary: first && shots > 1 ? { ...first, ...totals } : null };
  });
}
