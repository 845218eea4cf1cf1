import { tick } from 'svelte';

/** Performs a key's default action, which the browser omits for a synthetic event. */
function performDefault(target: Element, { key }: KeyboardEvent): void {
  if (key === 'Escape') {
    target.closest('dialog')?.close();
  } else if (target instanceof HTMLButtonElement) {
    if (key === 'Enter' || key === ' ') target.click();
  } else if (target instanceof HTMLInputElement && target.type === 'text') {
    if (key === 'Enter') target.form?.requestSubmit();
    else if (key.length === 1 || key === 'Backspace') edit(target, key);
  }
}

function edit(box: HTMLInputElement, key: string): void {
  const [start, end] = [box.selectionStart ?? 0, box.selectionEnd ?? 0];
  if (key !== 'Backspace') box.setRangeText(key, start, end, 'end');
  else box.setRangeText('', start === end ? Math.max(0, start - 1) : start, end, 'end');
  box.dispatchEvent(new InputEvent('input', { bubbles: true, data: key }));
}

/** Gives a key to whatever has the focus now. */
function replay(pressed: KeyboardEvent): void {
  const focus = (): Element => document.activeElement ?? document.body;
  const again = new KeyboardEvent('keydown', pressed);
  // A handler may move the focus, as to the coordinate box, and the key follows it.
  if (focus().dispatchEvent(again)) performDefault(focus(), again);
}

/** Blocks input while the next screen loads, and then replays the keys that were pressed. */
export class InputBuffer {
  #holding = false;
  readonly #keys: KeyboardEvent[] = [];

  /** Must run before any screen's handler. */
  onkeydown(event: KeyboardEvent): void {
    if (!this.#holding) return;
    // The native menu's accelerators work on any screen.
    if (event.ctrlKey || event.metaKey || /^F\d/.test(event.key)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) this.#keys.push(event);
  }

  async set(holding: boolean): Promise<void> {
    this.#holding = holding;
    document.body.style.pointerEvents = holding ? 'none' : '';
    // A key may itself lead to a screen that has to be loaded, and the rest then wait for that.
    while (this.#keys.length > 0) {
      await tick();
      const key = this.#holding ? undefined : this.#keys.shift();
      if (!key) return;
      replay(key);
    }
  }
}
