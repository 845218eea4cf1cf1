<!-- @component Steps and plays through a game: by its buttons, the keys and the wheel. -->
<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { commandFor } from '../../../contract/commands';
  import { translate } from '../../../locales/translate';
  import { screenKey } from '../../app/keys';
  import LegendItem from '../../ui/charts/LegendItem.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import type { Replay } from './replay.svelte';
  import { positionLabel } from './labels';
  import { isOverScroller, WheelSteps } from './wheel';

  const { replay }: { replay: Replay } = $props();

  const total = $derived(replay.recording.steps.length);
  const place = $derived(positionLabel(replay.recording, replay.step));
  const wheel = new WheelSteps();

  function onwheel(event: WheelEvent): void {
    if (event.ctrlKey || replay.retry || document.querySelector('dialog[open]')) return;
    const steps = isOverScroller(event) ? 0 : wheel.add(event);
    if (steps !== 0) replay.goTo(replay.step + steps);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.target instanceof HTMLInputElement && event.target.type === 'radio') return;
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
  <IconButton
    label={translate('playback.first')}
    icon={ChevronFirst}
    onclick={() => replay.goTo(0)}
  />
  <IconButton
    label={translate('playback.previous')}
    icon={ChevronLeft}
    onclick={() => replay.goTo(replay.step - 1)}
  />
  <IconButton
    label={translate(replay.playing ? 'playback.pause' : 'playback.play')}
    icon={replay.playing ? Pause : Play}
    onclick={() => replay.togglePlaying()}
  />
  <IconButton
    label={translate('playback.next')}
    icon={ChevronRight}
    onclick={() => replay.goTo(replay.step + 1)}
  />
  <IconButton
    label={translate('playback.last')}
    icon={ChevronLast}
    onclick={() => replay.goTo(total)}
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

  div > :global(button.quiet) {
    min-height: 2rem;
    padding-inline: 0.55rem;
  }

  span {
    min-width: 8rem;
    margin-left: auto;
    text-align: right;
    white-space: nowrap;
  }
</style>
