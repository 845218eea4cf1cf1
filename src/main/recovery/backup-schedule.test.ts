import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backUp, listBackups } from '../store/backups';
import { erasureDue } from '../store/erasure-due';
import { StorageError } from '../store/faults';
import { clearHistory, erase } from '../store/history/clear';
import { history } from '../store/history/testing';
import { WriteGuard } from '../store/write-guard';
import { scheduleBackups } from './backup-schedule';

vi.mock('../store/history/clear', { spy: true });
// Does in this process what the app does in another.
vi.mock('./recovery-process', () => ({
  startRecoveryProcess: () => ({ finish: (task) => task({ backUp, erase }), stop() {} }),
}));

/** Gives the failures that the schedule reports at launch. */
async function look(database) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const [guard, onFailure] = [new WriteGuard(database), vi.fn()];
  const stop = scheduleBackups({ database, guard }, onFailure);
  vi.advanceTimersByTime(0);
  await guard.enqueueMaintenance(stop);
  return onFailure.mock.calls.map(([job]) => job);
}

test('an erasure that was cut short is finished at the next launch', async () => {
  const { database } = history({ name: 'Secret' });
  const file = database.name;
  await backUp(file, 1);
  clearHistory(file);
  const inBackups = () =>
    listBackups(file).map(({ path }) => readFileSync(path).includes('Secret'));
  expect(inBackups()).toEqual([true]);

  expect(await look(database)).toEqual([]);
  expect([inBackups(), erasureDue(database)]).toEqual([[false], undefined]);
});

test.each([
  ['full', ['erase']],
  ['busy', []],
] as const)('a backup is still made when an erasure fails: %s', async (fault, reported) => {
  const { database } = history({});
  clearHistory(database.name);
  vi.mocked(erase).mockRejectedValueOnce(new StorageError(fault, ''));
  expect(await look(database)).toEqual(reported);
  expect([listBackups(database.name).length, erasureDue(database)]).toEqual([1, 'backups']);
});
