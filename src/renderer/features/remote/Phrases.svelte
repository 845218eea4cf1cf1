<!-- @component Sends one of a few fixed phrases. Each app words them in its own language. -->
<script lang="ts">
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import { PHRASES, type Phrase } from '../../../contract/remote';
  import type { View } from '../../../core/game/view';
  import { say } from '../../../locales/say';
  import { api } from '../../app/api';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { toast } from '../../ui/notice.svelte';
  import { friend } from './friend.svelte';
  import { friendOf } from './words';

  const { view }: { view: View } = $props();
  let choosing = $state(false);

  function send(phrase: Phrase, close: () => void): void {
    close();
    const heard = friend.statusIn(view).presence === 'here';
    if (heard) void api.sayPhrase({ phrase });
    const values = { ...friendOf(view), phrase: say(`phrase.${phrase}`) };
    toast.show(say(heard ? 'phrases.sent' : 'phrases.unheard', values));
  }
</script>

<IconButton label={say('phrases.title')} icon={MessageCircle} onclick={() => (choosing = true)} />

{#if choosing}
  <Dialog title={say('phrases.title')} onclose={() => (choosing = false)}>
    <p class="soft">{say('phrases.lead', friendOf(view))}</p>
    {#snippet actions(close)}
      <div>
        {#each PHRASES as phrase (phrase)}
          <button onclick={() => send(phrase, close)}>{say(`phrase.${phrase}`)}</button>
        {/each}
        <button class="quiet" onclick={close}>{say('action.cancel')}</button>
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
