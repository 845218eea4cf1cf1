<!-- @component What is said of the shot under review. -->
<script lang="ts">
  import { cellName } from '../../../core/rules/coordinates';
  import Legend from '../../board/odds/Legend.svelte';
  import { endMessage } from '../battle/messages';
  import GradeBadge from './GradeBadge.svelte';
  import type { Replay } from './replay.svelte';
  import { isBad, verdict } from './verdict';

  const { replay, names }: { replay: Replay; names: readonly [string, string] } = $props();
  const { view } = $derived(replay.review);
  const { shot, retry, map } = $derived(replay);
</script>

<div class="commentary">
  <div role="status" aria-live={replay.playing ? 'off' : 'polite'}>
    {#if !shot}
      <h2>{view.outcome && endMessage(view, view.outcome, names).text}</h2>
    {:else if retry === 'choosing'}
      <h2>Where would you fire?</h2>
      <p>Choose a cell on the board. The record does not change.</p>
    {:else if retry}
      <h2>This time: {cellName(view.rules, retry.cell)}. <GradeBadge assessment={retry} /></h2>
      <p>{verdict(view.rules, retry.cell, retry)}</p>
    {:else}
      <h2>
        {names[shot.by]} fired at {cellName(view.rules, shot.cell)}: {shot.answer}.
        <GradeBadge assessment={shot} />
      </h2>
      <p>{verdict(view.rules, shot.cell, shot)}</p>
    {/if}
  </div>
  {#if retry === 'choosing'}
    <button onclick={() => replay.goTo(replay.step)}>Show the answer</button>
  {:else if shot && isBad(shot) && view.players[shot.by].kind === 'human'}
    <button class="primary" onclick={() => replay.tryAgain()}>Try again</button>
  {/if}
  {#if map && retry !== 'choosing'}
    <div class="legend">
      <Legend {map} rules={view.rules} />
      {#if replay.odds?.learned}<p class="soft">
          Includes {replay.review.someoneElses ? `${names[0]}'s` : 'your'} habits, as Admiral knew them.
        </p>{/if}
    </div>
  {/if}
</div>

<style>
  .commentary {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-1) var(--space-3);
    align-content: start;
    align-items: start;
    min-height: 6.2rem;

    @media (width < 760px), (height < 360px), (height < 700px) and (aspect-ratio >= 7/4) {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  h2 {
    min-height: 1.6rem;
  }

  .legend {
    grid-column: 1 / -1;
    font-size: 0.9rem;
  }
</style>
