<!-- @component Steps, scrubs and plays through a game. -->
<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { screenKey } from '../../app/keys';
  import { settings } from '../../app/settings.svelte';
  import { focused } from '../../ui/focus';
  import IconButton from '../../ui/IconButton.svelte';
  import type { Replay } from './replay.svelte';

  const { replay }: { replay: Replay } = $props();

  const STEP_MS = { relaxed: 2200, normal: 1200, instant: 500 };
  const total = $derived(replay.review.shots.length);
  const place = $derived(replay.shot ? `Shot ${replay.step + 1} of ${total}` : 'The end');

  function onkeydown(event: KeyboardEvent): void {
    const key = screenKey(event) ?? '';
    const steps = { ArrowLeft: replay.step - 1, ArrowRight: replay.step + 1, Home: 0, End: total };
    if (key in steps) replay.goTo(steps[key as keyof typeof steps]);
    else if (key === ' ' && !(event.target instanceof HTMLButtonElement)) replay.togglePlaying();
    else return;
    event.preventDefault();
  }

  $effect(() => {
    if (!replay.playing) return;
    const timer = setInterval(() => replay.advance(), STEP_MS[settings.current.speed]);
    return () => clearInterval(timer);
  });
</script>

<svelte:window {onkeydown} />

<div>
  <IconButton label="First shot" icon={ChevronFirst} onclick={() => replay.goTo(0)} />
  <IconButton
    label="Previous shot"
    icon={ChevronLeft}
    onclick={() => replay.goTo(replay.step - 1)}
  />
  <IconButton
    label={replay.playing ? 'Pause' : 'Play'}
    icon={replay.playing ? Pause : Play}
    onclick={() => replay.togglePlaying()}
  />
  <IconButton label="Next shot" icon={ChevronRight} onclick={() => replay.goTo(replay.step + 1)} />
  <IconButton label="End of the game" icon={ChevronLast} onclick={() => replay.goTo(total)} />
  <input
    type="range"
    aria-label="Shot"
    aria-valuetext={place}
    max={total}
    value={replay.step}
    oninput={({ currentTarget }) => replay.goTo(currentTarget.valueAsNumber)}
    {@attach focused}
  />
  <span class="soft" aria-hidden="true">{place}</span>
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
    min-width: 7rem;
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
      min-width: 6rem;
    }
  }
</style>
