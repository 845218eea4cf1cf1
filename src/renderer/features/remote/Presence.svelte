<!-- @component Whether the friend is there, what stops the game if anything does, and any game on offer. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { View } from '../../../core/game/view';
  import { sentences } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { announce } from '../../ui/announcer';
  import { rematch } from '../new-game/start-game';
  import { friend } from './friend.svelte';
  import Lamp from './Lamp.svelte';
  import { awaitedText, haltText, presenceText } from './words';

  const { view }: { view: View } = $props();
  const status = $derived(friend.statusIn(view));
  const { presence, trouble, elsewhere, offer } = $derived(status);
  const halt = $derived(haltText(view));
  const news = $derived(
    halt && offer
      ? sentences(halt, presenceText(view, status))
      : (halt ?? presenceText(view, status)),
  );
  const untroubled = $derived(presence === 'here' && !halt && !trouble && !elsewhere);
  const unanswered = $derived(presence !== 'here' && Boolean(view.remote?.unanswered.length));

  // The battle tells of turns itself, and a link that mends at once is not worth a word.
  let told = untrack(() => (untroubled ? news : ''));
  $effect(() => {
    if (news !== told && presence !== 'connecting') announce((told = news));
  });
  $effect(() => {
    if (unanswered) announce(translate('spoken.place', { place: translate('battle.unanswered') }));
  });
</script>

<div>
  <Lamp presence={(halt ?? trouble) ? 'trouble' : presence}>
    {(untroubled && awaitedText(view)) || news}
  </Lamp>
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
