<!-- @component Steps, scrubs and plays through a game. -->
<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { commandFor } from '../../../contract/commands';
  import { say } from '../../../locales/say';
  import { screenKey } from '../../app/keys';
  import LegendItem from '../../ui/charts/LegendItem.svelte';
  import { focused } from '../../ui/focus';
  import IconButton from '../../ui/IconButton.svelte';
  import type { Replay } from './replay.svelte';
  import { numberOf, shooterOf } from './shooters';
  import { isOverScroller, WheelSteps } from './wheel';

  const { replay }: { replay: Replay } = $props();

  const total = $derived(replay.review.shots.length);
  const place = $derived.by(() => {
    const { shot, review } = replay;
    if (!shot) return { text: say('playback.end'), spoken: say('playback.end') };
    const { name, you, colour, shots } = shooterOf(review, shot.by);
    const values = { shot: numberOf(review, shot), total: shots.length };
    const spoken = say('playback.whose-place', { name, you, ...values });
    return { text: say('playback.place', values), spoken, colour };
  });
  let slider = $state<HTMLElement>();

  // A second go leaves the focus on the board, which would take the arrows and Space for itself.
  const retrying = $derived(replay.retry !== null);
  $effect(() => {
    if (!retrying && !(document.activeElement instanceof HTMLButtonElement)) slider?.focus();
  });

  const wheel = new WheelSteps();

  function onwheel(event: WheelEvent): void {
    if (event.ctrlKey || retrying || document.querySelector('dialog[open]')) return;
    const steps = isOverScroller(event) ? 0 : wheel.take(event);
    if (steps !== 0) replay.goTo(replay.step + steps);
  }

  function onkeydown(event: KeyboardEvent): void {
    const command = commandFor('review', screenKey(event));
    const steps = {
      'previous-shot': replay.step - 1,
      'next-shot': replay.step + 1,
      'first-shot': 0,
      'end-of-game': total,
    };
    if (command && command !== 'play-pause') replay.goTo(steps[command]);
    else if (command && !(event.target instanceof HTMLButtonElement)) replay.togglePlaying();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} {onwheel} />

<div>
  <IconButton label={say('playback.first')} icon={ChevronFirst} onclick={() => replay.goTo(0)} />
  <IconButton
    label={say('playback.previous')}
    icon={ChevronLeft}
    onclick={() => replay.goTo(replay.step - 1)}
  />
  <IconButton
    label={say(replay.playing ? 'playback.pause' : 'playback.play')}
    icon={replay.playing ? Pause : Play}
    onclick={() => replay.togglePlaying()}
  />
  <IconButton
    label={say('playback.next')}
    icon={ChevronRight}
    onclick={() => replay.goTo(replay.step + 1)}
  />
  <IconButton label={say('playback.last')} icon={ChevronLast} onclick={() => replay.goTo(total)} />
  <input
    bind:this={slider}
    type="range"
    aria-label={say('playback.slider')}
    aria-valuetext={place.spoken}
    max={total}
    value={replay.step}
    oninput={({ currentTarget }) => replay.goTo(currentTarget.valueAsNumber)}
    {@attach focused}
  />
  <span class="soft" aria-hidden="true">
    {#if place.colour}<LegendItem colour={place.colour}>
        {place.text}
      </LegendItem>{:else}{place.text}{/if}
  </span>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }

  input {
    flex: 1;
    margin-inline: var(--space-3);
  }

  span {
    min-width: 8.5rem;
    text-align: right;
  }

  @media (width < 760px), (height < 360px), (height < 700px) and (aspect-ratio >= 7/4) {
    div > :global(button) {
      flex: 1 1 20%;
      min-width: 0;
      padding-inline: 0;
    }

    input {
      flex-basis: 4rem;
      min-width: 0;
      margin-inline: 0;
    }

    span {
      min-width: 8rem;
    }
  }
</style>
