<script lang="ts">
  import type { DailyStatus } from '../../../contract/challenges';
  import { plural } from '../../../locales/format';
  import { api } from '../../app/api';
  import { navigation } from '../../app/navigation.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { toast } from '../../ui/notice.svelte';
  import { challenge } from '../new-game/start-game';
  import { copyDailyResult } from './share';

  const { onclose }: { onclose: () => void } = $props();
  let daily = $state.raw<DailyStatus>();
  let copied = $state(false);
  void api.daily().then((result) => (daily = toast.take(result)));

  function play({ rules, date, unfinished }: DailyStatus): void {
    if (unfinished) void navigation.openGame(unfinished);
    else challenge(rules, (layout) => api.startDaily({ date, layout }));
  }
</script>

{#if daily}
  {const today = $derived(daily)}
  {const { finished, unfinished } = $derived(today)}
  <Dialog title="Daily challenge" {onclose}>
    <p class="eyebrow">
      {new Date(`${today.date}T12:00`).toLocaleDateString(undefined, { dateStyle: 'full' })}
    </p>
    <p>Today everyone hunts the same Classic fleet. Captain fires back, and you fire first.</p>
    <p class="streak">Streak: {plural(today.streak, 'day')}</p>
    <p class="soft">
      {#if today.known && !unfinished}
        You have met this fleet already, so another go counts as assisted.
      {:else}
        Play it to the end, win or lose, to keep your streak.
      {/if}
    </p>
    {#snippet actions(close)}
      <button onclick={close}>Cancel</button>
      {#if finished}
        <button onclick={async () => (copied = await copyDailyResult(finished))}>
          {copied ? 'Copied' : 'Copy result'}
        </button>
      {/if}
      <button class="primary" onclick={() => play(today)}>
        {unfinished ? 'Continue' : 'Place fleet'}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .streak {
    color: var(--brass);
    font: 700 1.8rem var(--font-display);
  }
</style>
