<!-- @component The figures that depend on the rules, for one set of rules at a time. -->
<script lang="ts">
  import type { ShotFigures } from '../../../contract/statistics';
  import { sumOf } from '../../../core/sums';
  import { count, decimal, NO_FIGURE, percent } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import Select from '../../ui/Select.svelte';
  import Figures from './Figures.svelte';
  import { rulesVariantName } from './history-text';

  interface Props {
    all: readonly ShotFigures[];
    shown: ShotFigures;
    onchoose: (id: string) => void;
  }

  const { all, shown, onchoose }: Props = $props();
  const { shots, hits, armed, winningScores } = $derived(shown);
  const wins = $derived(sumOf(winningScores, (bar) => bar.wins));
  const mean = $derived(sumOf(winningScores, (bar) => bar.score * bar.wins) / wins);
</script>

<div class="shots">
  <Select
    label={translate('statistics.shots-in')}
    options={all.map((figures) => [figures.id, rulesVariantName(all, figures)] as const)}
    bind:value={() => shown.id, onchoose}
  />
  <Figures
    figures={[
      ['statistics.hit-rate', percent(hits, shots)],
      [armed ? 'statistics.mean-turns' : 'statistics.mean-shots', wins ? decimal(mean) : NO_FIGURE],
      [
        armed ? 'statistics.fewest-turns' : 'statistics.fewest-shots',
        winningScores[0] ? count(winningScores[0].score) : NO_FIGURE,
      ],
    ]}
  />
</div>

<style>
  .shots {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 5fr);
    gap: var(--space-4) var(--space-6);
    padding-top: var(--space-4);
    border-top: 1px solid var(--rule);

    @media (width < 760px) {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
