<!-- @component Puts its content on a cell of the sea, or along a ship's run of cells. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { columnOf, rowOf, type Cell, type Direction } from '../../core/rules/grid';

  interface Props {
    size: number;
    /** For a sea that is not square, whose `size` is its width. */
    rows?: number;
    cell: Cell;
    direction?: Direction;
    length?: number;
    /** The CSS duration of the transition when the cell changes. */
    glide?: '--quick' | '--phase-glide';
    children: Snippet;
  }

  const {
    size,
    rows = size,
    cell,
    direction = 'across',
    length = 1,
    glide,
    children,
  }: Props = $props();

  const [column, row] = $derived([columnOf(size, cell), rowOf(size, cell)]);
  const turned = $derived(direction === 'down' && length > 1);
  // A transform is costly to paint, so only content that moves or turns has one.
  const position = $derived(
    glide
      ? `transform: translate(${(column * 100) / length}%, ${row * 100}%) rotate(${turned ? 90 : 0}deg);` +
          `transition: transform var(${glide}) var(--ease-out)`
      : `left: ${(column * 100) / size}%; top: ${(row * 100) / rows}%`,
  );
</script>

<div
  style={position}
  style:width="{(length * 100) / size}%"
  style:height="{100 / rows}%"
  style:rotate={turned && !glide ? '90deg' : undefined}
  style:transform-origin="{50 / length}% 50%"
>
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    z-index: var(--height, 0);
    display: grid;
    grid-template: 100% / 100%;
  }

  div > :global(*) {
    grid-area: 1 / 1;
  }
</style>
