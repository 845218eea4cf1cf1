import { dialog } from 'electron';
import { expect, it, onTestFinished, vi } from 'vitest';
import { offerRemedies } from './dialogs';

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
