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
  import { focused } from '../../ui/focus';
  import IconButton from '../../ui/IconButton.svelte';
  import type { Replay } from './replay.svelte';

  const { replay }: { replay: Replay } = $props();

  const total = $derived(replay.review.shots.length);
  const place = $derived(
    replay.shot ? say('playback.place', { shot: replay.step + 1, total }) : say('playback.end'),
  );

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

<svelte:window {onkeydown} />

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
    type="range"
    aria-label={say('playback.slider')}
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
