import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backUp, listBackups } from '../store/backups';
import { clearHistory, eraseCleared, isErasureDue } from '../store/history/clear';
import { history } from '../store/history/testing';
import { WriteGuard } from '../store/write-guard';
import { scheduleBackups } from './backup-schedule';

// Does in this process what the app does in another.
vi.mock('./recovery-process', () => ({
  startRecoveryProcess: () => ({ finish: (task) => task({ backUp, eraseCleared }), stop() {} }),
}));

test('an erasure that was cut short is finished at the next look', async () => {
  const { database } = history({ name: 'Secret' });
  const file = database.name;
  await backUp(file, 1);
  clearHistory(file);
  const inBackups = () =>
    listBackups(file).map(({ path }) => readFileSync(path).includes('Secret'));
  expect(inBackups()).toEqual([true]);

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const [guard, onFailure] = [new WriteGuard(database), vi.fn()];
  const stop = scheduleBackups(file, guard, onFailure);
  vi.advanceTimersToNextTimer();
  await guard.enqueueMaintenance(stop);
  expect([inBackups(), isErasureDue(file)]).toEqual([[false], false]);
  expect(onFailure).not.toHaveBeenCalled();
});
