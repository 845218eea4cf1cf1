<!-- @component The scores of the last seven days, each over its par. -->
<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Waves from '@lucide/svelte/icons/waves-horizontal';
  import type { DailyDay } from '../../../contract/challenges';
  import { noonOf } from '../../../contract/local-date';
  import { beats } from '../../../core/challenges/score';
  import { count, date as formatDate, NO_FIGURE } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { lastSevenDays } from './calendar';

  const { today, days }: { today: string; days: readonly DailyDay[] } = $props();
  const id = $props.id();

  function note({ score, par, standing, hunting }: DailyDay): string {
    if (score?.assisted) return translate('battle.assisted');
    if (score && par !== null) return `${translate('score.par')} ${count(par)}`;
    return translate(`calendar.mark.${hunting ? 'under-way' : standing}`);
  }
</script>

<section aria-labelledby={id}>
  <h2 {id} class="eyebrow">{translate('daily.week')}</h2>
  <ol>
    {#each lastSevenDays(today) as date (date)}
      {const day = $derived(days.find((each) => each.date === date))}
      {const won = $derived(day?.score && day.par !== null && beats(day.score, day.par))}
      <li class={{ played: day, won }} aria-current={date === today ? 'date' : undefined}>
        <span class="soft">{formatDate(noonOf(date), { weekday: 'short' })}</span>
        <strong>
          {#if day?.score}
            {#if won}<Award />{/if}{count(day.score.shots)}
          {:else}
            {#if date === today}<Crosshair />{:else}<Waves opacity="0.4" />{/if}
            <span class="unseen">{NO_FIGURE}</span>
          {/if}
        </strong>
        <small class="soft">{day ? note(day) : ''}</small>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    display: grid;
    gap: var(--space-1);
  }

  ol {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: var(--space-1);
  }

  li {
    position: relative;
    display: grid;
    grid-template-rows: auto auto minmax(1.1rem, 1fr);
    padding: var(--space-1) 0.1rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--panel);
    color: var(--ink-soft);
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .played {
    color: var(--ink);
  }

  .won,
  [aria-current]:not(.played) {
    border-color: var(--brass);
    color: var(--brass);
  }

  strong {
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 1lh;
    font: 700 clamp(1.2rem, 4vh, 1.9rem) / 1.2 var(--font-display);

    :global(.lucide) {
      width: 0.7em;
    }
  }
</style>
