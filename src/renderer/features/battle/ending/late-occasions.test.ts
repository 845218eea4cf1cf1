import { beforeEach, expect, test, vi } from 'vitest';
import { ok } from '../../../../core/result';
import { playSound } from '../../../app/sound';
import { settle } from '../../../app/testing';
import { toast } from '../../../ui/notice.svelte';
import { expectOccasions, takeUncelebrated } from './celebrations';
import { EndingStats } from './ending-stats.svelte';
import { celebrateLate } from './late-occasions';

vi.mock('../../../app/sound', () => ({ playSound: vi.fn() }));

beforeEach(() => {
  toast.clear();
  vi.mocked(playSound).mockClear();
});

/** A first win that brings a promotion, once `finishReview` is called. */
function arrange(id: string) {
  const review = Promise.withResolvers();
  const earned = [{ id, kind: 'first-win', level: 'cadet', wonBefore: false }];
  const view = { id, mode: 'solo', outcome: null };
  const stats = new EndingStats(view, {
    serviceRecord: async () => ok({}),
    occasions: async () => ok([...earned]),
    skillAndLuck: () => review.promise.then(() => ok({ accuracy: 1, luck: 0 })),
    rankAfter: () => review.promise.then(() => ok({ counts: true })),
    leaveEnding: vi.fn(),
  });
  expectOccasions(view);
  function finishReview(): Promise<void> {
    earned.push({ id, kind: 'rank', level: 'captain' });
    review.resolve(null);
    return settle();
  }
  return { stats, finishReview };
}

const PROMOTION = 'New rank: Captain. Higher than any that you held before.';

test('a promotion that comes after its ending was left is told once, and alone', async () => {
  const { stats, finishReview } = arrange('left');
  void stats.load();
  await settle();
  expect(takeUncelebrated(stats.occasions)).toHaveLength(1);
  stats.close();
  void celebrateLate(stats);
  await settle();
  expect(toast.current).toBeNull();
  await finishReview();
  await celebrateLate(stats);
  expect(toast.current?.text).toBe(PROMOTION);
  expect(playSound).toHaveBeenCalledExactlyOnceWith('promotion');
});

test('a game left during its last shot has all that it earned told', async () => {
  const { stats, finishReview } = arrange('hurried');
  void celebrateLate(stats);
  await finishReview();
  expect(toast.current?.text).toContain('You beat Cadet');
  expect(toast.current?.text).toContain(PROMOTION);
});

test('what the card has celebrated is not told again', async () => {
  const { stats, finishReview } = arrange('stayed');
  await Promise.all([stats.load(), finishReview()]);
  expect(takeUncelebrated(stats.occasions)).toHaveLength(2);
  stats.close();
  await celebrateLate(stats);
  expect(toast.current).toBeNull();
  expect(playSound).not.toHaveBeenCalled();
});
