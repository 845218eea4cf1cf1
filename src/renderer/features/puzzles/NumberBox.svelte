<!-- @component The box for a line's number. Typing runs on from it into the boxes that follow. -->
<script lang="ts">
  import { flushSync } from 'svelte';
  import { lineLabel } from '../../../core/puzzles/labels';
  import type { Line } from '../../../core/puzzles/puzzle';
  import { translate } from '../../../locales/translate';
  import { latinInput } from '../../ui/latin-keys';
  import { boxOf, lineAfter, typeNumbers } from './draft';
  import { entry } from './entry.svelte';

  interface Props {
    line: Line;
    /** The id of the sentence that says what is wrong with this number. */
    problem?: string;
    /** The id of the sentence that says how to type. */
    help: string;
  }

  const { line, problem, help }: Props = $props();
  const typed = $derived(entry.draft.numbers[line.axis][line.index] ?? '');
  let box: HTMLInputElement;

  const STEPS: Partial<Record<string, number>> = {
    ArrowDown: 1,
    ArrowRight: 1,
    Enter: 1,
    ArrowUp: -1,
    ArrowLeft: -1,
  };

  function goTo(to: Line | undefined, replacing: boolean): void {
    const next = to && document.getElementById(boxOf(to));
    if (!(next instanceof HTMLInputElement)) return;
    next.focus();
    next.setSelectionRange(replacing ? 0 : next.value.length, next.value.length);
  }

  function take(): void {
    const typing = typeNumbers(entry.draft, line, box.value);
    entry.draft = typing.draft;
    flushSync();
    box.value = typed;
    if (document.activeElement === box) goTo(typing.line, typing.replacing);
  }

  function onkeydown(event: KeyboardEvent): void {
    // Elsewhere it opens the list of shortcuts.
    if (event.key === '?') event.stopPropagation();
    const step = event.key === 'Backspace' && typed === '' ? -1 : STEPS[event.key];
    if (!step || event.isComposing) return;
    event.preventDefault();
    goTo(lineAfter(entry.draft, line, step), true);
  }
</script>

<input
  bind:this={box}
  id={boxOf(line)}
  type="text"
  inputmode="numeric"
  autocomplete="off"
  value={typed}
  aria-label={translate('puzzles.number-of', { axis: line.axis, line: lineLabel(line) })}
  aria-invalid={problem !== undefined}
  aria-describedby={problem ?? (line.index === 0 ? help : undefined)}
  oninput={(event) => (event instanceof InputEvent && event.isComposing) || take()}
  oncompositionend={take}
  onfocus={() => box.select()}
  onclick={() => box.select()}
  {onkeydown}
  {@attach latinInput()}
/>

<style>
  input[type='text'] {
    width: calc(100% - 0.16em);
    height: calc(100% - 0.16em);
    min-height: 0;
    margin: 0.08em;
    padding: 0;
    border-radius: 0.2em;
    font-weight: 600;
    text-align: center;
  }

  input[aria-invalid='true'] {
    border: max(2px, 0.08em) dashed var(--bad);
    color: var(--bad);
  }
</style>
