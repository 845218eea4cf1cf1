import type { Exported } from '../../main/transfer/export';
import type { Imported } from '../../main/transfer/import';
import type { Progress } from '../../main/transfer/progress';
import { count, plural } from '../format';

export interface Report {
  readonly title: string;
  readonly lines: readonly string[];
}

const MOST_NAMED = 5;

export const importReport = ({ file, added, skipped }: Imported): Report => ({
  title: added > 0 ? `Imported ${plural(added, 'game')}` : 'No new games',
  lines: [
    `Read ${plural(added + skipped, 'game')} from ${file}.`,
    ...(skipped > 0 ? [`Skipped ${plural(skipped, 'game')} that you already have.`] : []),
  ],
});

export function exportReport({ file, written, unreadable }: Exported): Report {
  const named = unreadable.slice(0, MOST_NAMED).join(', ');
  const rest = unreadable.length > MOST_NAMED ? ' and others' : '';
  return {
    title: `Exported ${plural(written, 'game')}`,
    lines: [
      `Saved to ${file}.`,
      ...(named ? [`Left out ${plural(unreadable.length, 'damaged game')}: ${named}${rest}.`] : []),
    ],
  };
}

export function progressText(progress: Progress): string {
  if (!('total' in progress)) return progress.stage === 'reading' ? 'Reading…' : 'Storing…';
  const verb = progress.stage === 'checking' ? 'Replayed' : 'Written';
  return `${verb} ${count(progress.done)} of ${count(progress.total)}`;
}
