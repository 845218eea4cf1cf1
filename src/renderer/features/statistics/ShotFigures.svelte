<!-- @component The figures that depend on the rules, for one set of rules at a time. -->
<script lang="ts">
  import type { ShotFigures } from '../../../contract/statistics';
  import { sumOf } from '../../../core/sums';
  import { count, dateAndTime, decimal, NO_FIGURE, percent } from '../../../locales/format';
  import { rulesName, say } from '../../../locales/say';
  import Select from '../../ui/Select.svelte';
  import Figures from './Figures.svelte';

  interface Props {
    all: readonly ShotFigures[];
    shown: ShotFigures;
    onchoose: (id: string) => void;
  }

  const { all, shown, onchoose }: Props = $props();
  const { shots, hits, shotsToWin } = $derived(shown);
  const wins = $derived(sumOf(shotsToWin, (bar) => bar.wins));
  const mean = $derived(sumOf(shotsToWin, (bar) => bar.shots * bar.wins) / wins);

  const nameOf = ({ id, rules, lastPlayedAt }: ShotFigures): string =>
    all.some((other) => other.rules === rules && other.id !== id)
      ? say('statistics.rules-as-of', { rules, date: dateAndTime(lastPlayedAt) })
      : rulesName(rules);
</script>

<div class="shots">
  <Select
    label={say('statistics.shots-in')}
    options={all.map((figures) => [figures.id, nameOf(figures)] as const)}
    bind:value={() => shown.id, onchoose}
  />
  <Figures
    figures={[
      ['statistics.hit-rate', percent(hits, shots)],
      ['statistics.mean-shots', wins ? decimal(mean) : NO_FIGURE],
      ['statistics.fewest-shots', shotsToWin[0] ? count(shotsToWin[0].shots) : NO_FIGURE],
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
