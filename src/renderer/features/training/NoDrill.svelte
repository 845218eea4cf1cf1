<!-- @component Shown while a drill loads, if it fails, or if no mistake is due. -->
<script lang="ts">
  import { translate } from '../../../locales/translate';
  import Alert from '../../ui/Alert.svelte';
  import { focused } from '../../ui/focus';
  import type { DrillSession } from './drill-session.svelte';
  import QuietSea from './QuietSea.svelte';
  import Stage from './Stage.svelte';

  const { session }: { session: DrillSession } = $props();
  const { question, progress, notice } = $derived(session);

  const advice = $derived.by(() => {
    if (progress?.looking) return translate('training.looking');
    const days = progress?.nextInDays;
    return days ? translate('training.none-until', { days }) : translate('training.none-yet');
  });
</script>

<Stage>
  {#snippet picture()}<QuietSea />{/snippet}
  <div class="stack">
    {#if notice.current}
      <Alert {notice} />
      <button class="primary" onclick={() => session.next()}>
        {translate('training.try-again')}
      </button>
    {:else if question === null}
      <h2>{translate('training.none-due')}</h2>
      <p id="no-drill" class="soft">{advice}</p>
      <button
        class="primary"
        aria-describedby="no-drill"
        onclick={() => session.choose('mix')}
        {@attach focused}
      >
        {translate('training.other-drills')}
      </button>
    {:else}
      <p class="soft">{translate('training.waiting')}</p>
    {/if}
  </div>
</Stage>

<style>
  .stack {
    align-content: center;
    justify-items: center;
    flex: 1;
    padding: var(--space-4);
    text-align: center;
  }
</style>
