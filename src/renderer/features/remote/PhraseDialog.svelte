<!-- @component Sends one of a few fixed phrases. Each app words them in its own language. -->
<script lang="ts">
  import { PHRASES, type Phrase } from '../../../contract/remote';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { online } from '../../app/online.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { toast } from '../../ui/notice.svelte';

  interface Props {
    /** As it is shown. */
    name: string;
    key: string;
    onclose: () => void;
  }

  const { name, key, onclose }: Props = $props();

  function send(phrase: Phrase, close: () => void): void {
    const connected = online.status.friends[key]?.presence === 'here';
    const values = { name, phrase: translate(`phrase.${phrase}`) };
    if (connected) void api.sayPhrase({ key, phrase });
    close();
    toast.show(translate(connected ? 'phrases.sent' : 'phrases.unheard', values));
  }
</script>

<Dialog title={translate('phrases.title')} {onclose}>
  <p class="soft">{translate('phrases.lead', { name })}</p>
  {#snippet actions(close)}
    <div>
      {#each PHRASES as phrase (phrase)}
        <button onclick={() => send(phrase, close)}>{translate(`phrase.${phrase}`)}</button>
      {/each}
      <button class="quiet" onclick={close}>{translate('action.cancel')}</button>
    </div>
  {/snippet}
</Dialog>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-2);
  }

  button {
    padding-inline: var(--space-2);
    line-height: 1.1;
    white-space: normal;
  }

  .quiet {
    grid-column: 1 / -1;
  }
</style>
