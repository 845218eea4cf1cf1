<!--
@component A puzzle's grid with its numbers. It applies no rules, and only reports what was pressed.
It is as large as fits `--room-width` and `--room-height`, or else the nearest size container.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Marks } from '../../../core/puzzles/marks';
  import { AXES, heightOf, widthOf, type Line, type Puzzle } from '../../../core/puzzles/puzzle';
  import { readMarks } from '../../../core/puzzles/reading';
  import type { Cell } from '../../../core/rules/grid';
  import { translate } from '../../../locales/translate';
  import CellGrid, { type CellEvents } from '../../board/CellGrid.svelte';
  import Crosshair from '../../board/Crosshair.svelte';
  import LabelledFrame from '../../board/LabelledFrame.svelte';
  import { Drag, type Point } from './drag';
  import LineNumber from './LineNumber.svelte';
  import { cellText } from './puzzle-text';
  import PuzzleSea from './PuzzleSea.svelte';

  interface Props extends Pick<CellEvents, 'onstep'> {
    puzzle: Puzzle;
    marks: Marks;
    label?: string;
    /** The cell under the pointer or the keyboard's focus, whichever moved last. */
    cursor?: Cell | null;
    highlight?: readonly Cell[];
    /** The line whose number is lit. */
    litLine?: Line | null;
    /** A button or a finger going down, Enter or Space. `secondary` is the right button. */
    onpress?: (cell: Cell, secondary: boolean) => void;
    /** The cells that the pointer has entered since, while it is still down. */
    ondrag?: (cells: Cell[]) => void;
    /** A press on a line's number. */
    online?: (line: Line) => void;
    /** Takes the place of the number beside each line. It has one cell's room. */
    number?: Snippet<[line: Line]>;
    /** Drawn over the sea. */
    children?: Snippet;
  }

  let {
    puzzle,
    marks,
    label = translate('puzzle.grid'),
    cursor = $bindable(null),
    highlight,
    litLine,
    number,
    children,
    ...on
  }: Props = $props();

  const [columns, rows] = $derived([widthOf(puzzle), heightOf(puzzle)]);
  const reading = $derived(readMarks(puzzle, marks));
  let grid: CellGrid | null;
  let surface: HTMLElement;
  /** The pointer that is down, or was last. */
  let pointer: PointerEvent | undefined;
  let drag: Drag | undefined;
  let clickedBefore = false;

  export function focus(): void {
    grid?.showCursor();
  }

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = surface.getBoundingClientRect();
    return [((clientX - left) / width) * columns, ((clientY - top) / height) * rows];
  }

  function press(event: MouseEvent): void {
    if (cursor === null || ![0, 2].includes(event.button)) return;
    drag = new Drag(columns, rows, pointOf(event));
    on.onpress?.(cursor, event.button === 2 || event.ctrlKey);
  }

  function onpointerdown(event: PointerEvent): void {
    if (!event.isPrimary) return;
    pointer = event;
    if (event.pointerType !== 'mouse') press(event);
  }

  // Only this event counts clicks. The end of a double click that opened the screen is no press.
  function onmousedown(event: MouseEvent): void {
    clickedBefore ||= event.detail < 2;
    if (pointer?.pointerType === 'mouse' && clickedBefore) press(event);
  }

  function onpointermove(event: PointerEvent): void {
    if (!drag || event.pointerId !== pointer?.pointerId) return;
    const cells = drag.moveTo(pointOf(event));
    if (cells.length > 0) on.ondrag?.(cells);
  }

  function release(event: PointerEvent): void {
    if (event.pointerId === pointer?.pointerId) drag = undefined;
  }

  /** A click that followed a pointer's press has been reported already. */
  function onselect(cell: Cell, _repeat: boolean, tapped: boolean): void {
    if (!pointer && !tapped) on.onpress?.(cell, false);
    // A tap's click can come after the next touch has begun.
    if (!tapped || !drag) pointer = drag = undefined;
  }
</script>

<svelte:window
  {onpointermove}
  onpointerup={release}
  onpointercancel={release}
  onblur={() => (drag = undefined)}
/>

<!-- Without this role, Orca opens a puzzle in browse mode, where it keeps the letter keys for itself. -->
<div
  class="board"
  role="application"
  aria-label={label}
  style:--columns={columns}
  style:--rows={rows}
>
  <LabelledFrame rules={{ size: columns, letters: 'rows' }} {rows} lit={cursor}>
    <PuzzleSea {puzzle} {marks} {highlight} />
    {#if cursor !== null}<Crosshair size={columns} {rows} cell={cursor} sight={false} />{/if}
    {@render children?.()}
    <div
      bind:this={surface}
      class="surface"
      role="presentation"
      {onpointerdown}
      {onmousedown}
      onkeydowncapture={({ key }: KeyboardEvent) =>
        ['Enter', ' '].includes(key) && (pointer = undefined)}
    >
      <CellGrid
        bind:this={grid}
        bind:cursor
        {label}
        {columns}
        {rows}
        describe={(cell) => cellText(puzzle, reading, cell)}
        draggable
        {onselect}
        onstep={on.onstep}
      />
    </div>
  </LabelledFrame>
  {#each AXES as axis (axis)}
    <div class="numbers {axis}s">
      {#each reading.lines.filter((line) => line.axis === axis) as line (line.index)}
        {#if number}
          {@render number(line)}
        {:else}
          <LineNumber
            {line}
            lit={litLine?.axis === axis && litLine.index === line.index}
            onclick={() => on.online?.(line)}
          />
        {/if}
      {/each}
    </div>
  {/each}
</div>

<style>
  .board {
    /* What LabelledFrame takes before the sea, and on both sides together. */
    --before: 1.65rem;
    --frame: 1.9rem;
    --cell: min(
      (var(--room-width, 100cqw) - var(--frame)) / (var(--columns) + 1),
      (var(--room-height, 100cqh) - var(--frame)) / (var(--rows) + 1),
      5.5rem
    );

    display: grid;
    grid-template: auto var(--cell) / calc(var(--cell) * var(--columns) + var(--frame)) var(--cell);
    width: fit-content;
  }

  .surface {
    position: absolute;
    inset: 0;
  }

  .numbers {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-rows: minmax(0, 1fr);
    font-size: calc(0.3rem + var(--cell) * 0.4);
  }

  .rows {
    padding-block: var(--before) calc(var(--frame) - var(--before));
  }

  .columns {
    grid-auto-flow: column;
    padding-inline: var(--before) calc(var(--frame) - var(--before));
  }
</style>
