<!-- @component The chance of a ship in each open cell, as a tint and a figure. -->
<script lang="ts">
  import type { Cell } from '../../../core/rules/grid';
  import Spot from '../Spot.svelte';
  import type { HeatMap } from './heat';

  const { map, size }: { map: Omit<HeatMap, 'exact'>; size: number } = $props();

  function figure(cell: Cell): string {
    const percent = (map.chances[cell] ?? 0) * 100;
    if (percent === 0) return '';
    return percent < 0.5 ? '<1' : String(Math.round(percent));
  }
</script>

{#each map.open as cell (cell)}
  <Spot {size} {cell}>
    <div
      class={{ likeliest: cell === map.likeliest }}
      style:--heat="{((map.chances[cell] ?? 0) / map.peak) ** 2.5 * 100}%"
      data-figure={figure(cell)}
    ></div>
  </Spot>
{/each}

<style>
  div {
    display: grid;
    place-content: center;
    margin: 1px;
    background: color-mix(in srgb, var(--heat-full) var(--heat), transparent);
    font-size: calc(36cqw / var(--size));
  }

  div::before {
    content: attr(data-figure);
  }

  .likeliest {
    outline: 0.14rem solid var(--ink);
    outline-offset: -0.1rem;
    border-radius: 30%;
    font-weight: 600;
  }
</style>
