import type { Filter } from '../../../contract/history';

/** A condition on `results`, with its named parameters. */
export interface Selection {
  readonly where: string;
  readonly parameters: Record<string, string | number | null>;
  readonly now: number;
}

/**
 * A game dated in the future goes with the next one played, as in the trend. A game's order is
 * never less than its date, so the first term only spares a scan.
 */
const IN_PERIOD = `play_order >= :since AND finished_at >= :since AND (finished_at < :until
  OR play_order > (SELECT coalesce(max(play_order), 0) FROM results WHERE finished_at < :since))`;

export function select({ rules, opponent, days, includeAssisted }: Filter, now: number): Selection {
  const today = new Date(now);
  const midnight = (daysOn: number): number =>
    new Date(today.getFullYear(), today.getMonth(), today.getDate() + daysOn).getTime();
  // A unary + stops SQLite from searching the index by that column, which is slower than one scan.
  const conditions = [
    days !== null && IN_PERIOD,
    rules !== null && '+rules = :rules',
    opponent !== null && '+opponent = :opponent',
    !includeAssisted && 'NOT assisted',
  ];
  return {
    where: conditions.filter(Boolean).join(' AND ') || 'TRUE',
    parameters: { since: days && midnight(1 - days), until: midnight(1), rules, opponent },
    now,
  };
}

/** The games that count: all but someone else's. */
export const ownGames = (selection: Selection): Selection => ({
  ...selection,
  where: `${selection.where} AND NOT someone_elses`,
});

/** Reads `columns` from the chosen games. `rest` follows the condition, and may take more `values`. */
export type Query = <Row>(
  columns: string,
  rest?: string,
  values?: Selection['parameters'],
) => Row[];
