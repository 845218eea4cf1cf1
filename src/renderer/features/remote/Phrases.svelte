<!-- @component Sends one of a few fixed phrases. Each app words them in its own language. -->
<script lang="ts">
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import { PHRASES, type Phrase } from '../../../contract/remote';
  import type { View } from '../../../core/game/view';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { toast } from '../../ui/notice.svelte';
  import { connection } from './connection.svelte';
  import { friendOf } from './status-text';

  const { view }: { view: View } = $props();
  let choosing = $state(false);

  function send(phrase: Phrase, close: () => void): void {
    close();
    const connected = connection.statusIn(view).presence === 'here';
    if (connected) void api.sayPhrase({ phrase });
    const values = { ...friendOf(view), phrase: translate(`phrase.${phrase}`) };
    toast.show(translate(connected ? 'phrases.sent' : 'phrases.unheard', values));
  }
</script>

<IconButton
  label={translate('phrases.title')}
  icon={MessageCircle}
  onclick={() => (choosing = true)}
/>

{#if choosing}
  <Dialog title={translate('phrases.title')} onclose={() => (choosing = false)}>
    <p class="soft">{translate('phrases.lead', friendOf(view))}</p>
    {#snippet actions(close)}
      <div>
        {#each PHRASES as phrase (phrase)}
          <button onclick={() => send(phrase, close)}>{translate(`phrase.${phrase}`)}</button>
        {/each}
        <button class="quiet" onclick={close}>{translate('action.cancel')}</button>
      </div>
    {/snippet}
  </Dialog>
{/if}

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  .quiet {
    grid-column: 1 / -1;
  }
</style>
