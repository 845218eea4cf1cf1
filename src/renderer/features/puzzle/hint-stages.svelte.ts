import type { PuzzleMove } from '../../../core/puzzles/marks';
import type { PuzzleHint } from '../../../core/puzzles/steps';
import { hintPages, type HintPage, type HintPages } from './hint-pages';
import type { MarksChange, PuzzleSession } from './puzzle-session.svelte';

/** A hint's three presses: where to look, why, and the cells. */
export class HintStages {
  stage = $state<'waiting' | 'where' | 'why' | 'cells' | null>(null);
  /** Which page of the reason is shown. */
  step = $state(0);

  readonly #session: PuzzleSession;
  #hint = $state.raw<PuzzleHint | null>(null);
  /** They follow the language. */
  readonly #pages: HintPages | null;
  #played: PuzzleMove | undefined;
  #requests = 0;

  constructor(session: PuzzleSession) {
    this.#session = session;
    this.#pages = $derived(this.#hint && hintPages(session.puzzle, this.#hint));
  }

  get steps(): number {
    return this.stage === 'why' ? (this.#pages?.why.length ?? 0) : 0;
  }

  get page(): HintPage | null {
    const { stage } = this;
    if (!this.#pages || stage === null || stage === 'waiting') return null;
    return stage === 'why' ? (this.#pages.why[this.step] ?? null) : this.#pages[stage];
  }

  async press(): Promise<void> {
    const session = this.#session;
    if (this.stage === 'waiting' || session.progress.result) return;
    if (this.stage === 'where') this.stage = 'why';
    else if (this.stage === 'why' && this.#pages) {
      // A mark that is still being saved is about to drop this hint.
      if (session.planned === session.history.marks)
        session.play((this.#played = this.#pages.move));
    } else await this.#ask();
  }

  async #ask(): Promise<void> {
    const request = ++this.#requests;
    this.stage = 'waiting';
    const hint = await this.#session.hint();
    if (request !== this.#requests) return;
    this.#hint = hint;
    this.stage = hint && 'where';
    this.step = 0;
  }

  turn(by: 1 | -1): void {
    if (this.steps > 0) this.step = Math.min(Math.max(this.step + by, 0), this.steps - 1);
  }

  /** Any change of marks drops the hint, but for its own move, and those made before it was asked for. */
  follow({ move }: MarksChange): void {
    if (move === this.#played && this.stage === 'why') this.stage = 'cells';
    else if (this.stage !== 'waiting') this.drop();
  }

  drop(): void {
    this.#requests++;
    this.stage = this.#hint = null;
  }
}
