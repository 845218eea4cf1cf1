import { expect, onTestFinished, test, vi } from 'vitest';

test('a message stays long enough to be fetched, though another follows at once', async () => {
  let shown = '';
  const replaceChildren = (line) => (shown = line?.textContent.trim() ?? '');
  vi.useFakeTimers();
  vi.stubGlobal('document', {
    body: { append: (child) => (child.parentElement = document.body) },
    createElement: () => ({ replaceChildren }),
    querySelectorAll: () => [],
  });
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const { announce } = await import('./announcer');

  announce('Sunk.');
  vi.advanceTimersByTime(160);
  announce('Victory.');
  vi.advanceTimersByTime(500);
  expect(shown).toBe('Sunk.');
  vi.advanceTimersByTime(100);
  expect(shown).toBe('Victory.');
});
