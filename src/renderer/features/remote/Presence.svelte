<!-- @component Whether the friend is connected, what stops the game if anything does, and any game on offer. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { FriendStatus } from '../../../contract/remote';
  import type { View } from '../../../core/game/view';
  import { translate } from '../../../locales/translate';
  import { navigation } from '../../app/navigation.svelte';
  import { announce } from '../../ui/announcer';
  import { connection, goOnline } from './connection.svelte';
  import InternetOffer from './InternetOffer.svelte';
  import StatusLine from './StatusLine.svelte';
  import { awaitedText, haltText, presenceText } from './status-text';

  const { view }: { view: View } = $props();
  const status = $derived(connection.statusIn(view));
  const { presence = 'away', trouble, open } = $derived<Partial<FriendStatus>>(status ?? {});
  const halt = $derived(haltText(view));
  const news = $derived(
    halt ?? (status ? presenceText(view, status) : translate('online.offline')),
  );
  const untroubled = $derived(open?.id === view.id && !halt && !trouble);
  const unanswered = $derived(presence !== 'here' && Boolean(view.remote?.unanswered.length));

  /** In a low window, the battle's panel scrolls. */
  const keepInSight = (part: HTMLElement): void =>
    part.querySelector('button')?.scrollIntoView({ block: 'nearest' });

  // The battle announces turns itself, and a brief reconnection is not announced.
  let announced = untrack(() => (untroubled ? news : ''));
  $effect(() => {
    if (news !== announced && presence !== 'connecting') announce((announced = news));
  });
  $effect(() => {
    if (unanswered) announce(translate('spoken.place', { place: translate('battle.unanswered') }));
  });
</script>

<div>
  <StatusLine presence={(halt ?? trouble) ? 'trouble' : presence}>
    {(untroubled && awaitedText(view)) || news}
  </StatusLine>
  {#if !status}
    <button onclick={() => goOnline()}>{translate('online.go')}</button>
  {:else if open?.underWay && open.id !== view.id}
    <button onclick={() => navigation.openGame(open.id)}>{translate('presence.go-there')}</button>
  {:else if presence === 'away' && !halt && !view.remote?.verified}
    <div {@attach keepInSight}><InternetOffer /></div>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
    align-content: start;
  }
</style>
