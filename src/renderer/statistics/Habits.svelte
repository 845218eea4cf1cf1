<script lang="ts">
  import { cellName } from '../../main/engine/coordinates';
  import { likeliestOf } from '../../main/engine/grading';
  import { allCells } from '../../main/engine/grid';
  import type { HabitMaps } from '../../main/statistics/summary';
  import Chart from '../board/Chart.svelte';
  import { enemyPicture } from '../board/picture';
  import Sea from '../board/Sea.svelte';
  import { percent, plural } from '../format';
  import Heat from '../odds/Heat.svelte';

  const { habits }: { habits: HabitMaps } = $props();
  const { rules } = $derived(habits);
  const open = $derived(allCells(rules.size));
</script>

{#snippet map(title: string, chances: readonly number[])}
  {const favourite = $derived(likeliestOf(chances, open))}
  {const peak = $derived(chances[favourite] ?? 0)}
  <section class="panel">
    <h2>{title}</h2>
    <div>
      <Chart {rules}>
        <Sea picture={enemyPicture(rules, [])}>
          <Heat
            map={{ chances, open: open.filter((cell) => chances[cell]), peak, likeliest: null }}
            size={rules.size}
          />
        </Sea>
      </Chart>
    </div>
    <p class="soft">
      Per cent of your latest {plural(habits.games, 'game')} of {rules.name}.
      {#if peak > 0}Most used: {cellName(rules, favourite)}, {percent(peak)}.{/if}
    </p>
  </section>
{/snippet}

{@render map('Where you hide ships', habits.hiding)}
{@render map('Where you open fire', habits.opening)}

<style>
  div {
    max-width: 23rem;
    margin: var(--space-2) auto;
  }

  p {
    text-align: center;
  }
</style>
