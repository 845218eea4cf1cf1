import { clearLine, cursorTo } from 'node:readline';

/** How often a report may be shown, in milliseconds. A log keeps each one, so it gets fewer. */
const PAUSE = process.stderr.isTTY ? 100 : 3000;

/**
 * Gives `work` a line of stderr on which to report.
 * @template T
 * @param {(report: (text: string) => void) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withProgress(work) {
  const { stderr } = process;
  let shownAt = -Infinity;
  /** @type {(text: string) => void} */
  const rewrite = (text) => {
    cursorTo(stderr, 0);
    stderr.write(text);
    clearLine(stderr, 1);
  };
  try {
    return await work((text) => {
      if (performance.now() - shownAt < PAUSE) return;
      shownAt = performance.now();
      if (stderr.isTTY) rewrite(`  ${text}`);
      else stderr.write(`  ${text}\n`);
    });
  } finally {
    if (stderr.isTTY) rewrite('');
  }
}

/**
 * Counts the seconds of a step that tells nothing of its own progress.
 * @template T
 * @param {string} doing
 * @param {Promise<T>} step
 * @returns {Promise<T>}
 */
export function withClock(doing, step) {
  return withProgress((report) => {
    let seconds = 0;
    const clock = setInterval(() => report(`${doing}: ${++seconds} s`), 1000);
    return step.finally(() => clearInterval(clock));
  });
}
