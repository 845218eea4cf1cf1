<!-- @component Copies a daily's result, or the code of any other game that can be a challenge. -->
<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import { isAgainstComputer } from '../../../core/game/mode';
  import type { PublicView } from '../../../core/game/view';
  import { translate } from '../../../locales/translate';
  import { copyChallenge, copyDailyResult } from './share';

  interface Props {
    view: PublicView;
    someoneElses?: boolean;
    /** The button's class. */
    look?: string;
  }

  const { view, someoneElses = false, look = 'quiet' }: Props = $props();
</script>

{#if view.mode === 'daily' && !someoneElses}
  <button class={look} onclick={() => copyDailyResult(view.id)}>
    <Share />{translate('battle.copy-result')}
  </button>
{:else if view.mode !== 'daily' && view.rules.reveal && isAgainstComputer(view) && !view.hunt?.open}
  <button class={look} onclick={() => copyChallenge(view, someoneElses)}>
    <Share />{translate('battle.copy-challenge')}
  </button>
{/if}
