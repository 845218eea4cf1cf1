<!-- @component The Voyage, today's challenge and puzzle and, when they have news, drills that are due and the rank. -->
<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass';
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import type { DailyStatus } from '../../../contract/challenges';
  import type { DailyPuzzle } from '../../../contract/puzzles';
  import type { ServiceRecord } from '../../../contract/statistics';
  import type { MissionProgress } from '../../../contract/voyage';
  import { RANKED_GAMES } from '../../../core/coach/rank';
  import { count } from '../../../locales/format';
  import { levelName, translate } from '../../../locales/translate';
  import { navigation } from '../../app/navigation.svelte';
  import Insignia from '../../art/Insignia.svelte';
  import { kindText, solvedText } from '../puzzles/record-text';
  import { starsText } from '../voyage/standing';
  import { todayText, voyageText, weekOf } from './card-text';

  interface Props {
    daily: DailyStatus | null;
    puzzle: DailyPuzzle | null;
    due: number | null;
    record: ServiceRecord | null;
    voyage: readonly MissionProgress[] | null;
  }

  const { daily, puzzle, due, record, voyage }: Props = $props();
  const id = $props.id();
</script>

<div class="cards">
  <button
    aria-labelledby="{id}-name"
    aria-describedby="{id}-next {id}-stars"
    onclick={() => navigation.go({ screen: 'voyage' })}
  >
    <span class="sight"><Compass /></span>
    <span class="words">
      <span class="eyebrow" id="{id}-name">{translate('voyage.title')}</span>
      <strong id="{id}-next">{voyage && voyageText(voyage)}</strong>
      <span id="{id}-stars">{voyage && starsText(voyage)}</span>
    </span>
  </button>
  {#if daily}
    <button onclick={() => navigation.go({ screen: 'daily' })}>
      <span class="leaf" aria-hidden="true">{count(Number(daily.today.slice(-2)))}</span>
      <span class="words">
        <span class="eyebrow">{translate('menu.today')}</span>
        <strong>{todayText(daily)}</strong>
        {#if daily.streak > 0}
          <span class="streak">
            {translate('menu.streak', { days: daily.streak })}
            <span class="week">
              {#each weekOf(daily) as played, day (day)}<i class={{ played }}></i>{/each}
            </span>
          </span>
        {/if}
      </span>
    </button>
  {/if}
  {#if puzzle}
    {const { attempt, grade, size, streak } = $derived(puzzle)}
    <button onclick={() => navigation.go({ screen: 'puzzles' })}>
      <span class="sight"><Grid /></span>
      <span class="words">
        <span class="eyebrow">{translate('puzzles.today')}</span>
        <strong>{attempt?.solved ? solvedText(attempt) : kindText(grade, size)}</strong>
        {#if streak > 0}{translate('menu.streak', { days: streak })}{/if}
      </span>
    </button>
  {/if}
  {#if due}
    <button onclick={() => navigation.go({ screen: 'training' })}>
      <span class="sight"><Crosshair /></span>
      <span class="words">
        <strong>{translate('menu.drills-due', { due })}</strong>
        {translate('menu.drills-from')}
      </span>
    </button>
  {/if}
  {#if record && record.rankedGames > 0}
    {const { rank, rankedGames } = $derived(record)}
    <button onclick={() => navigation.go({ screen: 'statistics' })}>
      {#if rank}
        <Insignia level={rank.level} />
      {:else}
        <span class="sight" aria-hidden="true">?</span>
      {/if}
      <span class="words">
        <span class="eyebrow">{translate('rank.title')}</span>
        {#if rank}
          <strong>{levelName(rank.level)}</strong>
          {#if rank.next}
            {const from = $derived(rank.marks[rank.level])}
            <progress
              aria-hidden="true"
              max={rank.marks[rank.next] - from}
              value={rank.accuracy - from}
            ></progress>
            {translate('menu.next-rank', { name: levelName(rank.next) })}
          {/if}
        {:else}
          <strong>{translate('menu.rank-in', { games: RANKED_GAMES.fewest - rankedGames })}</strong>
        {/if}
      </span>
    </button>
  {/if}
</div>

<style>
  .cards {
    --emblem: 3.6rem;

    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 18.5rem);
    gap: var(--space-2);
    place-content: end;
    padding: var(--space-2) var(--space-4) var(--space-4);
    animation: appear var(--phase-glide) var(--ease-out);
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  button {
    gap: var(--space-3);
    justify-content: start;
    padding: var(--space-2) var(--space-3);
    border-color: var(--rule);
    background: var(--panel);
    box-shadow: 0 0.3rem 1rem var(--shadow);
    color: var(--ink-soft);
    font-size: 0.95rem;
    font-weight: 400;
    line-height: 1.2;
    text-align: left;
    white-space: normal;

    &:hover {
      border-color: var(--brass);
      background: var(--panel-raised);
    }

    > :global(:first-child) {
      flex: none;
    }
  }

  .words {
    display: grid;
    flex: 1;
    gap: 0.15rem;
    min-width: 0;
  }

  strong {
    color: var(--ink);
    font: 700 1.1rem / 1.2 var(--font-display);
  }

  .leaf,
  .sight {
    display: grid;
    place-content: center;
    width: 2.65rem;
    height: var(--emblem);
    border-radius: 0.25rem;
    outline: 1px solid var(--rule);
    font: 700 1.5rem var(--font-display);
  }

  .leaf {
    border-top: 0.9rem solid var(--brass-face);
    background: var(--panel-raised);
    color: var(--ink);
  }

  .sight {
    background: var(--water);
    color: var(--foam);
  }

  .streak {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem var(--space-2);
    align-items: center;
  }

  .week {
    display: flex;
    gap: 0.18rem;
  }

  i {
    width: 0.6rem;
    height: 0.6rem;
    border: 1px solid var(--brass);
    border-radius: 50%;
  }

  .played {
    border-width: 0.3rem;
  }

  progress {
    width: 100%;
  }

  /* In a low window they keep to the corner, and leave the ships in view. */
  @media (height < 600px) {
    .cards {
      --emblem: 2.4rem;

      gap: var(--space-1);
      padding: var(--space-2);
    }

    button {
      gap: var(--space-2);
      padding: var(--space-1) var(--space-2);
      font-size: 0.85rem;
    }

    .words {
      gap: 0.1rem;
    }

    strong {
      font-size: 0.95rem;
    }

    .leaf,
    .sight {
      width: 1.9rem;
      font-size: 1.1rem;
    }

    .leaf {
      border-top-width: 0.5rem;
    }
  }

  @media (width < 760px), (height < 360px) {
    .cards {
      justify-content: start;
    }
  }
</style>
