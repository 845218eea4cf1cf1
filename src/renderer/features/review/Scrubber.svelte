<!-- @component The whole game at a glance, to drag through: a lane for each side, and a bar for each shot. -->
<script lang="ts">
  import { gradeOf } from '../../../core/analysis/grading';
  import { struckIn } from '../../../core/coach/steps';
  import { isHit } from '../../../core/rules/shots';
  import { translate } from '../../../locales/translate';
  import type { Replay } from './replay.svelte';
  import { positionLabel } from './labels';

  const { replay }: { replay: Replay } = $props();
  const { steps } = $derived(replay.recording);
  const grades = $derived(replay.review?.steps.map(gradeOf) ?? []);

  let slider = $state<HTMLElement>();

  // A retry leaves the focus on the board, which would take the arrows and Space for itself.
  const retrying = $derived(replay.retry !== null);
  $effect(() => {
    if (!retrying && document.activeElement?.closest('[role=grid]')) slider?.focus();
  });
</script>

<div class="scrubber" style:--shots={Math.max(1, steps.length)}>
  <div class="lanes" aria-hidden="true">
    {#each steps as played, step (step)}
      <i
        class={[grades[step], { hit: struckIn(played).some(isHit), second: played.by === 1 }]}
        style:--step={step}
      ></i>
    {/each}
  </div>
  <input
    bind:this={slider}
    type="range"
    aria-label={translate('playback.slider')}
    aria-valuetext={positionLabel(replay.recording, replay.step).spoken}
    max={steps.length}
    value={replay.step}
    oninput={({ currentTarget }) => replay.goTo(currentTarget.valueAsNumber)}
  />
</div>

<style>
  .scrubber {
    --thumb: 0.6rem;
    --tall: 2.4rem;

    position: relative;
    flex: none;
    height: var(--tall);
    margin-inline: var(--plot-left) var(--plot-right);
  }

  .lanes {
    position: absolute;
    inset: 0;
    background: linear-gradient(var(--rule), var(--rule)) center / 100% 1px no-repeat;
    forced-color-adjust: none;
  }

  /* The worse the grade, the longer the bar. A hit has a dot at its tip. */
  i {
    position: absolute;
    bottom: calc(50% + 1px);
    left: calc(100% * var(--step) / var(--shots));
    width: clamp(1px, 80% / var(--shots), 0.45rem);
    height: 10%;
    border-radius: 1px;
    background: var(--rule);
    transform-origin: 50% calc(100% + 1px);
    translate: -50%;
  }

  .second {
    scale: 1 -1;
  }

  .hit::after {
    content: '';
    position: absolute;
    bottom: calc(100% + 1px);
    left: calc(50% - 0.14rem);
    border: 0.14rem solid var(--fire);
    border-radius: 50%;
  }

  .best,
  .good {
    background: var(--good);
  }

  .inaccuracy {
    height: 17%;
    background: var(--ink-soft);
  }

  .mistake {
    height: 25%;
    background: color-mix(in srgb, var(--bad) 70%, var(--panel));
  }

  .blunder {
    height: 35%;
    background: var(--bad);
  }

  input[type='range'] {
    position: absolute;
    left: calc(var(--thumb) / -2);
    width: calc(100% + var(--thumb));
    height: 100%;
    border-radius: var(--radius);

    &::-webkit-slider-runnable-track {
      height: 100%;
      border: 0;
      background: none;
    }

    &::-webkit-slider-thumb {
      width: var(--thumb);
      height: var(--tall);
      margin: 0;
      border: 0.14rem solid var(--brass);
      border-radius: 0.25rem;
      background: var(--brass-wash);
    }
  }

  @media (forced-colors: active) {
    .lanes {
      --good: CanvasText;
      --bad: CanvasText;
      --panel: CanvasText;
      --fire: Highlight;
    }
  }
</style>
