<!-- @component The boards and the timeline, which stay put, beside the coach's column, which may scroll. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { sidesFiring } from '../../../core/game/sides';
  import { isUnopposed } from '../../../core/rules/objective';
  import { translate } from '../../../locales/translate';
  import FleetReport from '../fleet-report/FleetReport.svelte';
  import WinChart from '../forecast/WinChart.svelte';
  import Commentary from './Commentary.svelte';
  import LessonPanel from './LessonPanel.svelte';
  import PlaybackControls from './PlaybackControls.svelte';
  import type { Replay } from './replay.svelte';
  import ReplayBoard from './ReplayBoard.svelte';
  import RetryButton from './RetryButton.svelte';
  import Scrubber from './Scrubber.svelte';
  import Summary from './Summary.svelte';

  const { replay }: { replay: Replay } = $props();
  const { view, someoneElses } = $derived(replay.recording);
  const { forecast, lesson } = $derived(replay);
  const mistakes = $derived(lesson && 'mistakes' in lesson ? lesson.mistakes : []);
  const place = $derived(mistakes.findIndex((shot) => shot === replay.assessed) + 1);

  /** With no room beside the chart, the fleet's report joins the column. */
  const narrow = new MediaQuery('(height < 740px), (width < 1240px)');
  /** With no room under the boards, so does the chart. */
  const low = new MediaQuery('(height < 640px), (width < 1000px)');
</script>

{#snippet chart()}
  {#if forecast}
    <WinChart
      {view}
      {forecast}
      {someoneElses}
      step={replay.step}
      onchoose={(step) => replay.goTo(step)}
    />
  {/if}
{/snippet}

{#snippet fleet()}
  {#if !isUnopposed(view.rules.objective)}
    <div class="fleet panel">
      <!-- Its simulations would slow the analysis, so it waits for that. -->
      {#if replay.review}
        <FleetReport {view} {someoneElses} />
      {:else if !replay.failure.current}
        <p class="soft">{translate('review.fleet-waiting')}</p>
      {/if}
    </div>{/if}
{/snippet}

<div class={['review', { narrow: narrow.current, low: low.current }]}>
  <div class="table">
    <div class="boards">
      {#each sidesFiring(view.rules, view.side) as shooter (shooter)}
        <ReplayBoard {replay} {shooter} />
      {/each}
    </div>
    <div class="below">
      <div class="timeline panel">
        {#if !low.current}<div class="chart">{@render chart()}</div>{/if}
        <Scrubber {replay} />
        <PlaybackControls {replay} />
      </div>
      {#if !narrow.current}{@render fleet()}{/if}
    </div>
  </div>
  <div class="coach">
    <div class="lesson panel">
      <LessonPanel {replay} />
      <footer class="row">
        {#if mistakes.length > 0}
          <button class="primary" onclick={() => replay.cycle(mistakes)}>
            {translate('lesson.next-mistake')}
          </button>
        {/if}
        {#if place > 0}
          <span class="soft">{translate('lesson.place', { place, count: mistakes.length })}</span>
        {/if}
        <button class="quiet" onclick={() => replay.showMoments()}>
          {translate('review.key-moments')}
        </button>
      </footer>
    </div>
    <div class="why panel"><Commentary {replay}><RetryButton {replay} /></Commentary></div>
    <Summary {replay} />
    {#if low.current}<div class="chart panel">{@render chart()}</div>{/if}
    {#if narrow.current}{@render fleet()}{/if}
  </div>
</div>

<style>
  .review {
    --gap: var(--space-3);
    --coach: 24rem;
    /* The height of all that is over and under a board, and the width of all that is beside the two. */
    --over-and-under: 21.5rem;
    --beside: calc(var(--coach) + 4 * var(--gap));
    --board: min((100vw - var(--beside)) / 2, 100vh - var(--over-and-under));

    display: grid;
    grid-template: minmax(0, calc(var(--board) + 24rem)) / auto minmax(var(--coach), 30rem);
    gap: var(--gap);
    place-content: center;
    height: 100%;
    padding: var(--gap);
  }

  .table {
    display: grid;
    grid-template: auto minmax(0, 1fr) / calc(2 * var(--board) + var(--gap));
    gap: var(--gap);
  }

  .boards {
    display: grid;
    grid-auto-columns: calc((100% - var(--gap)) / 2);
    grid-auto-flow: column;
    gap: var(--gap);
    justify-content: center;
  }

  .below {
    display: flex;
    gap: var(--gap);
    margin-left: 1.4rem;
  }

  .panel {
    padding: var(--space-2) var(--space-3);
  }

  .lesson,
  .why {
    display: grid;
    grid-template-columns: minmax(0, 1fr);

    :global(footer button) {
      min-height: 2rem;
      padding-inline: var(--space-3);
    }
  }

  .lesson {
    grid-template-rows: 1fr auto;
    gap: var(--space-1);
    border-color: var(--brass-face-deep);
    background: linear-gradient(160deg, var(--brass-wash), transparent 70%), var(--panel);

    .quiet {
      margin-left: auto;
    }
  }

  /* Room for most reasons, so that stepping moves nothing below. */
  .why {
    min-height: 13.5rem;
  }

  .timeline {
    --plot-left: 2.4rem;
    --plot-right: 0.5rem;

    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: end;
    min-width: 0;
    padding-bottom: var(--space-1);
  }

  .timeline .chart {
    flex: 1;
    min-height: 0;
  }

  .below .fleet {
    flex: 0 0 16.5rem;
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  .fleet:not(:has(:global(*))) {
    display: none;
  }

  .coach {
    position: relative;
    display: grid;
    grid-template:
      minmax(10.5rem, max-content) minmax(13.5rem, max-content) minmax(13rem, 1fr)
      / minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: var(--gap);
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  /* Another try with weapons needs more than a reason's room. */
  .coach:has(:global([role='radiogroup'])) {
    grid-template-rows: max-content max-content minmax(13rem, 1fr);
  }

  .narrow .coach {
    grid-template-rows: max-content max-content minmax(18rem, 1fr);
  }

  .low {
    --gap: var(--space-2);
    --coach: 22rem;
    --over-and-under: 8.6rem;

    grid-template-rows: minmax(0, 1fr);

    .table {
      grid-template-rows: auto auto;
      align-content: center;
    }

    .timeline {
      --plot-left: 0.5rem;

      flex-flow: row-reverse wrap;
      gap: 0 var(--space-2);
      align-items: center;
      padding: 0.1rem var(--space-1);

      > :global(.scrubber) {
        flex: 1 1 10rem;
      }
    }

    .coach {
      font-size: 0.97rem;
    }

    .chart {
      min-height: 14rem;
    }
  }

  /* Zoomed in, there is room for one board. The one under fire comes first, and then the controls. */
  @media (width < 760px), (height < 360px) {
    .low {
      grid-template-columns: repeat(2, minmax(0, 1fr));

      .table {
        grid-template: none / minmax(0, max(100vh - 5rem, 14rem));
        grid-auto-rows: max-content;
        place-content: start center;
        overflow: hidden auto;
        scrollbar-width: thin;
      }

      .boards {
        display: contents;

        > :global(.active) {
          order: -2;
        }
      }

      .below {
        order: -1;
        margin: 0;
      }
    }
  }
</style>
