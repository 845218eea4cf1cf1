<!-- @component The button for saying something to a game's friend. -->
<script lang="ts">
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import type { View } from '../../../core/game/view';
  import { translate } from '../../../locales/translate';
  import IconButton from '../../ui/IconButton.svelte';
  import PhraseDialog from './PhraseDialog.svelte';
  import { friendOf, keyOf } from './status-text';

  const { view }: { view: View } = $props();
  let choosing = $state(false);
</script>

<IconButton
  label={translate('phrases.title')}
  icon={MessageCircle}
  onclick={() => (choosing = true)}
/>

{#if choosing}
  <PhraseDialog {...friendOf(view)} key={keyOf(view)} onclose={() => (choosing = false)} />
{/if}
