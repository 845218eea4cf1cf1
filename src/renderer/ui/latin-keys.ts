// Cells and codes are Latin in every language. These let any layout or input method type them.
import type { Attachment } from 'svelte/attachments';

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

/** What a US keyboard has in the place of a key, if that can be part of a cell or a code. */
const usKey = (code: string): string | undefined =>
  ({ Comma: ',', Minus: '-' })[code] ?? /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1];

/**
 * The Latin letter or digit of a press. A Latin layout keeps its own letters, wherever it has them,
 * and a key of the number row is its digit even where that takes Shift, as in France.
 */
export function latinKey({ key, code, shiftKey }: Press): string {
  const foreign = key === 'Process' || /^[^\p{ASCII}\p{Script=Latin}]+$/u.test(key);
  const numberRow = code.startsWith('Digit') && !shiftKey && /^\D$/.test(key);
  return (foreign || numberRow ? usKey(code) : undefined) ?? key;
}

const fold = (text: string): string => text.toLowerCase().replaceAll('’', "'").trimStart();

/** Rewrites what is typed into one box, leaving `words` in their own alphabet. */
export class LatinTyping {
  /** For each character that was rewritten, what the layout gave. */
  readonly #originals = new Map<string, string>();
  readonly #words: string[];
  #dashAsDigit = false;

  constructor(words: readonly string[]) {
    this.#words = words.map(fold);
  }

  /** The text up to the caret after a press. A word shows as itself from its second letter on. */
  afterPress(before: string, press: Press): string {
    // A French keyboard's dash is its 6 without Shift. It is a dash after a code's group, or before a true digit.
    const isDash = press.key === '-' && /(?<![a-z\d])[a-z\d]{4}$/i.test(before);
    if (this.#dashAsDigit && /\d/.test(press.key)) before = before.replace(/6$/, '-');
    const latin = isDash ? '-' : latinKey(press);
    this.#dashAsDigit = press.key === '-' && latin !== '-';
    if (latin !== press.key) this.#originals.set(latin, press.key);
    const text = before + latin;
    for (const { index } of text.matchAll(/\p{L}+|\d+/gu)) {
      const start = Array.from(before.slice(index), (it) => this.#originals.get(it) ?? it);
      const typed = start.join('') + press.key;
      const begins = (word: string): boolean =>
        start.length > 0 ? word.startsWith(fold(typed)) : word === fold(typed);
      if (this.#words.some(begins)) return text.slice(0, index) + typed;
    }
    return text;
  }

  /** What an input method's text should be. In pinyin, for one, D and 5 choose the fifth character. */
  afterComposing(composed: string, presses: readonly Press[]): string {
    const isWord = this.#words.some((word) => /\P{ASCII}/u.test(word) && composed.includes(word));
    if (isWord || !/(?![\p{Script=Latin}ー])\p{L}/u.test(composed)) return composed;
    // A digit ends a Korean syllable, and is then typed in its own right.
    const kept = /\p{Script=Hangul}/u.test(composed) ? /^[a-z]$/i : /^[a-z\d,-]$/i;
    const keys: string[] = [];
    for (const press of presses) {
      if (press.code === 'Backspace') keys.pop();
      else if (kept.test(latinKey(press))) keys.push(latinKey(press));
    }
    return keys.join('') || composed;
  }
}

/** For a text box: each pressed key shows at once as its Latin letter. Pasted text is left as it is. */
export const latinInput =
  (words: readonly string[] = []): Attachment<HTMLInputElement> =>
  (box) => {
    const typing = new LatinTyping(words);
    /** The latest press, or all those of a composition. */
    let presses: KeyboardEvent[] = [];

    function rewrite(typed: string, rewritten: (before: string) => string): void {
      const caret = box.selectionStart ?? 0;
      if (!box.value.endsWith(typed, caret)) return;
      const text = rewritten(box.value.slice(0, caret - typed.length));
      if (text === box.value.slice(0, caret)) return;
      box.setRangeText(text, 0, caret, 'end');
      box.dispatchEvent(new InputEvent('input', { bubbles: true }));
    }

    function onkeydown(event: KeyboardEvent): void {
      presses = event.isComposing ? [...presses, event] : [event];
    }

    function oninput({ data, isComposing }: InputEvent): void {
      const press = presses.at(-1);
      if (isComposing || press?.key !== data || press.getModifierState('AltGraph')) return;
      rewrite(data, (before) => typing.afterPress(before, press));
    }

    function oncompositionend({ data }: CompositionEvent): void {
      rewrite(data, (before) => before + typing.afterComposing(data, presses));
      presses = [];
    }

    const watch = new AbortController();
    const { signal } = watch;
    // The press that brings the focus to the box is made outside it.
    window.addEventListener('keydown', onkeydown, { signal, capture: true });
    box.addEventListener('input', oninput, { signal });
    box.addEventListener('compositionend', oncompositionend, { signal });
    return () => watch.abort();
  };
