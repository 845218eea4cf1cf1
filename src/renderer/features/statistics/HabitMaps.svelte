<script lang="ts">
  import type { HabitMaps } from '../../../contract/statistics';
  import { likeliestOf } from '../../../core/analysis/grading';
  import { cellName } from '../../../core/rules/coordinates';
  import { allCells } from '../../../core/rules/grid';
  import { percent } from '../../../locales/format';
  import { distinctName } from '../../../core/rules/names';
  import { translate } from '../../../locales/translate';
  import LabelledFrame from '../../board/LabelledFrame.svelte';
  import HeatOverlay from '../../board/HeatOverlay.svelte';
  import { enemyPicture } from '../../board/picture';
  import Sea from '../../board/Sea.svelte';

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
      <LabelledFrame {rules}>
        <Sea picture={enemyPicture(rules, [])}>
          <HeatOverlay
            map={{ chances, open: open.filter((cell) => chances[cell]), peak, likeliest: null }}
            size={rules.size}
          />
        </Sea>
      </LabelledFrame>
    </div>
    <p class="soft">
      {translate('habits.source', { games: habits.games, rules: distinctName(rules) })}
    </p>
    {#if peak > 0}<p class="soft">
        {translate('habits.most-used', { cell: cellName(rules, favourite), share: percent(peak) })}
      </p>{/if}
  </section>
{/snippet}

{@render map(translate('habits.hiding'), habits.hiding)}
{@render map(translate('habits.opening'), habits.opening)}

<style>
  div {
    max-width: 23rem;
    margin: var(--space-2) auto;
  }

  p {
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
