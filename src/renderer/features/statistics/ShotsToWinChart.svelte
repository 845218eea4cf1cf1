<script lang="ts">
  import type { ShotFigures } from '../../../contract/statistics';
  import { sumOf } from '../../../core/sums';
  import { rulesName, translate } from '../../../locales/translate';
  import Bar from '../../ui/charts/Bar.svelte';
  import Plot from '../../ui/charts/Plot.svelte';

  const { figures }: { figures: ShotFigures } = $props();
  const { rules, armed, winningScores } = $derived(figures);

  const BAND = 5;
  const bands = $derived(
    [...Map.groupBy(winningScores, ({ score }) => score - (score % BAND))].map(([from, bars]) => ({
      from,
      wins: sumOf(bars, ({ wins }) => wins),
    })),
  );
  const fewest = $derived(Math.max(0, (bands[0]?.from ?? 0) - 2 * BAND));
  const most = $derived((bands.at(-1)?.from ?? 0) + 3 * BAND);
</script>

<section class="panel chart">
  <header class="row">
    <h2>{translate('shots-to-win.title', { armed })}</h2>
    <p class="soft">{rulesName(rules)}</p>
  </header>
  {#if bands.length === 0}
    <p class="soft">{translate('shots-to-win.empty', { armed })}</p>
  {:else}
    <Plot
      label={translate('shots-to-win.description', { armed })}
      x={{
        label: translate(armed ? 'statistics.turns' : 'statistics.shots'),
        domain: [fewest, most],
      }}
      y={{
        label: translate('statistics.wins'),
        domain: [0, Math.max(...bands.map(({ wins }) => wins))],
      }}
      stops={bands.map(({ from, wins }) => ({
        x: from + BAND / 2,
        lines: [
          translate('shots-to-win.band', { armed, from, to: from + BAND - 1 }),
          translate('shots-to-win.wins', { wins }),
        ],
      }))}
    >
      {#snippet children(x, y)}
        {#each bands as { from, wins } (from)}
          <Bar
            left={x(from + 0.2)}
            right={x(from + BAND - 0.2)}
            top={y(wins)}
            colour="var(--series-first)"
          />
        {/each}
      {/snippet}
    </Plot>
  {/if}
</section>

<style>
  header {
    justify-content: space-between;
  }
</style>
