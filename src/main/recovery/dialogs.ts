// What the player is told, and offered, when storage fails.
import { dirname } from 'node:path';
import { BrowserWindow, dialog, type MessageBoxOptions } from 'electron';
import { refuse, type Refusal } from '../../core/result';
import { date, list } from '../../locales/format';
import { say, sayRefusal, type Label } from '../../locales/say';
import type { Backup } from '../store/backups';
import { faultOf } from '../store/faults';
import type { Part } from '../store/repair/carry-profile';
import type { RepairReport } from '../store/repair/repair';

export type Remedy = 'repair' | 'restore' | 'start-afresh';

async function ask(options: MessageBoxOptions): Promise<number> {
  const [window] = BrowserWindow.getAllWindows();
  const box = {
    title: say('app.name'),
    noLink: true,
    buttons: [say('recovery.ok')],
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
  paragraphs(text, say('recovery.data-folder', { folder: dirname(file) }));

export const showCannotStart = (error: unknown, file: string): Promise<unknown> =>
  ask({
    type: 'error',
    message: say('recovery.cannot-start'),
    detail: withDataFolder(sayRefusal(refusalFor(error, file)), file),
    buttons: [say('recovery.quit')],
  });

export const showBackupsFail = (error: unknown, file: string): Promise<unknown> =>
  ask({
    type: 'warning',
    message: say('recovery.backups-fail'),
    detail: withDataFolder(
      say('recovery.backups-fail-detail', { cause: refusalFor(error, file) }),
      file,
    ),
  });

export const showRemedyFailed = (error: unknown, file: string): Promise<unknown> =>
  ask({
    type: 'error',
    message: say('recovery.remedy-failed'),
    detail: withDataFolder(
      say('recovery.remedy-failed-detail', { cause: refusalFor(error, file) }),
      file,
    ),
  });

/** Gives nothing if the player declines. */
export async function offerRemedies(
  backup: Backup | undefined,
  aside: string,
  decline: Label,
): Promise<Remedy | undefined> {
  const remedies: Remedy[] = backup
    ? ['repair', 'restore', 'start-afresh']
    : ['repair', 'start-afresh'];
  const offer = backup
    ? say('recovery.offer-with-backup', {
        when: date(backup.madeAt, { dateStyle: 'long', timeStyle: 'short' }),
      })
    : say('recovery.offer-without-backup');
  const choice = await ask({
    type: 'warning',
    message: sayRefusal(refuse('storage-fault', { fault: 'damaged' })),
    detail: paragraphs(offer, say('recovery.will-set-aside', { folder: aside })),
    buttons: [...remedies.map((remedy) => say(`recovery.${remedy}`)), say(decline)],
    defaultId: 0,
    cancelId: remedies.length,
  });
  return remedies[choice];
}

function sayParts(
  fate: 'repair.parts-lost' | 'repair.parts-maybe-lost' | 'repair.parts-from-backups',
  parts: readonly Part[],
): string | false {
  const names = parts.map((part) => say(`repair.part-${part}`));
  return names.length > 0 && say(fate, { parts: list(names, { type: 'conjunction' }) });
}

export function showRepairReport(report: RepairReport, aside: string): Promise<unknown> {
  const { kept, fromBackups, lost, lostResults, maybeMore, partsLost, partsMaybeLost } = report;
  const otherLosses = paragraphs(
    lostResults > 0 && say('repair.lost-results', { count: lostResults }),
    sayParts('repair.parts-lost', partsLost),
    sayParts('repair.parts-maybe-lost', partsMaybeLost),
    partsLost.includes('key') && say('repair.new-key'),
  );
  const headline = maybeMore
    ? 'repair.kept-maybe-more-lost'
    : lost === 0 && otherLosses
      ? 'repair.kept-other-losses'
      : 'repair.kept';
  return ask({
    type: lost > 0 || maybeMore || otherLosses ? 'warning' : 'info',
    message: say(headline, { kept, lost }),
    detail: paragraphs(
      otherLosses,
      fromBackups > 0 && say('repair.from-backups', { count: fromBackups }),
      sayParts('repair.parts-from-backups', report.partsFromBackups),
      maybeMore && say('repair.beyond-reading'),
      report.maybeDeleted && say('repair.maybe-deleted'),
      say('repair.set-aside', { folder: aside }),
    ),
  });
}
