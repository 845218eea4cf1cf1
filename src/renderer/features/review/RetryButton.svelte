<!-- @component Starts another try at a person's bad shot, or gives it up. -->
<script lang="ts">
  import { translate } from '../../../locales/translate';
  import type { Replay } from './replay.svelte';

  const { replay }: { replay: Replay } = $props();
  const choosing = $derived(replay.retry === 'choosing');

  function onclick({ detail }: MouseEvent): void {
    if (detail > 1) return;
    if (choosing) replay.goTo(replay.step);
    else replay.tryAgain();
  }
</script>

{#if replay.mayRetry}
  <button {onclick}>{translate(choosing ? 'review.show-answer' : 'review.try-again')}</button>
{/if}
