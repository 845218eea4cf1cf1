<!-- @component Whether the friend is connected, what stops the game if anything does, and any game on offer. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { View } from '../../../core/game/view';
  import { sentences } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { announce } from '../../ui/announcer';
  import { rematch } from '../new-game/start-game';
  import { connection } from './connection.svelte';
  import StatusLine from './StatusLine.svelte';
  import { awaitedText, haltText, presenceText } from './status-text';

  const { view }: { view: View } = $props();
  const status = $derived(connection.statusIn(view));
  const { presence, trouble, elsewhere, offer } = $derived(status);
  const halt = $derived(haltText(view));
  const news = $derived(
    halt && offer
      ? sentences(halt, presenceText(view, status))
      : (halt ?? presenceText(view, status)),
  );
  const untroubled = $derived(presence === 'here' && !halt && !trouble && !elsewhere);
  const unanswered = $derived(presence !== 'here' && Boolean(view.remote?.unanswered.length));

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
  {#if offer && !view.outcome}
    <button onclick={() => rematch(view.id)}>{translate('presence.go-there')}</button>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
    align-content: start;
  }
</style>
