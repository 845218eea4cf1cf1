<script lang="ts">
  import type { StatisticsSummary } from '../../../contract/statistics';
  import { personName, translate } from '../../../locales/translate';

  const { headToHead }: Pick<StatisticsSummary, 'headToHead'> = $props();
</script>

<section class="panel">
  <h2>{translate('head-to-head.title')}</h2>
  <ul aria-label={translate('head-to-head.title')}>
    {#each headToHead as { first, second, firstWins, secondWins, remote, unverified }, index (index)}
      <li>
        <span>{personName(first)}</span>
        <strong>{translate('head-to-head.score', { firstWins, secondWins })}</strong>
        <span>
          {personName(second)}
          {#if remote}<small class="soft">{translate('head-to-head.remote')}</small>{/if}
        </span>
        {#if unverified}<p class="soft">
            {translate('head-to-head.unverified', { games: unverified })}
          </p>{/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 0 var(--space-4);
    align-items: baseline;
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }

  span:first-child {
    text-align: right;
  }

  p {
    grid-column: 1 / -1;
    font-size: 0.9rem;
    text-align: center;
  }

  small {
    display: inline-block;
    margin-left: var(--space-2);
  }

  strong {
    font: 700 1.6rem var(--font-display);
  }
</style>
