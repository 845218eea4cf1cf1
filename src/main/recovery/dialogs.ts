// What the player is told, and offered, when storage fails.
import { dirname } from 'node:path';
import { BrowserWindow, dialog, type MessageBoxOptions } from 'electron';
import { refuse, type Refusal } from '../../core/result';
import { date, list } from '../../locales/format';
import { translate, translateRefusal, type Label } from '../../locales/translate';
import type { Backup } from '../store/backups';
import { faultOf } from '../store/faults';
import type { ProfilePart } from '../store/repair/recover-profile';
import type { RepairReport } from '../store/repair/repair';
import type { ScheduledJob } from './backup-schedule';

export type Remedy = 'repair' | 'restore' | 'start-afresh';

async function ask(options: MessageBoxOptions): Promise<number> {
  const [window] = BrowserWindow.getAllWindows();
  const box = {
    title: translate('app.name'),
    noLink: true,
    buttons: [translate('recovery.ok')],
    ...options,
  };
  const answer = window ? dialog.showMessageBox(window, box) : dialog.showMessageBox(box);
  // On Linux the answer is seen only when the process next wakes, which is rare with no window.
  const waker = setInterval(() => undefined, 100);
  return (await answer.finally(() => clearInterval(waker))).response;
}

export function refusalFor(error: unknown, file: string): Refusal {
  const fault = faultOf(error, file);
  return fault ? refuse('storage-fault', { fault }) : refuse('failure', { detail: String(error) });
}

const paragraphs = (...texts: (string | false)[]): string => texts.filter(Boolean).join('\n\n');

const withDataFolder = (text: string, file: string): string =>
  paragraphs(text, translate('recovery.data-folder', { folder: dirname(file) }));

export const showCannotStart = (error: unknown, file: string): Promise<unknown> =>
  ask({
    type: 'error',
    message: translate('recovery.cannot-start'),
    detail: withDataFolder(translateRefusal(refusalFor(error, file)), file),
    buttons: [translate('recovery.quit')],
  });

export const showKeepsFailing = (
  job: ScheduledJob,
  error: unknown,
  file: string,
): Promise<unknown> =>
  ask({
    type: 'warning',
    message: translate(job === 'erase' ? 'recovery.erasure-fails' : 'recovery.backups-fail'),
    detail: withDataFolder(
      translate('recovery.backups-fail-detail', { cause: refusalFor(error, file) }),
      file,
    ),
  });

export const showRemedyFailed = (error: unknown, file: string): Promise<unknown> =>
  ask({
    type: 'error',
    message: translate('recovery.remedy-failed'),
    detail: withDataFolder(
      translate('recovery.remedy-failed-detail', { cause: refusalFor(error, file) }),
      file,
    ),
  });

/** Returns undefined if the player declines. */
export async function offerRemedies(
  backup: Backup | undefined,
  quarantine: string,
  decline: Label,
): Promise<Remedy | undefined> {
  const remedies: Remedy[] = backup
    ? ['repair', 'restore', 'start-afresh']
    : ['repair', 'start-afresh'];
  const offer = backup
    ? translate('recovery.offer-with-backup', {
        when: date(backup.madeAt, { dateStyle: 'long', timeStyle: 'short' }),
      })
    : translate('recovery.offer-without-backup');
  const choice = await ask({
    type: 'warning',
    message: translateRefusal(refuse('storage-fault', { fault: 'damaged' })),
    detail: paragraphs(offer, translate('recovery.will-set-aside', { folder: quarantine })),
    buttons: [...remedies.map((remedy) => translate(`recovery.${remedy}`)), translate(decline)],
    defaultId: 0,
    cancelId: remedies.length,
  });
  return remedies[choice];
}

function translateParts(
  fate: 'repair.parts-lost' | 'repair.parts-maybe-lost' | 'repair.parts-from-backups',
  parts: readonly ProfilePart[],
): string | false {
  const names = parts.map((part) => translate(`repair.part-${part}`));
  return names.length > 0 && translate(fate, { parts: list(names, { type: 'conjunction' }) });
}

export function showRepairReport(report: RepairReport, quarantine: string): Promise<unknown> {
  const { kept, fromBackups, lost, lostResults, maybeMore, partsLost, partsMaybeLost } = report;
  const { puzzles } = report;
  const otherLosses = paragraphs(
    puzzles.lost > 0 && translate('repair.puzzles-lost', { count: puzzles.lost }),
    puzzles.maybeMore && translate('repair.puzzles-maybe-lost'),
    lostResults > 0 && translate('repair.lost-results', { count: lostResults }),
    translateParts('repair.parts-lost', partsLost),
    translateParts('repair.parts-maybe-lost', partsMaybeLost),
    partsLost.includes('key') && translate('repair.new-key'),
  );
  const headline = maybeMore
    ? 'repair.kept-maybe-more-lost'
    : lost === 0 && otherLosses
      ? 'repair.kept-other-losses'
      : 'repair.kept';
  return ask({
    type: lost > 0 || maybeMore || otherLosses ? 'warning' : 'info',
    message: translate(headline, { kept, lost }),
    detail: paragraphs(
      otherLosses,
      fromBackups > 0 && translate('repair.from-backups', { count: fromBackups }),
      puzzles.kept > 0 && translate('repair.puzzles-kept', { count: puzzles.kept }),
      puzzles.fromBackups > 0 &&
        translate('repair.puzzles-from-backups', { count: puzzles.fromBackups }),
      translateParts('repair.parts-from-backups', report.partsFromBackups),
      maybeMore && translate('repair.beyond-reading'),
      report.maybeDeleted && translate('repair.maybe-deleted'),
      translate('repair.set-aside', { folder: quarantine }),
    ),
  });
}
