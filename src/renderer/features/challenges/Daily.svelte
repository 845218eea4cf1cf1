<!-- @component A day's challenge: the score against par, the week, the streak, other days and today's puzzle. -->
<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import { onDestroy } from 'svelte';
  import type { DailyStatus } from '../../../contract/challenges';
  import { noonOf } from '../../../contract/local-date';
  import { date as formatDate } from '../../../locales/format';
  import { translate, type Label } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { navigation } from '../../app/navigation.svelte';
  import Screen from '../../app/Screen.svelte';
  import { startChallenge } from '../new-game/start-game';
  import TodaysPuzzle from '../puzzles/TodaysPuzzle.svelte';
  import AnswerSquares from './AnswerSquares.svelte';
  import Calendar from './Calendar.svelte';
  import { DailyChoice } from './daily-choice.svelte';
  import DailyFleet from './DailyFleet.svelte';
  import { parTarget, verdictOf } from './score-text';
  import Scores from './Scores.svelte';
  import { copyDailyResult } from './share';
  import StreakFlags from './StreakFlags.svelte';
  import Week from './Week.svelte';

  /** A timer set for midnight would not allow for sleep, or for a change of time zone. */
  const DATE_CHECK_MS = 30_000;

  const id = $props.id();
  const choice = new DailyChoice();

  void choice.refresh();
  const timer = setInterval(() => void choice.refresh(), DATE_CHECK_MS);
  onDestroy(() => {
    clearInterval(timer);
    choice.close();
  });

  const comeBack = (): void => navigation.go({ screen: 'daily' });

  /** Asks again, since the date may have changed this very moment. */
  async function play(): Promise<void> {
    const status = await choice.refresh();
    if (!status || navigation.route.screen !== 'daily') return;
    const { rules, date, unfinished, askedAt: chosenAt } = status;
    if (unfinished) await navigation.openGame(unfinished);
    else startChallenge(rules, (layout) => api.startDaily({ date, layout, chosenAt }), comeBack);
  }

  function streakNote({ date, today, streak, overtime, days }: DailyStatus): Label {
    if (days.some((day) => day.date === date && day.standing === 'played')) return 'daily.counted';
    if (overtime && date >= overtime) return 'daily.overtime';
    if (date < today) return 'daily.late';
    return streak > 0 ? 'daily.keep-streak' : 'daily.start-streak';
  }
</script>

<svelte:window onfocus={() => choice.refresh()} />

