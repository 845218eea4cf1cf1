<!-- @component A board that can be pointed at. It applies no rules, and only reports what was pressed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Cell } from '../../core/rules/grid';
  import CellGrid, { type CellEvents } from './CellGrid.svelte';
  import Crosshair from './Crosshair.svelte';
  import LabelledFrame from './LabelledFrame.svelte';
  import { describeCell } from './labels';
  import type { Picture } from './picture';

  interface Props extends CellEvents {
    label: string;
    picture: Picture;
    /** The cell under the pointer or the keyboard's focus, whichever moved last. */
    cursor?: Cell | null;
    /** Said after the name of that cell. */
    cursorNote?: string | null;
    active?: boolean;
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
  let grid: CellGrid | null;

  export function focus(): void {
    grid?.focus();
  }
</script>

<LabelledFrame rules={picture.rules} lit={cursor} {active}>
  {@render children()}
  {#if cursor !== null}<Crosshair
      {size}
      cell={cursor}
      sight={Boolean(on.onselect) && !on.onpress}
    />{/if}
  <CellGrid
    bind:this={grid}
    bind:cursor
    {label}
    columns={size}
    rows={size}
    describe={(cell) => describeCell(picture, cell, cell === cursor ? cursorNote : null)}
    draggable={Boolean(on.onpress)}
    {...on}
  />
</LabelledFrame>
