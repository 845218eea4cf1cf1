/** Long enough for a reply at Instant speed to join its shot, and for a change of focus to go first. */
const BATCH_MS = 150;
/** A reader fetches a message some time after it appears, and loses one that has been replaced. */
const STAY_MS = 600;
/** On a busy computer, a reader can fall seconds behind when a whole screen changes. */
const KEEP_MS = 5000;

const region = Object.assign(document.createElement('div'), { className: 'unseen announcer' });
region.ariaLive = 'polite';

// A reader would say again whatever is still here when a dialog closes.
document.addEventListener(
  'beforetoggle',
  ({ target }) => target instanceof HTMLDialogElement && region.replaceChildren(),
  { capture: true },
);

let waiting: string[] = [];
let flushes = 0;
let flushedAt = -Infinity;
let timer: ReturnType<typeof setTimeout> | undefined;

function flush(): void {
  // Orca passes over a message that is the same as the last, however long ago that was.
  const textContent = waiting.join(' ') + '\u00a0'.repeat(flushes++ % 2);
  region.replaceChildren(Object.assign(document.createElement('p'), { textContent }));
  waiting = [];
  flushedAt = performance.now();
  timer = setTimeout(() => region.replaceChildren(), KEEP_MS);
}

/** Has a screen reader say `text`. Messages close together are joined, as readers would reorder them. */
export function announce(text: string): void {
  if (text === '') return;
  // Behind an open dialog, the page is silent.
  const host = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  if (region.parentElement !== host) {
    region.replaceChildren();
    host.append(region);
  }
  if (waiting.at(-1) === text || waiting.push(text) > 1) return;
  clearTimeout(timer);
  timer = setTimeout(flush, Math.max(BATCH_MS, flushedAt + STAY_MS - performance.now()));
}
