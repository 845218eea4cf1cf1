import { randomUUID } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { QUICK, type Rules } from '../../core/rules/rules';
import { customRules, playOut, seededSetup } from '../../core/testing';
import { Reviewer } from '../review/reviewer';
import { putGame } from '../store/portable-games';
import { createStores } from '../store/stores';
import { connect } from '../store/testing';
import { endingFeature } from './feature';

vi.mock('electron', () => ({ BrowserWindow: { getAllWindows: () => [] } }));
vi.mock('./admiral-processes', () => ({
  AdmiralProcesses: class {
    stop = vi.fn();
  },
}));

const players = [
  { kind: 'human', name: 'Ada' },
  { kind: 'computer', level: 'cadet' },
] as const;

test.each<[string, Rules, boolean]>([
  ['counts for the rank goes on', QUICK, true],
  ['does not count is dropped', customRules([3, 2], { size: 5 }), false],
])('once its ending is left, the review of a game that %s', async (_, rules, goesOn) => {
  const stores = createStores(connect(), vi.fn());
  const id = randomUUID();
  const game = playOut(seededSetup(rules, 1, { id, players }));
  putGame(stores.database, { game, startedAt: 1, playedAt: 2, playMs: 0, someoneElses: false });
  const reviewer = new Reviewer({
    ...stores,
    write: stores.guard.write,
    judge: async () => [{ chance: 0.5, rival: { cell: 0, chance: 1 } }],
    pick: async () => [],
    onProgress: vi.fn(),
  });
  const stopWorker = vi.fn();
  const { handlers } = endingFeature(stores, reviewer, stopWorker);
  await Promise.all([handlers.skillAndLuck({ id }), handlers.leaveEnding(undefined)]);
  expect(stores.reviews.load(id) !== undefined).toBe(goesOn);
  expect(stopWorker).toHaveBeenCalledOnce();
});
