<!-- @component An unfinished puzzle at a glance, with Continue. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { UnfinishedPuzzle } from '../../../contract/puzzles';
  import { replayMoves } from '../../../core/puzzles/marks';
  import { heightOf, widthOf } from '../../../core/puzzles/puzzle';
  import { dateAndTime } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { navigation } from '../../app/navigation.svelte';
  import { kindName } from '../puzzle/puzzle-text';
  import PuzzleSea from '../puzzle/PuzzleSea.svelte';
  import { originText, soFarText } from './record-text';

  interface Props {
    saved: UnfinishedPuzzle;
    /** Leaves out where it came from and when it was played. */
    brief?: boolean;
    /** More buttons. */
    children?: Snippet;
  }

  const { saved, brief = false, children }: Props = $props();
  const { puzzle, moves, id } = $derived(saved);
</script>

<article class={['panel', { brief }]} aria-label={kindName(saved)}>
  <div class="sea" style:width="{Math.min(1, widthOf(puzzle) / heightOf(puzzle)) * 100}%">
    <PuzzleSea {puzzle} marks={replayMoves(puzzle, moves).marks} />
  </div>
  <div class="facts">
    {#if !brief}<p class="eyebrow">{originText(saved)}</p>{/if}
    <h2>{kindName(saved)}</h2>
    <p>{soFarText(saved.playMs)}</p>
    {#if !brief}
      <p class="soft">{translate('resume.last-played', { time: dateAndTime(saved.playedAt) })}</p>
    {/if}
    <div class="row">
      <button onclick={() => navigation.showPuzzle(api.openPuzzle({ id }))}>
        {translate('action.continue')}
      </button>
      {@render children?.()}
    </div>
  </div>
</article>

<style>
  article {
    display: grid;
    grid-template-columns: min(32%, 40vh) minmax(0, 1fr);
    gap: var(--space-4);
    align-items: center;
    padding: var(--space-3);
  }

  .brief {
    grid-template-columns: 36% minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--gap);
    line-height: 1.2;

    button {
      flex: 1;
      padding-inline: var(--space-2);
    }
  }

  .sea {
    justify-self: center;
    outline: 1px solid var(--rule);
  }

  h2 {
    font-size: 1rem;
  }

  p:not(.eyebrow) {
    font-size: 0.95rem;
  }

  .row {
    margin-top: var(--space-2);
  }
</style>
