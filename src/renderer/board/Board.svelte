<!-- @component A board that can be pointed at. It applies no rules, and only reports what was pressed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { commandFor } from '../../contract/commands';
  import { columnOf, offset, rowOf, type Cell } from '../../core/rules/grid';
  import Crosshair from './Crosshair.svelte';
  import LabelledFrame from './LabelledFrame.svelte';
  import { describeCell } from './labels';
  import type { Picture } from './picture';

  interface Props {
    label: string;
    picture: Picture;
    /** The cell under the pointer or the keyboard's focus, whichever moved last. */
    cursor?: Cell | null;
    /** Said after the name of that cell. */
    cursorNote?: string | null;
    active?: boolean;
    /** A click, a tap, Enter or Space. `repeat` is the second click of a double-click. */
    onselect?: (cell: Cell, repeat: boolean, tapped: boolean) => void;
    /** A right-click or a long press. */
    onsecondary?: (cell: Cell) => void;
    onpress?: (cell: Cell) => void;
    onrelease?: (cell: Cell) => void;
    /** The sea, and whatever is drawn on it. */
    children: Snippet;
  }

  let {
    label,
    picture,
    cursor = $bindable(null),
    cursorNote,
    active,
    children,
    ...on
  }: Props = $props();

  const size = $derived(picture.rules.size);
  const lines = $derived(Array.from({ length: size }, (_, index) => index));
  /** Null once the board has gone, as it can during the press that skips an animation. */
  let grid: HTMLElement | null;
  let tabStop = $state(0);

  const elementOf = (cell: Cell): HTMLElement | null | undefined =>
    grid?.querySelector(`[data-cell="${cell}"]`);

  /** One listener on the grid serves all its cells. */
  const onCell =
    <Kind extends Event>(handle: (cell: Cell, event: Kind) => unknown) =>
    (event: Kind): void => {
      const cell = event.target instanceof HTMLElement ? event.target.dataset.cell : undefined;
      if (cell !== undefined) handle(Number(cell), event);
    };

  export function focus(): void {
    elementOf(cursor ?? tabStop)?.focus();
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
  function onkeydown(focusedCell: Cell, event: KeyboardEvent): void {
    if (event.defaultPrevented) return;
    const cell = cursor ?? focusedCell;
    const next = step(event.key, cell);
    if (next !== undefined) elementOf((cursor = next))?.focus();
    else if (commandFor('board', event.key) === 'choose-cell') on.onselect?.(cell, false, false);
    else return;
    event.preventDefault();
  }

  function onpointerdown(cell: Cell, event: PointerEvent): void {
    // A touch is captured by the cell it began on, which would hide a drag from the others.
    elementOf(cell)?.releasePointerCapture(event.pointerId);
    cursor = cell;
    if (event.button === 0) on.onpress?.(cell);
  }

  function onclick(cell: Cell, event: MouseEvent): void {
    const tapped = event instanceof PointerEvent && ['touch', 'pen'].includes(event.pointerType);
    on.onselect?.(cell, event.detail > 1, tapped);
  }

  // The first click of a double click may have moved the focus, as answering a drill does.
  function keepFocusOnRepeat(event: MouseEvent): void {
    if (event.detail > 1) event.preventDefault();
  }

  function rest(): void {
    cursor = elementOf(tabStop)?.matches(':focus-visible') ? tabStop : null;
  }
</script>

<LabelledFrame rules={picture.rules} lit={cursor} {active}>
  {@render children()}
  {#if cursor !== null}<Crosshair
      {size}
      cell={cursor}
      sight={Boolean(on.onselect) && !on.onpress}
    />{/if}
  <div
    bind:this={grid}
    role="grid"
    tabindex="-1"
    aria-label={label}
    class={{ selectable: on.onselect, draggable: on.onpress }}
    onfocusin={onCell((cell) => (cursor = tabStop = cell))}
    onpointermove={onCell((cell) => (cursor = cell))}
    onpointerdown={onCell(onpointerdown)}
    onmousedown={keepFocusOnRepeat}
    onpointerup={onCell((cell, { button }: PointerEvent) => button === 0 && on.onrelease?.(cell))}
    onclick={onCell(onclick)}
    oncontextmenu={onCell((cell) => on.onsecondary?.(cell))}
    onkeydown={onCell(onkeydown)}
    onpointerleave={rest}
    onfocusout={({ currentTarget }) => currentTarget.matches(':hover') || (cursor = null)}
  >
    {#each lines as row (row)}
      <div role="row">
        {#each lines as column (column)}
          {const cell = $derived(row * size + column)}
          <div
            data-cell={cell}
            role="gridcell"
            tabindex={cell === tabStop ? 0 : -1}
            aria-label={describeCell(picture, cell, cell === cursor ? cursorNote : null)}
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
