<!-- @component The chance of a ship in each open cell, as a tint and a figure. -->
<script lang="ts">
  import { columnOf, rowOf } from '../../core/rules/grid';
  import { barePercent } from '../../locales/format';
  import { bandsOf, type HeatMap } from './heat-map';

  interface Props {
    map: Omit<HeatMap, 'exact'>;
    size: number;
    /** Without them, there is only the tint. */
    figures?: boolean;
  }

  const { map, size, figures = true }: Props = $props();

  const bands = $derived(bandsOf(map));
  const figure = (chance = 0): string => (figures && chance > 0 ? barePercent(chance) : '');
</script>

<!-- A screen reader finds each chance in its cell's name. -->
<div class="heat" aria-hidden="true">
  {#each map.open as cell, index (cell)}
    <div
      class={{ likeliest: cell === map.likeliest }}
      style:grid-area="{rowOf(size, cell) + 1} / {columnOf(size, cell) + 1}"
      style:--tint="var(--heat-{bands[index]})"
      data-band={bands[index]}
      data-figure={figure(map.chances[cell])}
    ></div>
  {/each}
</div>

<style>
  .heat {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: repeat(var(--size), minmax(0, 1fr)) / repeat(var(--size), minmax(0, 1fr));
  }

  .heat > div {
    display: grid;
    place-content: center;
    margin: 1px;
    background: var(--tint);
    font-size: calc(36cqw / var(--size));
    forced-color-adjust: preserve-parent-color;
  }

  .heat > div::before {
    content: attr(data-figure);
    z-index: 2;
  }

  .heat > :is([data-band='0'], [data-band='1']) {
    color: var(--ink-soft);
  }

  .heat > :is([data-band='4'], [data-band='5']) {
    color: var(--on-heat);
    font-weight: 600;
  }

  .likeliest {
    outline: 0.14rem solid;
    outline-offset: -0.1rem;
    border-radius: 30%;
    font-weight: 600;
  }
</style>
