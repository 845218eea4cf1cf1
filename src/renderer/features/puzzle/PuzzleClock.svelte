<!-- @component The time so far, which a press hides. It ticks only while it is shown and running. -->
<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import TimerOff from '@lucide/svelte/icons/timer-off';
  import { translate } from '../../../locales/translate';
  import { settings } from '../../app/settings.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { clockText } from './puzzle-text';

  const { playMs, running }: { playMs: number; running: boolean } = $props();

  const shown = $derived(settings.current.puzzleClock);
  let elapsed = $state(0);
  let startedAt = $state<number | null>(null);

  $effect.pre(() => {
    elapsed = playMs;
    startedAt = running ? performance.now() - playMs : null;
  });
  $effect(() => {
    const start = startedAt;
    if (start === null || !shown) return undefined;
    let timer: ReturnType<typeof setTimeout>;
    function tick(since: number): void {
      const now = performance.now() - since;
      elapsed = now;
      // The figure is rounded, so it changes on the half second.
      timer = setTimeout(tick, 1005 - ((now + 500) % 1000), since);
    }
    tick(start);
    return () => clearTimeout(timer);
  });
</script>

{#if shown}
  <span class={{ soft: !running }} role="timer" aria-label={translate('puzzle.time')}>
    {clockText(elapsed)}
  </span>
{/if}
<IconButton
  label={translate(shown ? 'puzzle.hide-clock' : 'puzzle.show-clock')}
  icon={shown ? Timer : TimerOff}
  onclick={() => settings.change({ puzzleClock: !shown })}
/>

<style>
  span {
    align-self: center;
    font-size: 1.15rem;
    font-weight: 600;
  }
</style>
