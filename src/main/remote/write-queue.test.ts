import { expect, onTestFinished, test, vi } from 'vitest';
import { refuse } from '../../core/result';
import { WriteQueue } from './write-queue';

const FULL = refuse('storage-fault', { fault: 'full' });
const DAMAGED = refuse('storage-fault', { fault: 'damaged' });
const BUG = refuse('failure', { detail: 'TypeError' });

test.each([
  ['a full disk is waited out, and reported once', [FULL, FULL], 1, true],
  ['damage gives up', [DAMAGED], 1, false],
  ['a bug gives up', [BUG], 1, false],
  ['a bug behind a full disk gives up', [FULL, BUG], 2, false],
])('%s', async (_, refusals, reports, passes) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [job, onGiveUp] = [vi.fn(), vi.fn()];
  for (const cause of refusals)
    job.mockImplementationOnce(() => {
      throw new Error(cause.code, { cause });
    });
  const report = vi.fn(({ cause }) => cause);
  const queue = new WriteQueue({ write: async (action) => action(), report }, vi.fn(), onGiveUp);
  await queue.add(job);
  await vi.runAllTimersAsync();
  expect(job).toHaveBeenCalledTimes(refusals.length + Number(passes));
  expect(report).toHaveBeenCalledTimes(reports);
  expect(onGiveUp).toHaveBeenCalledTimes(Number(!passes));
  expect([queue.length, queue.trouble]).toEqual([0, null]);
});