<Screen title={translate('daily.title')} page>
  {#if choice.status && choice.date}
    {const status = $derived(choice.status)}
    {const { date, today, days, par, known, unfinished } = $derived(status)}
    {const day = $derived(days.find((each) => each.date === date))}
    {const over = $derived(day && day.standing !== 'under-way' && !day.hunting ? day : undefined)}
    {const target = $derived(parTarget(par))}
    {const verdict = $derived(over && verdictOf(status.rules, over.score, target))}
    <div class="daily">
      <section class="day panel" aria-labelledby="{id}-date">
        <div class="story">
          <h2 id="{id}-date">{formatDate(noonOf(date), { dateStyle: 'full' })}</h2>
          <p {id} class={['lead', { won: verdict?.won }]}>
            {verdict?.text ?? translate(day?.hunting ? 'hunt.offer' : 'daily.goal')}
          </p>
          <Scores rules={status.rules} score={over?.score} {target} won={verdict?.won} />
          <div id="{id}-terms" class="words">
            <p class="soft">
              {#if par !== null}
                {translate('daily.par-meaning')}
              {:else}
                {translate(choice.parFailed ? 'daily.par-failed' : 'daily.par-pending')}
              {/if}
            </p>
            {#if !day}
              <p class="soft">{translate('daily.terms', { today: date === today })}</p>
            {/if}
          </div>
          {#if day}<AnswerSquares answers={status.answers} />{/if}
          <div class="row actions">
            {#if over}
              <button
                class="primary"
                aria-describedby="{id}-note"
                onclick={() => copyDailyResult(over.id)}
              >
                <Share />{translate('daily.copy')}
              </button>
            {/if}
            <button
              class={over ? 'quiet' : 'primary'}
              aria-describedby="{id} {id}-terms"
              onclick={play}
            >
              {#if day?.hunting}
                {translate('hunt.finish')}
              {:else}
                {translate(unfinished ? 'action.continue' : 'action.place-fleet')}
              {/if}
            </button>
          </div>
          <p id="{id}-note" class="soft note">
            {#if over}{translate('daily.share')}{/if}
            {#if known && !unfinished}{translate('daily.known')}{/if}
          </p>
        </div>
        <DailyFleet rules={status.rules} sunk={status.sunk} />
      </section>
      <Week {today} {days} />
      <aside>
        <div class="streak">
          <strong>{translate('daily.streak', { days: status.streak })}</strong>
          <StreakFlags streak={status.streak} />
          <p class="soft">{translate(streakNote(status))}</p>
        </div>
        <Calendar
          chosen={choice.date}
          {today}
          {days}
          onchoose={(to) => choice.choose(to)}
          onplay={play}
        />
      </aside>
      <TodaysPuzzle strip />
    </div>
  {/if}
</Screen>

<style>
  :global(main.page):has(> .daily) {
    display: grid;
    padding: min(var(--space-5), 1.5vh) max(var(--space-3), 50% - 34rem);
  }

  .daily {
    --figure: clamp(2.6rem, 13vh, 6.5rem);
    --gap: min(var(--space-4), 1.8vh);

    display: grid;
    grid-template: minmax(auto, min(30rem, 100vh - 16rem)) auto auto / minmax(0, 1fr) minmax(
        17.5rem,
        26%
      );
    gap: var(--gap) min(var(--space-5), 2vw);
    align-content: center;
  }

  .day {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 44%;
    padding: 0;
    overflow: hidden;
  }

  .story {
    display: grid;
    gap: var(--gap);
    align-content: center;
    padding: var(--gap) min(var(--space-5), 2vw);
  }

  .words,
  .streak {
    display: grid;
    gap: calc(var(--gap) / 2);
  }

  h2 {
    color: var(--ink-soft);
    font: 600 1rem / 1.2 var(--font-text);
  }

  .lead {
    font: 700 clamp(1rem, 5.5vh - 0.7rem, 1.9rem) / 1.2 var(--font-display);
    text-wrap: balance;
  }

  .won {
    color: var(--brass);
  }

  .actions .primary {
    min-height: clamp(2.4rem, 7vh, 3.2rem);
    padding-inline: var(--space-5);
    font-size: 1.15rem;
  }

  .note {
    font-size: 0.85rem;
  }

  aside {
    display: grid;
    grid-area: 1 / 2 / span 3;
    gap: var(--gap);
    align-content: space-between;
  }

  .streak strong {
    color: var(--brass);
    font: 700 clamp(1.2rem, 4.5vh, 2rem) / 1.2 var(--font-display);
  }

  /* Many languages write days and months in lower case, but not to open a heading. */
  .daily :global(:is(h2, h3)::first-letter) {
    text-transform: uppercase;
  }

  @media (width >= 1000px) and (height >= 680px) {
    .daily {
      grid-template-columns: minmax(0, 1fr) 19.5rem;
    }

    aside {
      grid-template-rows: 1fr auto;
      align-content: stretch;

      > :global(*) {
        padding: var(--space-3);
        border: 1px solid var(--rule);
        border-radius: var(--radius);
        background: var(--panel);
      }
    }

    .streak {
      align-content: center;
      text-align: center;
    }
  }

  @media (height < 600px) {
    .daily {
      --figure: 2.6rem;
      --gap: var(--space-1);

      grid-template-rows: 1fr auto auto;
    }

    .soft {
      font-size: 0.85rem;
      line-height: 1.2;
    }

    aside {
      align-content: start;
    }
  }

  @media (width < 1000px) {
    .day {
      grid-template-columns: minmax(0, 1fr) 24%;
    }
  }

  @media (width < 700px) {
    .daily {
      grid-template: none / minmax(0, 1fr);
    }

    aside {
      grid-area: auto;
    }
  }
</style>
