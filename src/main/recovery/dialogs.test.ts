import { dialog } from 'electron';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { offerRemedies, showRepairReport } from './dialogs';

vi.mock('electron', () => ({ BrowserWindow: { getAllWindows: () => [] }, dialog: {} }));

it('keeps the process waking until a box with no window is answered, and no longer', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let answer;
  dialog.showMessageBox = () => new Promise((resolve) => (answer = resolve));
  const remedy = offerRemedies(undefined, 'aside', 'recovery.quit');
  vi.advanceTimersByTime(60_000);
  expect(vi.getTimerCount()).toBe(1);
  answer({ response: 0 });
  expect(await remedy).toBe('repair');
  expect(vi.getTimerCount()).toBe(0);
});

describe('the report of a repair', () => {
  const NO_PUZZLES = { kept: 0, fromBackups: 0, lost: 0, maybeMore: false };

  async function shown(changes) {
    let box;
    dialog.showMessageBox = async (options) => ((box = options), { response: 0 });
    const counts = { kept: 30, fromBackups: 0, lostResults: 0, lost: 0 };
    const parts = { partsLost: [], partsFromBackups: [], partsMaybeLost: [] };
    await showRepairReport({ ...counts, ...parts, puzzles: NO_PUZZLES, ...changes }, 'aside');
    return [box.type, box.message, ...box.detail.split('\n\n').slice(0, -1)];
  }

  it('says "lost none" only if nothing was lost', async () => {
    expect(await shown({})).toEqual(['info', 'Repair kept 30 games, and lost none.']);
    for (const loss of [
      { lostResults: 1 },
      { puzzles: { ...NO_PUZZLES, maybeMore: true } },
      { partsLost: ['answers'] },
      { partsMaybeLost: ['fleets'] },
    ])
      expect((await shown(loss)).slice(0, 2)).toEqual([
        'warning',
        'Repair kept 30 games, but could not recover everything else.',
      ]);
  });

  it('counts puzzles', async () => {
    expect(await shown({ puzzles: { ...NO_PUZZLES, kept: 5, fromBackups: 2, lost: 1 } })).toEqual([
      'warning',
      'Repair kept 30 games, but could not recover everything else.',
      'Puzzles lost: 1.',
      'Puzzles kept: 5.',
      'Puzzles taken from a backup, which may lack the latest marks: 2.',
    ]);
  });

  it('names each loss, and what came from a backup', async () => {
    expect(
      await shown({
        lost: 2,
        lostResults: 1,
        fromBackups: 1,
        maybeDeleted: true,
        partsLost: ['key'],
        partsMaybeLost: ['fleets'],
        partsFromBackups: ['settings', 'presets', 'answers'],
      }),
    ).toEqual([
      'warning',
      'Repair kept 30 games, and lost 2 games.',
      'The result of 1 finished game was lost. It is back in Resume, at an earlier move.',
      'Lost, in whole or in part: the key by which friends’ apps know you.',
      'Unreadable, and so perhaps lost: the list of challenge fleets that you have met.',
      'Without your key, games under way with a friend cannot go on, and each friend needs a new invitation.',
      '1 game came from a backup, and may lack the latest moves.',
      'Taken from a backup, which may lack the latest changes: your settings, your presets, and your answers in Training.',
      'The record of deleted games was damaged too, so some that you had deleted may be back.',
    ]);
  });
});
