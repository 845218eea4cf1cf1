<!-- @component What is said of the shot under review. -->
<script lang="ts">
  import { isBad } from '../../../core/analysis/grading';
  import { cellName } from '../../../core/rules/coordinates';
  import { isHit } from '../../../core/rules/shots';
  import { say } from '../../../locales/say';
  import Legend from '../../board/odds/Legend.svelte';
  import { endEntry } from '../battle/log-entries';
  import { entryText } from '../battle/log-text';
  import GradeBadge from './GradeBadge.svelte';
  import type { Replay } from './replay.svelte';
  import { shooterOf } from './shooters';
  import { verdict } from './verdict';

  const { replay }: { replay: Replay } = $props();
  const { view } = $derived(replay.review);
  const { shot, retry, map } = $derived(replay);
</script>

<div class="commentary">
  <div role="status" aria-live={replay.playing ? 'off' : 'polite'}>
    {#if !shot}
      <h2>{view.outcome && entryText(endEntry(view, view.outcome, replay.review.someoneElses))}</h2>
    {:else if retry === 'choosing'}
      <h2>{say('review.choose-question')}</h2>
      {#if !replay.notice.current}<p>{say('review.choose')}</p>{/if}
    {:else if retry}
      <h2>
        {say('review.this-time', { cell: cellName(view.rules, retry.cell) })}
        <GradeBadge assessment={retry} />
      </h2>
      <p>{verdict(view.rules, retry.cell, retry)}</p>
    {:else}
      {const { name, you } = $derived(shooterOf(replay.review, shot.by))}
      {const values = $derived({ cell: cellName(view.rules, shot.cell), answer: shot.answer })}
      <h2>
        {you ? say('review.you-fired', values) : say('review.fired', { name, ...values })}
        <GradeBadge assessment={shot} />
      </h2>
      <p>
        {verdict(view.rules, shot.cell, shot)}
        {#if isBad(shot) && isHit(shot)}{say('verdict.lucky')}{/if}
      </p>
    {/if}
    {#key replay.notice.current}
      {#if replay.notice.current}<p class="notice">{replay.notice.current.text}</p>{/if}
    {/key}
  </div>
  {#if retry === 'choosing'}
    <button onclick={() => replay.goTo(replay.step)}>{say('review.show-answer')}</button>
  {:else if shot && isBad(shot) && view.players[shot.by].kind === 'human'}
    <button class="primary" onclick={() => replay.tryAgain()}>{say('review.try-again')}</button>
  {/if}
  {#if map && retry !== 'choosing'}
    <div class="legend">
      <Legend {map} rules={view.rules} />
      {#if replay.odds?.learned}<p class="soft">
          {replay.review.someoneElses
            ? say('review.named-habits', { name: view.players[0].name })
            : say('review.your-habits')}
        </p>{/if}
    </div>
  {/if}
</div>

<style>
  .commentary {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1) var(--space-3);
    align-content: start;
    align-items: start;
    min-height: 6.2rem;
    overflow-wrap: anywhere;

    @media (width < 760px), (height < 360px), (height < 700px) and (aspect-ratio >= 7/4) {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  h2 {
    min-height: 1.6rem;
  }

  .notice {
    color: var(--bad);
  }

  .legend {
    grid-column: 1 / -1;
    font-size: 0.9rem;
  }
</style>
