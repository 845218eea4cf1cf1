<script lang="ts">
  import type { StatisticsSummary, Totals } from '../../../contract/statistics';
  import { sum } from '../../../core/sum';
  import { count, duration, percent } from '../../../locales/format';

  const { summary }: { summary: StatisticsSummary } = $props();

  const figures = $derived.by(() => {
    const { totals, streak, shotsToWin } = summary;
    const total = (key: Exclude<keyof Totals, 'rules' | 'opponent'>): number =>
      sum(totals, (row) => row[key]);
    const [games, wins] = [total('games'), total('wins')];
    const meanShots = sum(shotsToWin, (bar) => bar.shots * bar.wins) / wins;
    return {
      Games: count(games),
      Wins: count(wins),
      Losses: count(games - wins),
      'Win rate': percent(wins, games),
      'Time played': duration(total('playMs')),
      'Current streak': count(streak.current),
      'Best streak': count(streak.best),
      'Hit rate': percent(total('hits'), total('shots')),
      'Mean shots to win': wins ? meanShots.toFixed(1) : '–',
      'Fewest shots to win': shotsToWin[0]?.shots ?? '–',
    };
  });
</script>

<dl class="panel">
  {#each Object.entries(figures) as [name, figure] (name)}
    <div>
      <dt class="eyebrow">{name}</dt>
      <dd>{figure}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: var(--space-4);

    @media (width < 760px) {
      grid-template-columns: repeat(2, 1fr);
    }
  }

  dd {
    font: 700 1.6rem / 1.3 var(--font-display);
    white-space: nowrap;
  }
</style>
