<!-- @component Whether the friend is there, what stops the game if anything does, and any game on offer. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { View } from '../../../core/game/view';
  import { say } from '../../../locales/say';
  import { announce } from '../../ui/announcer';
  import { rematch } from '../new-game/start-game';
  import { friend } from './friend.svelte';
  import Lamp from './Lamp.svelte';
  import { awaitedText, disputeText, friendOf, presenceText } from './words';

  const { view }: { view: View } = $props();
  const { presence, trouble, offer } = $derived(friend.status);
  const fault = $derived(view.outcome ? null : view.remote?.dispute);

  const news = $derived.by(() => {
    if (fault) return `${disputeText(view, fault)} ${say('dispute.stopped')}`;
    if (!offer) return presenceText(view, friend.status);
    return say(view.outcome ? 'presence.rematch' : 'presence.elsewhere', friendOf(view));
  });
  const untroubled = $derived(presence === 'here' && !fault && !trouble && !offer);

  // The battle tells of turns itself, and a link that mends at once is not worth a word.
  let told = untrack(() => (presence === 'here' ? news : ''));
  $effect(() => {
    if (news !== told && presence !== 'connecting') announce((told = news));
  });
</script>

<div>
  <Lamp presence={(fault ?? trouble) ? 'trouble' : presence}>
    {(untroubled && awaitedText(view)) || news}
  </Lamp>
  {#if offer && !view.outcome}
    <button onclick={() => rematch(view.id)}>{say('presence.go-there')}</button>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
    align-content: start;
  }
</style>
