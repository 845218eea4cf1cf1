<script lang="ts">
  import type { StatisticsSummary } from '../../../contract/statistics';
  import { sumOf } from '../../../core/sums';
  import { count, duration, percent } from '../../../locales/format';
  import Figures from './Figures.svelte';

  const { totals, streak }: Pick<StatisticsSummary, 'totals' | 'streak'> = $props();
  const games = $derived(sumOf(totals, (row) => row.games));
  const wins = $derived(sumOf(totals, (row) => row.wins));
</script>

<Figures
  figures={[
    ['statistics.computer-games', count(games)],
    ['statistics.wins', count(wins)],
    ['statistics.losses', count(games - wins)],
    ['statistics.win-rate', percent(wins, games)],
    ['statistics.time-played', duration(sumOf(totals, (row) => row.playMs))],
    ['statistics.current-streak', count(streak.current)],
    ['statistics.best-streak', count(streak.best)],
  ]}
/>
