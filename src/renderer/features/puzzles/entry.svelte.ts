import type { Given } from '../../../core/puzzles/puzzle';
import { formatPuzzle, readPuzzleDraft } from '../../../core/puzzles/text';
import type { Refusal } from '../../../core/result';
import { BLANK_DRAFT, draftOf, isBlank, puzzleOf, type Draft } from './draft';

/** The grid and the text of a puzzle being entered, each following the other. */
class Entry {
  #draft = $state.raw(BLANK_DRAFT);
  /** Null while the text follows the grid. */
  #typed = $state<string | null>(null);

  /** What a press on a cell gives. */
  piece = $state<Given | null>('water');

  readonly puzzle = $derived(puzzleOf(this.#draft));

  /** Why the text cannot be read. Such text is kept until it is mended or dropped. */
  readonly unreadable = $derived.by((): Refusal | undefined => {
    const read = this.#typed?.trim() ? readPuzzleDraft(this.#typed) : undefined;
    return read?.ok === false ? read : undefined;
  });

  /** The grid was last changed by way of the text. */
  get followsText(): boolean {
    return this.#typed !== null && !this.unreadable;
  }

  get draft(): Draft {
    return this.#draft;
  }

  set draft(draft: Draft) {
    this.#draft = draft;
    if (!this.unreadable) this.dropText();
  }

  get text(): string {
    return this.#typed ?? (isBlank(this.#draft) ? '' : formatPuzzle(this.puzzle));
  }

  set text(typed: string) {
    this.#typed = typed;
    const read = readPuzzleDraft(typed);
    if (read.ok) this.#draft = draftOf(read.value);
  }

  dropText(): void {
    this.#typed = null;
  }

  clear(): void {
    const { numbers, givens } = BLANK_DRAFT;
    this.#draft = { ...this.#draft, numbers, givens };
    this.dropText();
  }
}

/** It outlives the screen, so that leaving loses nothing. */
export const entry = new Entry();
