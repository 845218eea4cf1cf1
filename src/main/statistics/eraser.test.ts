import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { erase } from '../store/history/clear';
import { history } from '../store/history/testing';
import { connect } from '../store/testing';
import { WriteGuard } from '../store/write-guard';
import { Eraser } from './eraser';

const { sleep, started } = vi.hoisted(() => ({ sleep: vi.fn(), started: vi.fn() }));
vi.mock('electron', () => ({}));
vi.mock('node:timers/promises', () => ({ setTimeout: sleep }));
// Does in this process what the app does in another.
vi.mock('../recovery/recovery-process', () => ({
  startRecoveryProcess: () => (started(), { call: (task) => task({ erase }), stop() {} }),
}));
beforeEach(() => void vi.resetAllMocks());

function open() {
  const { database, games, ids } = history(...[1, 2, 3].map(() => ({ name: 'Secret' })));
  const guard = new WriteGuard(database);
  const isOnDisk = () =>
    ['', '-wal'].some((part) => readFileSync(database.name + part).includes('Secret'));
  return { database, ids, guard, isOnDisk, eraser: new Eraser({ database, games, guard }) };
}

test('deletions that come together share an erasure, which quitting waits for', async () => {
  const { eraser, ids, isOnDisk } = open();
  await Promise.all(ids.map((id) => eraser.deleteGame(id)));
  await eraser.close();
  expect([isOnDisk(), started.mock.calls.length]).toEqual([false, 1]);
});

test('a reader delays an erasure, and writes go on meanwhile', async () => {
  const { database, eraser, guard, ids, isOnDisk } = open();
  const reader = connect(database.name);
  reader.exec('BEGIN; SELECT * FROM games');
  sleep.mockImplementationOnce(async () => {
    await guard.write(() => database.exec(`INSERT INTO settings VALUES ('volume', '1')`));
    reader.exec('COMMIT');
  });
  await Promise.all(ids.map((id) => eraser.deleteGame(id)));
  await eraser.close();
  expect([isOnDisk(), sleep.mock.calls.length]).toEqual([false, 1]);
});
