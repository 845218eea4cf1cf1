<script lang="ts">
  import type { StatisticsSummary, Totals } from '../../../contract/statistics';
  import { sumOf } from '../../../core/sums';
  import { count, decimal, duration, NO_FIGURE, percent } from '../../../locales/format';
  import { say, type Label } from '../../../locales/say';

  const { summary }: { summary: StatisticsSummary } = $props();

  const figures = $derived.by((): [name: Label, figure: string][] => {
    const { totals, streak, shotsToWin } = summary;
    const total = (key: Exclude<keyof Totals, 'rules' | 'opponent'>): number =>
      sumOf(totals, (row) => row[key]);
    const [games, wins] = [total('games'), total('wins')];
    const meanShots = sumOf(shotsToWin, (bar) => bar.shots * bar.wins) / wins;
    return [
      ['statistics.games', count(games)],
      ['statistics.wins', count(wins)],
      ['statistics.losses', count(games - wins)],
      ['statistics.win-rate', percent(wins, games)],
      ['statistics.time-played', duration(total('playMs'))],
      ['statistics.current-streak', count(streak.current)],
      ['statistics.best-streak', count(streak.best)],
      ['statistics.hit-rate', percent(total('hits'), total('shots'))],
      ['statistics.mean-shots', wins ? decimal(meanShots) : NO_FIGURE],
      ['statistics.fewest-shots', shotsToWin[0] ? count(shotsToWin[0].shots) : NO_FIGURE],
    ];
  });
</script>

<dl class="panel">
  {#each figures as [name, figure] (name)}
    <div>
      <dt class="eyebrow">{say(name)}</dt>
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
