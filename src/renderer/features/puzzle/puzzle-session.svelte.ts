import type { Bridge } from '../../../contract/operations';
import type { PuzzleProgress, SavedPuzzle } from '../../../contract/puzzles';
import {
  playMove,
  replayMoves,
  type MarkHistory,
  type Marks,
  type PuzzleMove,
} from '../../../core/puzzles/marks';
import type { Puzzle } from '../../../core/puzzles/puzzle';
import { isSolved } from '../../../core/puzzles/reading';
import type { PuzzleHint } from '../../../core/puzzles/steps';
import { translate } from '../../../locales/translate';
import { Notice } from '../../ui/notice.svelte';

export type PuzzleBridge = Pick<
  Bridge,
  'markPuzzle' | 'openPuzzle' | 'puzzleHint' | 'setPuzzleClock'
>;

export interface MarksChange {
  readonly before: Marks;
  readonly after: Marks;
  /** Null if the marks were read again from the database. */
  readonly move: PuzzleMove | null;
}

/** A puzzle in play. Moves are sent one at a time, and each is shown once it is saved. */
export class PuzzleSession {
  readonly puzzle: Puzzle;
  readonly failure = new Notice();
  /** What is saved, and so shown. */
  history: MarkHistory;
  progress: PuzzleProgress;
  running = $state(false);

  readonly #id: string;
  readonly #bridge: PuzzleBridge;
  readonly #onchange: (change: MarksChange) => void;
  #planned: MarkHistory;
  #revision: number;
  #queue: Promise<unknown> = Promise.resolve();
  /** A failed move takes with it those that were planned on top of it. */
  #failures = 0;

  constructor(saved: SavedPuzzle, bridge: PuzzleBridge, onchange: (change: MarksChange) => void) {
    this.puzzle = saved.puzzle;
    this.#planned = replayMoves(saved.puzzle, saved.moves);
    this.history = $state.raw(this.#planned);
    this.progress = $state.raw(saved);
    this.#id = saved.id;
    this.#revision = saved.moves.length;
    this.#bridge = bridge;
    this.#onchange = onchange;
  }

  /** The marks once every waiting move is saved, which is what the next press acts on. */
  get planned(): Marks {
    return this.#planned.marks;
  }

  #inTurn(job: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(job);
    this.#queue = Promise.allSettled([done]);
    return done;
  }

  /** False if the move would change nothing, or comes after the one that solves the puzzle. */
  play(move: PuzzleMove): boolean {
    const next = playMove(this.puzzle, this.#planned, move);
    if (next === this.#planned || isSolved(this.puzzle, this.planned)) return false;
    this.#planned = next;
    const failures = this.#failures;
    void this.#inTurn(async () => {
      if (failures === this.#failures) await this.#save(move, next);
    });
    return true;
  }

  async #save(move: PuzzleMove, next: MarkHistory): Promise<void> {
    const id = this.#id;
    const saved = await this.#bridge.markPuzzle({ id, revision: this.#revision, move });
    if (saved.ok) {
      this.#revision++;
      this.failure.clear();
      this.#show(next, saved.value, move);
      return;
    }
    this.failure.unwrap(saved);
    if (saved.code === 'stale-request' || saved.code === 'puzzle-solved') await this.#reopen();
    this.#failures++;
    this.#planned = this.history;
  }

  /** The stored puzzle has changed under the page, as it can in an import. */
  async #reopen(): Promise<void> {
    const stored = this.failure.unwrap(await this.#bridge.openPuzzle({ id: this.#id }));
    if (!stored) return;
    this.failure.showFailure(translate('puzzle.not-saved'));
    this.#revision = stored.moves.length;
    this.#show(replayMoves(this.puzzle, stored.moves), stored, null);
  }

  #show(history: MarkHistory, progress: PuzzleProgress, move: PuzzleMove | null): void {
    const before = this.history.marks;
    this.history = history;
    this.progress = progress;
    this.#onchange({ before, after: history.marks, move });
  }

  /** For the marks after every waiting move. Play goes on meanwhile, and then there is none. */
  async hint(): Promise<PuzzleHint | null> {
    const asked = this.#planned;
    await this.#queue;
    if (this.#planned !== asked || this.progress.result) return null;
    const reply = await this.#bridge.puzzleHint({ id: this.#id });
    const found = this.#planned === asked ? this.failure.unwrap(reply) : undefined;
    if (!found) return null;
    this.progress = found;
    return found.hint;
  }

  setClock(running: boolean): Promise<void> {
    return this.#inTurn(async () => {
      const reply = await this.#bridge.setPuzzleClock({ id: this.#id, running });
      this.progress = this.failure.unwrap(reply) ?? this.progress;
      this.running = running;
    });
  }
}
