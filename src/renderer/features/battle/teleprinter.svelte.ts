import type { AnimationTimer } from './animation-timer';
import type { LogEntry, Ticker } from './log/entries';

const LETTER_MS = 25;

/** The line under a board, while the move that it tells of is being animated. */
export class Teleprinter {
  ticker = $state.raw<Ticker | null>(null);

  show(entry: LogEntry): void {
    this.ticker = { entry, typed: 1 };
  }

  async type(timer: AnimationTimer, entry: LogEntry): Promise<void> {
    const previous = this.ticker?.entry;
    await timer.run('type', LETTER_MS, (typed) => (this.ticker = { entry, previous, typed }));
    this.show(entry);
    await timer.wait('pause');
  }
}
