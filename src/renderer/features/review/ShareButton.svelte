<!-- @component Copies a daily's result, or the code of any other game that can be a challenge. -->
<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import type { Review } from '../../../contract/review';
  import { say } from '../../../locales/say';
  import { isTwoPlayer } from '../../app/names';
  import { copyChallengeCode, copyDailyResult } from '../challenges/share';

  const { review }: { review: Review } = $props();
  const { view, someoneElses } = $derived(review);
</script>

{#if view.daily && !someoneElses}
  <button class="quiet" onclick={() => copyDailyResult(view.id)}>
    <Share />{say('review.copy-result')}
  </button>
{:else if !view.daily && view.rules.reveal && !isTwoPlayer(view)}
  <button class="quiet" onclick={() => copyChallengeCode(view.id)}>
    <Share />{say('review.copy-challenge')}
  </button>
{/if}
