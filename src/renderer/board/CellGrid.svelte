<!-- @component The unseen cells that lie over a sea, for the pointer, the keyboard and screen readers. -->
<script lang="ts" module>
  import type { Cell } from '../../core/rules/grid';

  export interface CellEvents {
    /** A click, a tap, Enter or Space. `repeat` is the second click of a double-click. */
    onselect?: (cell: Cell, repeat: boolean, tapped: boolean) => void;
    /** A right-click or a long press. */
    onsecondary?: (cell: Cell) => void;
    onpress?: (cell: Cell) => void;
    onrelease?: (cell: Cell) => void;
    /** A key has moved the cursor. */
    onstep?: (from: Cell, to: Cell, event: KeyboardEvent) => void;
  }
</script>

<script lang="ts">
  import { commandFor } from '../../contract/commands';
  import { columnOf, rowOf } from '../../core/rules/grid';

  interface Props extends CellEvents {
    label: string;
    columns: number;
    rows: number;
    /** A cell's name. */
    describe: (cell: Cell) => string;
    /** The cell under the pointer or the keyboard's focus, whichever moved last. */
    cursor: Cell | null;
    /** A finger on it does not scroll the page. */
    draggable: boolean;
  }

  let { label, columns, rows, describe, cursor = $bindable(), draggable, ...on }: Props = $props();

  /** Null once the board has gone, as it can during the press that skips an animation. */
  let grid: HTMLElement | null;
  let lastFocused = $state(0);
  /** The grid may have shrunk since. */
  const tabStop = $derived(Math.min(lastFocused, columns * rows - 1));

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

  /** As `focus`, and shows the cursor even if its cell had the focus already. */
  export function showCursor(): void {
    cursor ??= tabStop;
    focus();
  }

  function step(key: string, cell: Cell): Cell | undefined {
    const column = columnOf(columns, cell);
    const row = rowOf(columns, cell);
    const targets: Partial<Record<string, [row: number, column: number]>> = {
      ArrowUp: [Math.max(row - 1, 0), column],
      ArrowDown: [Math.min(row + 1, rows - 1), column],
      ArrowLeft: [row, Math.max(column - 1, 0)],
      ArrowRight: [row, Math.min(column + 1, columns - 1)],
      Home: [row, 0],
      End: [row, columns - 1],
      PageUp: [0, column],
      PageDown: [rows - 1, column],
    };
    const target = targets[key];
    return target && target[0] * columns + target[1];
  }

  // Keys act where the crosshair is, even if the pointer has drawn it away from the focus.
  function onkeydown(focusedCell: Cell, event: KeyboardEvent): void {
    if (event.defaultPrevented) return;
    const cell = cursor ?? focusedCell;
    const next = step(event.key, cell);
    if (next !== undefined) {
      elementOf((cursor = next))?.focus();
      on.onstep?.(cell, next, event);
    } else if (commandFor('board', event.key) === 'choose-cell') on.onselect?.(cell, false, false);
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

<div
  bind:this={grid}
  role="grid"
  tabindex="-1"
  aria-label={label}
  class={{ selectable: on.onselect, draggable }}
  onfocusin={onCell((cell) => (cursor = lastFocused = cell))}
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
  {#each { length: rows }, row (row)}
    <div role="row">
      {#each { length: columns }, column (column)}
        {const cell = $derived(row * columns + column)}
        <div
          data-cell={cell}
          role="gridcell"
          tabindex={cell === tabStop ? 0 : -1}
          aria-label={describe(cell)}
        ></div>
      {/each}
    </div>
  {/each}
</div>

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
