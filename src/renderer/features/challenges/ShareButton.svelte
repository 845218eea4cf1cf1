<!-- @component Copies a daily's result, or the code of any other game that can be a challenge. -->
<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import { isAgainstComputer } from '../../../core/game/mode';
  import type { PublicView } from '../../../core/game/view';
  import { translate } from '../../../locales/translate';
  import { copyChallengeCode, copyDailyResult } from './share';

  const { view, someoneElses = false }: { view: PublicView; someoneElses?: boolean } = $props();
</script>

{#if view.mode === 'daily' && !someoneElses}
  <button class="quiet" onclick={() => copyDailyResult(view.id)}>
    <Share />{translate('battle.copy-result')}
  </button>
{:else if view.mode !== 'daily' && view.rules.reveal && isAgainstComputer(view)}
  <button class="quiet" onclick={() => copyChallengeCode(view.id)}>
    <Share />{translate('battle.copy-challenge')}
  </button>
{/if}
