<!-- @component A month of daily challenges. Moving the focus selects a day, up to today. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Clock from '@lucide/svelte/icons/clock';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Flag from '@lucide/svelte/icons/flag';
  import { flushSync } from 'svelte';
  import type { DailyDay } from '../../../contract/challenges';
  import { noonOf } from '../../../contract/local-date';
  import { count, date as formatDate, firstWeekday } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { announce } from '../../ui/announcer';
  import IconButton from '../../ui/IconButton.svelte';
  import { addMonths, dateAfterKey, dayOf, monthOf, weeksOf } from './calendar';

  interface Props {
    chosen: string;
    today: string;
    days: readonly DailyDay[];
    onchoose: (date: string) => void;
    /** Called on Enter. */
    onplay: () => void;
  }

  const { chosen, today, days, onchoose, onplay }: Props = $props();
  const id = $props.id();
  let grid = $state<HTMLElement>();

  const MARKS = { played: Check, late: Clock, 'under-way': Ellipsis, resigned: Flag };
  const STANDINGS = Object.keys(MARKS) as DailyDay['standing'][];

  const firstDay = $derived(firstWeekday());
  const weeks = $derived(weeksOf(chosen, firstDay));
  const standings = $derived(new Map(days.map(({ date, standing }) => [date, standing])));

  const named = (date: string, options: Intl.DateTimeFormatOptions): string =>
    formatDate(noonOf(date), options);

  const labelOf = (date: string): string =>
    translate(`calendar.day.${date > today ? 'future' : (standings.get(date) ?? 'unplayed')}`, {
      date: named(date, { dateStyle: 'full' }),
    });

  const choose = (date: string): void => flushSync(() => onchoose(date < today ? date : today));

  function turnMonth(months: number): void {
    if (months > 0 && monthOf(chosen) === monthOf(today)) return;
    choose(addMonths(chosen, months));
    announce(labelOf(chosen));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const date = dateAfterKey(chosen, event.key, firstDay);
    if (!date && event.key !== 'Enter') return;
    event.preventDefault();
    if (date) {
      choose(date);
      grid?.querySelector<HTMLElement>('[aria-selected="true"]')?.focus();
    } else if (!event.repeat) onplay();
  }
</script>

<div>
  <header>
    <IconButton
      label={translate('calendar.previous')}
      icon={ChevronLeft}
      onclick={() => turnMonth(-1)}
    />
    <h3 {id}>{named(chosen, { month: 'long', year: 'numeric' })}</h3>
    <IconButton
      label={translate('calendar.next')}
      icon={ChevronRight}
      aria-disabled={monthOf(chosen) === monthOf(today)}
      onclick={() => turnMonth(1)}
    />
  </header>
  <table bind:this={grid} role="grid" aria-labelledby={id} {onkeydown}>
    <thead>
      <tr>
        {#each weeks[0] ?? [] as date (date)}
          <th scope="col" abbr={named(date, { weekday: 'long' })}>
            {named(date, { weekday: 'short' })}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each weeks as week, row (row)}
        <tr>
          {#each week as date (date)}
            {#if monthOf(date) === monthOf(chosen)}
              {const standing = $derived(date > today ? undefined : standings.get(date))}
              {const Mark = $derived(standing && MARKS[standing])}
              <td
                class={['day', standing]}
                tabindex={date > today ? undefined : date === chosen ? 0 : -1}
                aria-label={labelOf(date)}
                aria-selected={date === chosen}
                aria-current={date === today ? 'date' : undefined}
                aria-disabled={date > today}
                onclick={() => date <= today && onchoose(date)}
              >
                <span>
                  {count(dayOf(date))}{#if Mark}<Mark />{/if}
                </span>
              </td>
            {:else}
              <td></td>
            {/if}
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <!-- Each day's name says what its mark means. -->
  <p class="legend soft" aria-hidden="true">
    {#each STANDINGS as standing (standing)}
      {const Mark = MARKS[standing]}
      <span class={standing}><Mark />{translate(`calendar.mark.${standing}`)}</span>
    {/each}
  </p>
</div>

<style>
  header,
  .legend,
  span {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  table {
    border-collapse: separate;
    border-spacing: 0.15rem;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0;
    border: 0;
    text-align: center;
  }

  th,
  .legend {
    font-size: 0.8rem;
  }

  td {
    height: clamp(1.75rem, 5.5vh, 2.4rem);
    outline-offset: 0;
  }

  span {
    gap: 0.15rem;
    justify-content: center;
  }

  .day {
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--panel-raised);
    cursor: pointer;

    :global(.lucide) {
      width: 0.85em;
      stroke-width: 3;
    }

    &:hover {
      background: var(--brass-wash);
    }

    &[aria-current] {
      border: 2px solid var(--brass);
      font-weight: 600;
    }

    &[aria-disabled='true'] {
      border-color: transparent;
      background: none;
      color: var(--ink-soft);
      cursor: default;
    }

    &[aria-selected='true'] {
      background: var(--brass-face);
      color: var(--on-brass);
      font-weight: 600;

      @media (forced-colors: active) {
        border: 0.2rem solid Highlight;
      }
    }
  }

  .played {
    color: var(--good);
  }

  .late {
    color: var(--series-second);
  }

  .legend {
    flex-wrap: wrap;
    column-gap: var(--space-2);
    padding: var(--space-1);
  }
</style>
