<!-- @component What a review opens on: one large board, the lesson, and the costliest moments. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { commandFor } from '../../../contract/commands';
  import { isArmed } from '../../../core/rules/rules';
  import { translate } from '../../../locales/translate';
  import { screenKey } from '../../app/keys';
  import Commentary from './Commentary.svelte';
  import LessonPanel from './LessonPanel.svelte';
  import MomentList from './MomentList.svelte';
  import type { Replay } from './replay.svelte';
  import ReplayBoard from './ReplayBoard.svelte';
  import RetryButton from './RetryButton.svelte';

  const { replay }: { replay: Replay } = $props();
  const { mistakes } = $derived(replay);
  const retrying = $derived(replay.retry !== null);
  let next = $state<HTMLElement>();

  // A retry leaves the focus on the board, which would take the arrows for itself.
  $effect(() => {
    if (!retrying && document.activeElement?.closest('[role=grid]')) next?.focus();
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.target instanceof HTMLInputElement && event.target.type === 'radio') return;
    const command = commandFor('review', screenKey(event));
    if (command === 'next-shot') replay.cycle(mistakes);
    else if (command === 'previous-shot') replay.cycle(mistakes, -1);
    else if (command === 'first-shot') replay.showMoments();
    else if (command === 'end-of-game') replay.goToShot(undefined);
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<div class={['moments', { flawless: mistakes.length === 0 }]}>
  <ReplayBoard {replay} shooter={replay.side} />
  <div class="coach">
    <div class={['story', { picking: retrying && isArmed(replay.recording.view.rules) }]}>
      <LessonPanel {replay} />
      {#if mistakes.length > 0}<MomentList {replay} />{/if}
      <Commentary {replay} />
    </div>
    <footer class="row">
      {#if mistakes.length > 0}
        <button
          bind:this={next}
          class={{ primary: mistakes.length > 1 }}
          onclick={() => replay.cycle(mistakes)}
        >
          {translate('lesson.next-mistake')}
        </button>
      {/if}
      <RetryButton {replay} />
      <button class={{ quiet: mistakes.length > 0 }} onclick={() => replay.showFullAnalysis()}>
        {translate('review.full-analysis')}<ChevronRight />
      </button>
    </footer>
  </div>
</div>

<style>
  .moments {
    --gap: var(--space-4);
    --between: var(--space-6);
    --coach: 28rem;
    --headline: clamp(1.25rem, 4vh, 2.1rem);
    --board: min(100cqh, 100cqw - var(--coach) - var(--between));

    container-type: size;
    display: flex;
    gap: var(--between);
    align-items: center;
    justify-content: center;
    height: 100%;
    padding: var(--gap);

    > :global(section) {
      flex: none;
      width: var(--board);
    }
  }

  .coach {
    display: flex;
    flex: 0 1 36rem;
    flex-direction: column;
    gap: var(--space-2);
    min-width: 0;
    height: min(100cqh, max(var(--board), 43rem));
  }

  .story {
    position: relative;
    display: grid;
    flex: auto;
    grid-template: max-content max-content 1fr / minmax(0, 1fr);
    gap: var(--gap);
    min-height: 0;
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  /* The weapons take the place of the lesson and the moments. */
  .picking {
    grid-template-rows: 1fr;

    > :global(:not(.commentary)) {
      display: none;
    }
  }

  .quiet {
    margin-left: auto;
  }

  /* The lesson is all there is to say. */
  .flawless {
    --headline: clamp(1.6rem, 6vh, 3rem);

    .coach {
      gap: var(--gap);
      height: auto;
      max-height: 100cqh;
    }

    .story {
      grid-template-rows: none;
      font-size: 1.15rem;
    }
  }

  @media (height < 560px), (width < 1000px) {
    .moments {
      --gap: var(--space-2);
      --between: var(--space-3);
    }

    footer > :global(button) {
      min-height: 2.1rem;
      padding-inline: var(--space-2);
    }
  }

  /* Zoomed in, the board and the words share the width. */
  @media (width < 760px) {
    .moments {
      --coach: 55cqw;
    }
  }
</style>
