<!-- @component Today's puzzle: its kind, the streak, the result and the way in. As a `strip` it leaves out the week. -->
<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import type { DailyPuzzle } from '../../../contract/puzzles';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { copy } from '../../app/clipboard';
  import { toast } from '../../ui/notice.svelte';
  import { shareText } from '../puzzle/puzzle-text';
  import { attemptText, kindText } from './record-text';
  import RisingWeek from './RisingWeek.svelte';
  import Work from './Work.svelte';

  const { strip = false }: { strip?: boolean } = $props();
  const id = $props.id();

  /** A timer set for midnight would not allow for sleep, or for a change of time zone. */
  const DATE_CHECK_MS = 30_000;

  let daily = $state.raw<DailyPuzzle>();
  let work: Work;

  async function refresh(): Promise<void> {
    daily = toast.unwrap(await api.dailyPuzzle());
  }

  /** Asks again first, since a new day's puzzle would be begun by reading it. */
  async function share(): Promise<void> {
    await refresh();
    if (!daily?.attempt?.solved) return;
    const { streak } = daily;
    const saved = toast.unwrap(await api.startDailyPuzzle());
    if (saved?.result) await copy(shareText(saved, streak), translate('daily.result-copied'));
  }

  void refresh();
  $effect(() => api.on('historyChanged', () => void refresh()));
  $effect(() => {
    const timer = setInterval(() => void refresh(), DATE_CHECK_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:window onfocus={refresh} />

<Work bind:this={work} />
{#if daily}
  <section class={['panel', { strip }]} aria-labelledby="{id}-name">
    <div {id} class="words">
      <h2 id="{id}-name" class="eyebrow">{translate('puzzles.today')}</h2>
      <strong>{kindText(daily.grade, daily.size)}</strong>
      {#if daily.attempt}<p>{attemptText(daily)}</p>{/if}
      {#if daily.streak > 0}
        <p class="streak">{translate('menu.streak', { days: daily.streak })}</p>
      {/if}
    </div>
    {#if !strip}
      <RisingWeek today={daily.date} />
      <p class="soft week">{translate('puzzles.week')}</p>
    {/if}
    <div class="row">
      <button aria-describedby={id} onclick={() => work.open(() => api.startDailyPuzzle())}>
        {translate('puzzles.daily')}
      </button>
      {#if daily.attempt?.solved}
        <button
          class="share"
          aria-label={translate('puzzles.share')}
          title={translate('puzzles.share')}
          onclick={share}
        >
          <Share />
        </button>
      {/if}
    </div>
  </section>
{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    padding: var(--gap);
    line-height: 1.2;
  }

  .words {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem var(--space-3);
    align-items: baseline;
  }

  section:not(.strip) :is(h2, strong) {
    width: 100%;
  }

  strong {
    font: 700 clamp(1.1rem, 3.2vh, 1.5rem) / 1.2 var(--font-display);
  }

  .streak {
    color: var(--brass);
    font-weight: 600;
  }

  .week {
    font-size: 0.9rem;
  }

  .row {
    flex: none;
    flex-wrap: nowrap;
  }

  button {
    flex: 1;
    padding-inline: var(--space-3);
  }

  .share {
    flex: none;
  }

  .strip {
    flex-direction: row;
    align-items: center;
    justify-content: space-between;
    padding: calc(var(--gap) / 2) var(--space-3);

    strong {
      font-size: 1.1rem;
    }
  }

  @media (height < 600px) {
    .week {
      display: none;
    }

    .strip {
      font-size: 0.9rem;

      /* The button says as much. */
      h2 {
        display: none;
      }

      strong {
        font-size: 1rem;
      }

      button {
        min-height: 1.8rem;
      }
    }
  }
</style>
