<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { otherSide } from '../../../core/game/sides';
  import { say } from '../../../locales/say';
  import { api } from '../../app/api';
  import { clock } from '../../app/clock';
  import { gameTitle } from '../../app/names';
  import { navigation, type Route } from '../../app/navigation.svelte';
  import Screen from '../../app/Screen.svelte';
  import { settings } from '../../app/settings.svelte';
  import { Notice } from '../../ui/notice.svelte';
  import ExportButton from '../transfer/ExportButton.svelte';
  import ShareButton from '../challenges/ShareButton.svelte';
  import Commentary from './Commentary.svelte';
  import PlaybackControls from './PlaybackControls.svelte';
  import { Replay } from './replay.svelte';
  import ReplayBoard from './ReplayBoard.svelte';
  import Summary from './Summary.svelte';

  const { id, from }: { id: string; from: Route } = $props();
  const failure = new Notice();
  let replay = $state.raw<Replay>();
  let progress = $state(0);

  const title = $derived(
    replay
      ? say('review.game-title', {
          game: gameTitle(replay.review.view, replay.review.someoneElses),
        })
      : say('review.title'),
  );

  const back = $derived({ label: say('review.back'), go: () => navigation.go(from) });
  const onescape = (): void => (replay?.retry ? replay.goTo(replay.step) : back.go());

  void api.review({ id: untrack(() => id) }).then((result) => {
    const review = failure.take(result);
    replay = review && new Replay(review, { bridge: api, clock, settings });
  });

  onDestroy(() => replay?.pause());

  $effect(() =>
    api.on('reviewProgress', (report) => {
      if (report.id === id) progress = report.done / report.total;
    }),
  );
</script>

<Screen {title} {back} {onescape}>
  {#snippet tools()}{#if replay}<ShareButton
        view={replay.review.view}
        someoneElses={replay.review.someoneElses}
      />{/if}<ExportButton {id} />{/snippet}
  {#if replay}
    {const { side } = $derived(replay.review.view)}
    <div class="review">
      <ReplayBoard {replay} shooter={side} />
      <ReplayBoard {replay} shooter={otherSide(side)} />
      <div class="console panel">
        <PlaybackControls {replay} />
        <Commentary {replay} />
      </div>
      <div class="summary"><Summary {replay} /></div>
    </div>
  {:else if failure.current}
    <p class="waiting" role="alert">{failure.current.text}</p>
  {:else}
    <label class="waiting">{say('review.waiting')}<progress value={progress}></progress></label>
  {/if}
</Screen>

<style>
  .review {
    display: grid;
    grid-template-columns: repeat(2, min(50vw - 10.5rem, 100vh - 16.5rem)) 17rem;
    gap: var(--space-3);
    place-content: center;
    min-height: 100%;
  }

  .console {
    display: grid;
    grid-column: 1 / 3;
    gap: var(--space-2);
    margin-left: 1.4rem;
    padding: var(--space-2) var(--space-4);
  }

  .summary {
    display: grid;
    grid-area: 1 / 3 / 3;
  }

  .waiting {
    display: grid;
    gap: var(--space-3);
    place-content: center;
    height: 100%;
    text-align: center;
  }

  /* In a low window the boards stay in sight, while the column beside them scrolls. */
  @media (height < 700px) and (aspect-ratio >= 7/4) {
    .review {
      grid-template-columns: repeat(2, min(50vw - 10.75rem, 100vh - 5.6rem)) minmax(0, 22rem);
      gap: var(--space-2);
      padding: var(--space-2);
    }

    .review > :global(section) {
      position: sticky;
      top: var(--space-2);
      grid-row: 1 / 3;
      align-self: start;
    }

    .console {
      grid-area: 1 / 3;
      grid-template-columns: minmax(0, 1fr);
      margin: 0;
      padding: var(--space-2) var(--space-3);
    }

    .summary {
      grid-area: 2 / 3;
    }
  }

  @media (width < 760px), (height < 360px) {
    .review > :global(section) {
      position: static;
      grid-row: auto;
    }

    .review {
      grid-template-columns: min(100vw - 17rem, 100vh - 5.4rem) minmax(0, 22rem);
      gap: var(--space-2);
      padding: var(--space-1) var(--space-2);
    }

    .console {
      position: sticky;
      top: var(--space-1);
      grid-area: 1 / 2 / span 2;
      grid-template-columns: minmax(0, 1fr);
      align-self: start;
      margin: 0;
      padding: var(--space-2);
    }

    .summary {
      grid-area: 3 / 1 / auto / -1;
    }
  }
</style>
