import { count, plural } from '../../../locales/format';
import type { Exported } from '../../../main/transfer/export';
import type { Imported } from '../../../main/transfer/import';
import type { Progress } from '../../../main/transfer/progress';

export interface Report {
  readonly title: string;
  readonly lines: readonly string[];
}

const MOST_NAMED = 5;

const megabytes = (bytes: number): string => `${count(Math.ceil(bytes / 1e6))} MB`;

/** A line about some games, or none if there are none. */
const about = (games: number, line: (games: string) => string): string[] =>
  games > 0 ? [line(plural(games, 'game'))] : [];

export function importReport({ file, added, mended, claimed, skipped, others }: Imported): Report {
  const stored = added + mended + claimed;
  return {
    title: stored > 0 ? `Imported ${plural(stored, 'game')}` : 'No new games',
    lines: [
      `Read ${plural(stored + skipped, 'game')} from ${file}.`,
      ...about(others, (games) => `Kept ${games} as someone else's, outside your statistics.`),
      ...about(claimed, (games) => `Made ${games} yours that you had as someone else's.`),
      ...about(mended, (games) => `Mended ${games} that could not be read.`),
      ...about(skipped, (games) => `Skipped ${games} that you already have.`),
    ],
  };
}

export function exportReport({ file, bytes, limit, written, unreadable }: Exported): Report {
  const named = unreadable.slice(0, MOST_NAMED).join(', ');
  const rest = unreadable.length > MOST_NAMED ? ' and others' : '';
  const lines = [`Saved to ${file}.`];
  if (named) lines.push(`Left out ${plural(unreadable.length, 'damaged game')}: ${named}${rest}.`);
  if (bytes > limit)
    lines.push(
      `At ${megabytes(bytes)} this file is too large to import: the limit is ${megabytes(limit)}. To move all your games, choose Open data folder in the Help menu, quit, and copy that folder.`,
    );
  return { title: `Exported ${plural(written, 'game')}`, lines };
}

export function progressText(progress: Progress): string {
  if (!('total' in progress)) return progress.stage === 'starting' ? 'Starting…' : 'Storing…';
  const { stage, done, total } = progress;
  if (stage === 'reading') return `Read ${megabytes(done)} of ${megabytes(total)}`;
  return `${stage === 'checking' ? 'Replayed' : 'Written'} ${count(done)} of ${count(total)}`;
}
