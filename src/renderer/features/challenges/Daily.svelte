<script lang="ts">
  import type { DailyStatus } from '../../../contract/challenges';
  import { noonOf } from '../../../contract/local-date';
  import { date as formatDate, decimal, sentences } from '../../../locales/format';
  import { translate, type Label } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { navigation } from '../../app/navigation.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { startChallenge } from '../new-game/start-game';
  import Calendar from './Calendar.svelte';
  import { DailyChoice } from './daily-choice.svelte';
  import { copyDailyResult } from './share';

  /** A timer set for midnight would not allow for sleep, or for a change of time zone. */
  const DATE_CHECK_MS = 30_000;

  const { onclose }: { onclose: () => void } = $props();
  const id = $props.id();
  const choice = new DailyChoice();
  let copied = $state<string>();

  void choice.refresh();
  $effect(() => {
    const timer = setInterval(() => void choice.refresh(), DATE_CHECK_MS);
    return () => clearInterval(timer);
  });

  /** Asks again, since the date may have changed this very moment. */
  async function play(): Promise<void> {
    const status = await choice.refresh();
    if (!status || navigation.dialog !== 'daily') return;
    const { rules, date, unfinished, askedAt: chosenAt } = status;
    if (unfinished) await navigation.openGame(unfinished);
    else startChallenge(rules, (layout) => api.startDaily({ date, layout, chosenAt }));
  }

  async function copy(game: string): Promise<void> {
    if (await copyDailyResult(game)) copied = game;
  }

  function streakNote({ date, today, streak, overtime, days }: DailyStatus): Label {
    if (days.some((day) => day.date === date && day.standing === 'played')) return 'daily.counted';
    if (overtime && date >= overtime) return 'daily.overtime';
    if (date < today) return 'daily.late';
    return streak > 0 ? 'daily.keep-streak' : 'daily.start-streak';
  }
</script>

<svelte:window onfocus={() => choice.refresh()} />

{#if choice.status && choice.date}
  {const status = $derived(choice.status)}
  {const { date, today, days, streak, known, unfinished } = $derived(status)}
  {const day = $derived(days.find((each) => each.date === date))}
  {const par = $derived(choice.pars.get(date))}
  <Dialog title={translate('daily.title')} {onclose}>
    <div class="daily">
      <div class="facts" {id}>
        <h3>{formatDate(noonOf(date), { dateStyle: 'full' })}</h3>
        <p>{translate('daily.terms', { today: date === today })}</p>
        <p>
          <strong>
            {#if typeof par === 'number'}
              {translate('daily.par', { par: decimal(par) })}
            {:else}
              {translate(par === null ? 'daily.par-failed' : 'daily.par-pending')}
            {/if}
          </strong>
          <span class="soft">{translate('daily.par-meaning')}</span>
        </p>
        <p>
          <strong>{translate('daily.streak', { days: streak })}</strong>
          <span class="soft">
            {sentences(
              translate(streakNote(status)),
              known && !unfinished && translate('daily.known'),
            )}
          </span>
        </p>
      </div>
      <Calendar
        chosen={choice.date}
        {today}
        {days}
        onchoose={(to) => choice.choose(to)}
        onplay={play}
      />
    </div>
    {#snippet actions(close)}
      <button onclick={close}>{translate('action.cancel')}</button>
      {#if day && day.standing !== 'under-way'}
        <button onclick={() => copy(day.id)}>
          {copied === day.id ? translate('daily.copied') : translate('daily.copy')}
        </button>
      {/if}
      <!-- svelte-ignore a11y_autofocus (a dialog must put the focus somewhere) -->
      <button class="primary" autofocus aria-describedby={id} onclick={play}>
        {unfinished ? translate('action.continue') : translate('action.place-fleet')}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  :global(dialog.panel):has(.daily) {
    width: 48rem;
  }

  .daily {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: var(--space-5);
  }

  .facts {
    display: grid;
    gap: min(var(--space-4), 2vh);
    align-content: start;
  }

  h3 {
    padding-top: 0.6rem;
  }

  /* Many languages write days and months in lower case, but not to open a heading. */
  .daily :global(h3::first-letter) {
    text-transform: uppercase;
  }

  strong {
    display: block;
    color: var(--brass);
    font: 700 1.35rem var(--font-display);
  }
</style>
