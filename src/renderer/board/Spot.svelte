<!-- @component Puts its content on a cell of the sea, or along a ship's run of cells. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { columnOf, rowOf, type Cell, type Direction } from '../../core/rules/grid';

  interface Props {
    size: number;
    cell: Cell;
    direction?: Direction;
    length?: number;
    /** The timing token to glide by when the cell changes. */
    glide?: '--quick' | '--beat-glide';
    children: Snippet;
  }

  const { size, cell, direction = 'across', length = 1, glide, children }: Props = $props();

  const transform = $derived(
    `translate(${(columnOf(size, cell) * 100) / length}%, ${rowOf(size, cell) * 100}%)` +
      ` rotate(${direction === 'down' && length > 1 ? 90 : 0}deg)`,
  );
</script>

<div
  style:width="{(length * 100) / size}%"
  style:height="{100 / size}%"
  style:transform
  style:transform-origin="{50 / length}% 50%"
  style:transition={glide && `transform var(${glide}) var(--ease-out)`}
>
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    grid-template: 100% / 100%;
  }

  div > :global(*) {
    grid-area: 1 / 1;
  }
</style>
