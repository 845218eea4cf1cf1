import { MAX_UNREAD_TEXT } from '../../../contract/settings';
import type { Given } from '../../../core/puzzles/puzzle';
import { formatPuzzle, readPuzzleDraft } from '../../../core/puzzles/text';
import type { Refusal } from '../../../core/result';
import { api } from '../../app/api';
import { settings } from '../../app/settings.svelte';
import { BLANK_DRAFT, draftOf, isBlank, puzzleOf, type Draft } from './draft';

/** The grid and the text of a puzzle being entered, each following the other. */
class Entry {
  #draft = $state.raw(settings.current.puzzleEntry?.draft ?? BLANK_DRAFT);
  /** Null while the text follows the grid. */
  #typed = $state(settings.current.puzzleEntry?.unread ?? null);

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
    if (!this.unreadable) this.#typed = null;
    this.#store();
  }

  get text(): string {
    return this.#typed ?? (isBlank(this.#draft) ? '' : formatPuzzle(this.puzzle));
  }

  set text(typed: string) {
    this.#typed = typed;
    const read = readPuzzleDraft(typed);
    if (read.ok) this.#draft = draftOf(read.value);
    this.#store();
  }

  dropText(): void {
    this.#typed = null;
    this.#store();
  }

  clear(): void {
    const { numbers, givens } = BLANK_DRAFT;
    this.#draft = { ...this.#draft, numbers, givens };
    this.dropText();
  }

  /** Once it is saved as a puzzle, the next launch need not show it here. */
  release(): void {
    void api.changeSettings({ puzzleEntry: null });
  }

  /** A failure is ignored: the entry stays in memory, and playing it will report the fault. */
  #store(): void {
    const unread = this.unreadable ? this.text.slice(0, MAX_UNREAD_TEXT) : null;
    void api.changeSettings({ puzzleEntry: { draft: this.#draft, unread } });
  }
}

/** It outlives the screen and the app, so that leaving loses nothing. */
export const entry = new Entry();
