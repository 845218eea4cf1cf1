<script lang="ts">
  import type { StatisticsSummary } from '../../../contract/statistics';
  import { LEVELS } from '../../../core/game/sides';
  import { sumOf } from '../../../core/sums';
  import { alphabetically, count, percent } from '../../../locales/format';
  import { levelName, rulesName, translate } from '../../../locales/translate';
  import { rulesVariantName } from './history-text';

  const { totals, shotFigures }: Pick<StatisticsSummary, 'totals' | 'shotFigures'> = $props();
  const rows = $derived(
    shotFigures
      .toSorted((a, b) => alphabetically(rulesName(a.rules), rulesName(b.rules)))
      .flatMap((played) =>
        totals
          .filter(({ form }) => form === played.id)
          .map((row) => ({ ...row, name: rulesVariantName(shotFigures, played) }))
          .sort((a, b) => LEVELS.indexOf(a.opponent) - LEVELS.indexOf(b.opponent)),
      ),
  );
</script>

{#snippet figures(wins: number, games: number)}
  <td class="number">{count(wins)}</td>
  <td class="number">{count(games - wins)}</td>
  <td class="number">{percent(wins, games)}</td>
{/snippet}

<section class="panel chart">
  <h2>{translate('record.table-title')}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
  <div tabindex="0" role="group" aria-label={translate('record.table-title')}>
    <table aria-label={translate('record.table-title')}>
      <thead>
        <tr>
          <th>{translate('statistics.rules')}</th>
          <th>{translate('statistics.opponent')}</th>
          <th class="number">{translate('statistics.wins')}</th>
          <th class="number">{translate('statistics.losses')}</th>
          <th class="number">{translate('statistics.win-rate')}</th>
        </tr>
      </thead>
      <tbody>
        {#each rows as { form, name, opponent, wins, games } (opponent + form)}
          <tr>
            <td>{name}</td>
            <td>{levelName(opponent)}</td>
            {@render figures(wins, games)}
          </tr>
        {/each}
        <tr>
          <th colspan="2" scope="row"><strong>{translate('record.all-games')}</strong></th>
          {@render figures(
            sumOf(rows, ({ wins }) => wins),
            sumOf(rows, ({ games }) => games),
          )}
        </tr>
      </tbody>
    </table>
  </div>
</section>

<style>
  div {
    overflow: auto;
    scrollbar-width: thin;
  }

  td:first-child {
    max-width: 10rem;
    overflow-wrap: break-word;
  }

  th,
  td {
    padding: var(--space-1) var(--space-2);
  }
</style>
