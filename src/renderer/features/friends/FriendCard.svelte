<!-- @component One friend: whether they are there, the record against them, and the next game. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import type { KnownFriend } from '../../../contract/remote';
  import { FRIEND } from '../../../core/game/sides';
  import { newsText } from '../../../locales/news-text';
  import { personName, translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { navigation } from '../../app/navigation.svelte';
  import { online } from '../../app/online.svelte';
  import Emblem from '../../art/Emblem.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { toast } from '../../ui/notice.svelte';
  import { rematch } from '../new-game/start-game';
  import { connection, showOffered } from '../remote/connection.svelte';
  import { keyOf } from '../remote/status-text';
  import StatusLine from '../remote/StatusLine.svelte';
  import RenameFriend from './RenameFriend.svelte';

  const { friend }: { friend: KnownFriend } = $props();
  const { name, key, game, finished, wins, losses, unverified } = $derived(friend);
  const id = $props.id();
  const status = $derived(online.status.friends[key]);
  const offer = $derived(status?.offer);
  let editing = $state<'rename' | 'remove'>();

  async function remove(): Promise<void> {
    const [removed, { route }] = [key, navigation];
    if (toast.unwrap(await api.removeFriend({ key: removed })) === undefined) return;
    const isTheirs =
      route.screen === 'challenge-friend'
        ? route.friend.key === removed
        : connection.game && keyOf(connection.game) === removed;
    if (isTheirs) navigation.go({ screen: 'friends' });
  }
</script>

<div class={['panel', { here: status?.presence === 'here' }]}>
  <Emblem seat={{ kind: 'remote', name, key }} side={FRIEND} />
  <div {id} class="about">
    <strong>{personName(name)}</strong>
    {#if status}
      <StatusLine presence={status.presence}>{translate(`friend.${status.presence}`)}</StatusLine>
    {/if}
    <p class="soft">{translate('friends.record', { wins, losses })}</p>
    {#if unverified}
      <p class="soft">{translate('head-to-head.unverified', { games: unverified })}</p>
    {/if}
    {#if offer}<p class="offer">{newsText({ ...offer, friend, kind: 'offer' })}</p>{/if}
  </div>
  <div class="edit">
    <IconButton
      label={translate('friend.rename')}
      icon={Pencil}
      aria-describedby={id}
      onclick={() => (editing = 'rename')}
    />
    <IconButton
      class="quiet danger"
      label={translate('friend.remove')}
      icon={UserMinus}
      aria-describedby={id}
      onclick={() => (editing = 'remove')}
    />
  </div>
  <div class="row">
    {#if offer}
      <button
        class="primary"
        aria-describedby={id}
        onclick={() => showOffered(api.acceptOffer({ id: offer.id }))}
      >
        {translate('offer.accept')}
      </button>
      <button aria-describedby={id} onclick={() => api.declineOffer({ id: offer.id })}>
        {translate('offer.decline')}
      </button>
    {/if}
    {#if game && !(offer && finished)}
      <button
        aria-describedby={id}
        onclick={() => (finished ? rematch(game) : navigation.openGame(game))}
      >
        {translate(finished ? 'ending.play-again' : 'action.continue')}
      </button>
    {/if}
    <button
      aria-describedby={id}
      onclick={() => navigation.go({ screen: 'challenge-friend', friend: { name, key } })}
    >
      {translate('friend.challenge')}
    </button>
  </div>
</div>

{#if editing === 'rename'}
  <RenameFriend {friend} onclose={() => (editing = undefined)} />
{:else if editing === 'remove'}
  <Confirm
    title={translate('friend.remove-title', { name: personName(name) })}
    consequence={translate('friend.remove-consequence')}
    action={translate('friend.remove')}
    onconfirm={remove}
    onclose={() => (editing = undefined)}
  />
{/if}

<style>
  .panel {
    --emblem: 3.2rem;

    display: grid;
    grid-template: 1fr auto / auto minmax(0, 1fr) auto;
    gap: var(--space-2) var(--space-3);
    align-items: start;
    padding: var(--space-3);
  }

  .here {
    border-color: var(--good);
  }

  .about {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    align-items: center;
  }

  strong,
  .offer {
    width: 100%;
  }

  strong {
    font: 700 1.3rem var(--font-display);
  }

  .offer {
    color: var(--brass);
    font-weight: 600;
  }

  .edit {
    display: flex;
  }

  .row {
    grid-column: 1 / -1;

    > button {
      flex: 1;
    }
  }
</style>
