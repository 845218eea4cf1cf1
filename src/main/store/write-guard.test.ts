import { expect, test } from 'vitest';
import { SettingsStore } from './settings';
import { connect } from './testing';
import { WriteGuard } from './write-guard';

test('while the database is lent, writes wait their turn and one that jumps it fails', async () => {
  const database = connect();
  const [guard, settings] = [new WriteGuard(database), new SettingsStore(database)];
  const job = Promise.withResolvers();
  const lent = guard.withExternalWriter(() => job.promise);
  const writes = [1, 2].map((volume) => guard.write(() => settings.write({ volume })));
  await new Promise(setImmediate);
  expect(settings.read().volume).toBe(60);
  expect(() => settings.write({ volume: 3 })).toThrow('readonly');

  job.reject(new Error('The job failed.'));
  await expect(lent).rejects.toThrow('The job failed.');
  await Promise.all(writes);
  expect(settings.read().volume).toBe(2);
});

test('jobs take turns, even after one that fails, and hold up no write', async () => {
  const guard = new WriteGuard(connect());
  const backup = Promise.withResolvers();
  const done: string[] = [];
  const first = guard.enqueueMaintenance(() => backup.promise);
  const second = guard.enqueueMaintenance(async () => done.push('erasure'));
  await new Promise(setImmediate);
  await guard.write(() => done.push('move'));

  backup.reject(new Error('The backup failed.'));
  await expect(first).rejects.toThrow('The backup failed.');
  await second;
  expect(done).toEqual(['move', 'erasure']);
});
