<script lang="ts">
  import type { DailyStatus } from '../../../contract/challenges';
  import { date } from '../../../locales/format';
  import { say } from '../../../locales/say';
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
  <Dialog title={say('daily.title')} {onclose}>
    <p class="eyebrow">
      {date(Date.parse(`${today.date}T12:00`), { dateStyle: 'full' })}
    </p>
    <p>{say('daily.terms')}</p>
    <p class="streak">{say('daily.streak', { days: today.streak })}</p>
    <p class="soft">
      {#if today.known && !unfinished}
        {say('daily.known')}
      {:else}
        {say('daily.keep-streak')}
      {/if}
    </p>
    {#snippet actions(close)}
      <button onclick={close}>{say('action.cancel')}</button>
      {#if finished}
        <button onclick={async () => (copied = await copyDailyResult(finished))}>
          {copied ? say('daily.copied') : say('daily.copy')}
        </button>
      {/if}
      <button class="primary" onclick={() => play(today)}>
        {unfinished ? say('action.continue') : say('action.place-fleet')}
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
