import { expect, onTestFinished, test, vi } from 'vitest';

test('a message stays long enough to be fetched, unless a dialog covers it', async () => {
  let shown = '';
  const replaceChildren = (line) => (shown = line?.textContent.trim() ?? '');
  let toggle;
  vi.useFakeTimers();
  vi.stubGlobal('HTMLDialogElement', Object);
  vi.stubGlobal('document', {
    body: { append: (child) => (child.parentElement = document.body) },
    createElement: () => ({ replaceChildren }),
    addEventListener: (_, listener) => (toggle = listener),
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
  vi.advanceTimersByTime(3000);
  expect(shown).toBe('Victory.');
  toggle({ target: {} });
  expect(shown).toBe('');
});
