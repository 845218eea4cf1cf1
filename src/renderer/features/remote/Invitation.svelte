<!-- @component An invitation that no friend has used yet. It leads to the game when one does. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { untrack } from 'svelte';
  import type { IssuedInvitation } from '../../../contract/remote';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { navigation } from '../../app/navigation.svelte';
  import { online } from '../../app/online.svelte';
  import Alert from '../../ui/Alert.svelte';
  import { Notice } from '../../ui/notice.svelte';
  import Card from './Card.svelte';
  import CodeBox from './CodeBox.svelte';
  import { goOnline } from './connection.svelte';
  import { copyInvitation, termsText, withdraw } from './invitation-actions';
  import StatusLine from './StatusLine.svelte';

  const { invitation, onwithdrawn }: { invitation: IssuedInvitation; onwithdrawn: () => void } =
    $props();
  const { code, game, reach } = $derived(invitation);
  const notice = new Notice();
  const trouble = $derived(online.status.networks.find(({ mode }) => mode === reach)?.trouble);
  // Every status brings a new object, and the alert should be read out only once.
  const troubleCode = $derived(trouble?.code);

  $effect(() => {
    if (troubleCode) untrack(() => trouble && notice.unwrap(trouble));
    else notice.clear();
  });
  $effect(() => api.on('joinFailed', (it) => it.game === game && notice.unwrap(it.cause)));
  $effect(() =>
    api.on('newsArrived', ({ news }) => {
      if (news.id === game) void navigation.openGame(game);
    }),
  );
</script>

<Card>
  <h2>{termsText(invitation)}</h2>
  <p>{translate('invite.lead')}</p>
  <CodeBox {code} readonly />
  <div class="row">
    <button class="primary" onclick={() => copyInvitation(invitation)}>
      <Copy />{translate('invite.copy')}
    </button>
    <button class="danger" onclick={async () => (await withdraw(invitation)) && onwithdrawn()}>
      {translate('invite.withdraw')}
    </button>
    {#if !online.isOn}<button onclick={() => goOnline()}>{translate('online.go')}</button>{/if}
  </div>
  <div>
    <StatusLine presence={online.isOn ? 'connecting' : 'away'}>
      {translate(online.isOn ? 'invite.waiting' : 'online.offline')}
    </StatusLine>
    <Alert {notice} />
  </div>
  <p class="soft">{translate(`reach.${reach}-privacy`)}</p>
</Card>
