<!-- @component The labelled border of a board, round its sea. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { columnLabel, rowLabel, type Axes } from '../../core/rules/coordinates';
  import { columnOf, rowOf, type Cell } from '../../core/rules/grid';

  interface Props {
    rules: Axes;
    /** For a board that is not square, whose `size` is its width. */
    rows?: number;
    /** The cell whose row and column labels are lit. */
    lit?: Cell | null;
    active?: boolean;
    children: Snippet;
  }

  const { rules, rows = rules.size, lit = null, active = false, children }: Props = $props();
</script>

<div class={['frame', { active }]} style:--columns={rules.size} style:--rows={rows}>
  <div class="labels columns" aria-hidden="true">
    {#each { length: rules.size }, column (column)}
      <span class={{ lit: lit !== null && columnOf(rules.size, lit) === column }}>
        {columnLabel(rules, column)}
      </span>
    {/each}
  </div>
  <div class="labels rows" aria-hidden="true">
    {#each { length: rows }, row (row)}
      <span class={{ lit: lit !== null && rowOf(rules.size, lit) === row }}>
        {rowLabel(rules, row)}
      </span>
    {/each}
  </div>
  <div class="border"><div class="content">{@render children()}</div></div>
</div>

<style>
  .frame {
    --band: 0.25rem;
    --edge: var(--ink-soft);

    display: grid;
    grid-template: 1.4rem auto / 1.4rem minmax(0, 1fr);
  }

  .active {
    --edge: var(--brass);
  }

  /* On a small board the labels shrink, and never stretch it. */
  .labels {
    container-type: size;
    display: grid;
    color: var(--ink-soft);
    font-size: 0.85rem;
    font-weight: 600;
  }

  .columns {
    --room: 80cqw;
    --size: var(--columns);

    grid-area: 1 / 2;
    grid-template-columns: repeat(var(--size), minmax(0, 1fr));
    padding: 0 var(--band) 0.15rem;
  }

  .rows {
    --room: 80cqh;
    --size: var(--rows);

    grid-area: 2 / 1;
    grid-template-rows: repeat(var(--size), minmax(0, 1fr));
    padding: var(--band) 0.15rem var(--band) 0;
  }

  span {
    display: grid;
    place-content: center;
    border-radius: 0.2rem;
    font-size: min(1em, var(--room) / var(--size));
  }

  .lit {
    background: var(--brass-face);
    color: var(--on-brass);

    @media (forced-colors: active) {
      outline: 2px solid Highlight;
    }
  }

  /* One dark or light band for each row and column. */
  .border {
    --bands: var(--edge) 50%, transparent 0;
    --across: calc((100% - 2 * var(--band)) * 2 / var(--columns));
    --down: calc((100% - 2 * var(--band)) * 2 / var(--rows));

    grid-area: 2 / 2;
    padding: var(--band);
    outline: 1px solid var(--edge);
    outline-offset: -1px;
    background:
      linear-gradient(90deg, var(--bands)) var(--band) 0 / var(--across) var(--band) repeat-x,
      linear-gradient(270deg, var(--bands)) var(--band) 100% / var(--across) var(--band) repeat-x,
      linear-gradient(180deg, var(--bands)) 0 var(--band) / var(--band) var(--down) repeat-y,
      linear-gradient(0deg, var(--bands)) 100% var(--band) / var(--band) var(--down) repeat-y;
  }

  .content {
    position: relative;
    box-shadow: 0 0 0 1px var(--edge);
  }
</style>
