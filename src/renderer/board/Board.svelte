<!-- @component A chart that can be pointed at. It knows no rules: it reports what was pressed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { cellName } from '../../core/rules/coordinates';
  import { columnOf, offset, rowOf, type Cell } from '../../core/rules/grid';
  import Crosshair from './Crosshair.svelte';
  import LabelledFrame from './LabelledFrame.svelte';
  import type { Picture } from './picture';

  interface Props {
    label: string;
    picture: Picture;
    /** The cell under the pointer or the keyboard's focus, whichever moved last. */
    cursor?: Cell | null;
    active?: boolean;
    /** A click, a tap, Enter or Space. `repeat` is the second click of a double-click. */
    onselect?: (cell: Cell, repeat: boolean) => void;
    /** A right-click or a long press. */
    onsecondary?: (cell: Cell) => void;
    onpress?: (cell: Cell) => void;
    onrelease?: (cell: Cell) => void;
    /** The sea, and whatever is drawn on it. */
    children: Snippet;
  }

  let { label, picture, cursor = $bindable(null), active, children, ...on }: Props = $props();

  const size = $derived(picture.rules.size);
  const lines = $derived(Array.from({ length: size }, (_, index) => index));
  const elements: HTMLElement[] = $state([]);
  let tabStop = $state(0);

  export function focus(): void {
    elements[cursor ?? tabStop]?.focus();
  }

  function step(key: string, cell: Cell): Cell | undefined {
    const column = columnOf(size, cell);
    const row = rowOf(size, cell);
    const moves: Partial<Record<string, [down: number, right: number]>> = {
      ArrowUp: [-1, 0],
      ArrowDown: [1, 0],
      ArrowLeft: [0, -1],
      ArrowRight: [0, 1],
      Home: [0, -column],
      End: [0, size - 1 - column],
      PageUp: [-row, 0],
      PageDown: [size - 1 - row, 0],
    };
    const move = moves[key];
    return move && (offset(size, cell, ...move) ?? cell);
  }

  // Keys act where the crosshair is, even if the pointer has drawn it away from the focus.
  function onkeydown(event: KeyboardEvent, focusedCell: Cell): void {
    const cell = cursor ?? focusedCell;
    const next = step(event.key, cell);
    if (next !== undefined) elements[(cursor = next)]?.focus();
    else if (event.key === 'Enter' || event.key === ' ') on.onselect?.(cell, event.repeat);
    else return;
    event.preventDefault();
  }

  function onpointerdown(event: PointerEvent, cell: Cell): void {
    // A touch is captured by the cell it began on, which would hide a drag from the others.
    elements[cell]?.releasePointerCapture(event.pointerId);
    cursor = cell;
    if (event.button === 0) on.onpress?.(cell);
  }

  function rest(): void {
    cursor = elements[tabStop]?.matches(':focus-visible') ? tabStop : null;
  }
</script>

<LabelledFrame rules={picture.rules} lit={cursor} {active}>
  {@render children()}
  {#if cursor !== null}<Crosshair {size} cell={cursor} />{/if}
  <div
    role="grid"
    tabindex="-1"
    aria-label={label}
    class={{ selectable: on.onselect, draggable: on.onpress }}
    onpointerleave={rest}
    onfocusout={({ currentTarget }) => currentTarget.matches(':hover') || (cursor = null)}
  >
    {#each lines as row (row)}
      <div role="row">
        {#each lines as column (column)}
          {const cell = $derived(row * size + column)}
          <div
            bind:this={elements[cell]}
            role="gridcell"
            tabindex={cell === tabStop ? 0 : -1}
            aria-label="{cellName(picture.rules, cell)}, {picture.squares[cell]?.description}"
            onfocus={() => (cursor = tabStop = cell)}
            onpointermove={() => (cursor = cell)}
            onpointerdown={(event) => onpointerdown(event, cell)}
            onpointerup={({ button }) => button === 0 && on.onrelease?.(cell)}
            onclick={({ detail }) => on.onselect?.(cell, detail > 1)}
            oncontextmenu={() => on.onsecondary?.(cell)}
            onkeydown={(event) => onkeydown(event, cell)}
          ></div>
        {/each}
      </div>
    {/each}
  </div>
</LabelledFrame>

<style>
  [role='grid'] {
    position: absolute;
    inset: 0;
    display: grid;
    grid-auto-rows: 1fr;
    touch-action: manipulation;
  }

  .selectable {
    cursor: crosshair;
  }

  .draggable {
    cursor: pointer;
    touch-action: none;
  }

  [role='row'] {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }

  [role='gridcell'] {
    outline-offset: -0.1rem;
  }

  .selectable [role='gridcell']:active {
    background: var(--brass-wash);
  }
</style>
