<!-- @component What is said of the shot under review, or of a second go at it. -->
<script lang="ts">
  import { isBad } from '../../../core/analysis/grading';
  import { cellName } from '../../../core/rules/coordinates';
  import { isHit } from '../../../core/rules/shots';
  import { say } from '../../../locales/say';
  import Legend from '../../board/odds/Legend.svelte';
  import { endEntry } from '../battle/log-entries';
  import { entryText } from '../battle/log-text';
  import Why from '../coach/Why.svelte';
  import GradeBadge from './GradeBadge.svelte';
  import type { Replay } from './replay.svelte';
  import { shooterOf } from './shooters';
  import { verdict } from './verdict';

  const { replay }: { replay: Replay } = $props();
  const { view, someoneElses } = $derived(replay.recording);
  const { shot, assessed, retry, judged, map } = $derived(replay);
  const shooter = $derived(shot && shooterOf(replay.recording, shot.by));
  const mayRetry = $derived(
    assessed && isBad(assessed) && view.players[assessed.by].kind === 'human',
  );

  const title = $derived.by(() => {
    if (!shot || !shooter)
      return view.outcome && entryText(endEntry(view, view.outcome, someoneElses));
    if (retry === 'choosing') return say('review.choose-question');
    if (retry) return say('review.this-time', { cell: cellName(view.rules, retry.cell) });
    const values = { cell: cellName(view.rules, shot.cell), answer: shot.answer };
    return shooter.you
      ? say('review.you-fired', values)
      : say('review.fired', { name: shooter.name, ...values });
  });

  function toggleRetry(): void {
    if (retry === 'choosing') replay.goTo(replay.step);
    else replay.tryAgain();
  }
</script>

<div class="panel">
  <div role="status" aria-live={replay.playing ? 'off' : 'polite'}>
    <Why rules={view.rules} reason={judged?.reason} you={Boolean(retry ?? shooter?.you)}>
      {#snippet heading()}
        <h2>
          {title}
          {#if judged}<GradeBadge assessment={judged} />{/if}
        </h2>
      {/snippet}
      {#if judged}
        <p class={{ soft: judged.reason }}>
          {verdict(view.rules, judged.cell, judged)}
          {#if !retry && shot && isBad(judged) && isHit(shot)}{say('verdict.lucky')}{/if}
        </p>
      {:else if retry && !replay.notice.current}
        <p>{say('review.choose')}</p>
      {/if}
      {#if replay.odds?.learned}
        <p class="soft">
          {someoneElses
            ? say('review.named-habits', { name: view.players[0].name })
            : say('review.your-habits')}
        </p>
      {/if}
      {#key replay.notice.current}
        {#if replay.notice.current}<p class="notice">{replay.notice.current.text}</p>{/if}
      {/key}
    </Why>
  </div>
  <footer>
    {#if map && retry !== 'choosing'}<Legend {map} rules={view.rules} />{/if}
    {#if mayRetry}
      <button onclick={toggleRetry}>
        {say(retry === 'choosing' ? 'review.show-answer' : 'review.try-again')}
      </button>
    {/if}
  </footer>
</div>

<style>
  .panel {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: var(--space-1);
    /* Room for most reasons, so that stepping moves nothing below. */
    min-height: 13.5rem;
    padding: var(--space-2) var(--space-3);
  }

  h2 {
    min-height: 1.6rem;
    padding-top: 0.1rem;
  }

  .notice {
    color: var(--bad);
  }

  footer {
    display: flex;
    gap: var(--space-2);
    align-items: end;
    font-size: 0.9rem;

    > :global(p > span) {
      flex-wrap: wrap;
      white-space: normal;
    }
  }

  button {
    flex: none;
    min-height: 2rem;
    margin-left: auto;
    padding-inline: var(--space-3);
    font-size: 1rem;
  }
</style>
