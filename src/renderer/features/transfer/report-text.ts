// Messages for the progress and outcome of an import or export.
import type {
  ExportSummary,
  ImportSummary,
  TransferKind,
  TransferProgress,
} from '../../../contract/transfer';
import type { Refusal } from '../../../core/result';
import { list } from '../../../locales/format';
import { translate, translateRefusal } from '../../../locales/translate';

export type TransferOutcome =
  | { readonly imported: ImportSummary }
  | { readonly exported: ExportSummary }
  | { readonly failed: TransferKind; readonly cause: Refusal };

interface Report {
  readonly title: string;
  readonly lines: readonly string[];
}

const MOST_NAMED = 5;

const megabytes = (bytes: number): number => Math.ceil(bytes / 1e6);

function importReport(summary: ImportSummary): Report {
  const { file, added, mended, claimed, skipped, puzzles, puzzlesSkipped } = summary;
  const stored = added + mended + claimed;
  const details = (['others', 'claimed', 'mended', 'skipped', 'drills'] as const)
    .filter((group) => summary[group] > 0)
    .map((group) => translate(`transfer.${group}`, { count: summary[group] }));
  const lines = [translate('transfer.read-from', { count: stored + skipped, file }), ...details];
  const onlyPuzzles = stored === 0 && puzzles > 0;
  if (puzzles > 0 && !onlyPuzzles) lines.push(translate('transfer.puzzles', { count: puzzles }));
  if (puzzlesSkipped > 0)
    lines.push(translate('transfer.puzzles-skipped', { count: puzzlesSkipped }));
  const title = onlyPuzzles
    ? translate('transfer.imported-puzzles', { count: puzzles })
    : translate('transfer.imported', { count: stored });
  return { title, lines };
}

function exportReport(summary: ExportSummary): Report {
  const { file, written, unreadable, puzzles, unreadablePuzzles } = summary;
  const lines = [translate('transfer.saved-to', { file })];
  const onlyPuzzles = written === 0 && puzzles > 0;
  if (puzzles > 0 && !onlyPuzzles) lines.push(translate('transfer.puzzles', { count: puzzles }));
  const count = unreadable.length;
  if (count > 0) {
    const ids = list(unreadable.slice(0, MOST_NAMED));
    lines.push(
      translate(count > MOST_NAMED ? 'transfer.left-out-many' : 'transfer.left-out', {
        count,
        ids,
      }),
    );
  }
  if (unreadablePuzzles > 0)
    lines.push(translate('transfer.puzzles-left-out', { count: unreadablePuzzles }));
  const title = onlyPuzzles
    ? translate('transfer.exported-puzzles', { count: puzzles })
    : translate('transfer.exported', { count: written });
  return { title, lines };
}

export function reportOf(outcome: TransferOutcome): Report {
  if ('imported' in outcome) return importReport(outcome.imported);
  if ('exported' in outcome) return exportReport(outcome.exported);
  return {
    title: translate('transfer.failed', { kind: outcome.failed }),
    lines: translateRefusal(outcome.cause).split('\n'),
  };
}

export function progressText(progress: TransferProgress): string {
  if (!('total' in progress)) return translate(`transfer.${progress.stage}`);
  const { stage, done, total } = progress;
  return stage === 'reading'
    ? translate('transfer.reading', { done: megabytes(done), total: megabytes(total) })
    : translate(`transfer.${stage}`, { done, total });
}
