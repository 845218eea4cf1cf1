<!-- @component The ending's card, without the rank, figures and review that are kept on the computer. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { TakenSeat } from '../../contract/guest';
  import { PLAYER, type Outcome } from '../../core/game/sides';
  import type { View } from '../../core/game/view';
  import { sentences } from '../../locales/format';
  import { translate } from '../../locales/translate';
  import { playerName } from '../app/display-names';
  import EndingCard from '../features/battle/ending/EndingCard.svelte';
  import { bestWeaponText, highlightOf } from '../features/battle/ending/highlight';
  import { statusText } from '../features/battle/log/narration';
  import Scoreboard from '../features/battle/Scoreboard.svelte';
  import { announce } from '../ui/announcer';

  interface Props {
    view: View;
    outcome: Outcome;
    rematch: TakenSeat['rematch'];
    onagain: () => unknown;
    covering: boolean;
  }

  let { view, outcome, rematch, onagain, covering = $bindable() }: Props = $props();
  const won = $derived(outcome.winner === view.side);
  const heading = $derived(translate(won ? 'battle.victory' : 'battle.defeat'));
  const result = $derived(statusText({ ...view, outcome }));
  const highlight = $derived(sentences(highlightOf(view, outcome), bestWeaponText(view)));
  const news = $derived(
    rematch &&
      translate(rematch === 'host' ? 'presence.rematch' : 'phone.rematch-asked', {
        name: playerName(view.players[PLAYER]),
      }),
  );

  onMount(() => {
    announce(sentences(translate('spoken.place', { place: heading }), result, highlight));
  });
  $effect(() => announce(news ?? ''));
</script>

<EndingCard {view} {heading} {result} {won} bind:covering>
  {#if news}<p><strong>{news}</strong></p>{/if}
  {#if covering}
    {#if highlight}<p>{highlight}</p>{/if}
    <Scoreboard rules={view.rules} players={view.players} shots={view.shots} top={view.side} />
  {/if}
  {#snippet actions()}
    <button class="primary" aria-disabled={rematch === 'guest'} onclick={onagain}>
      {translate('ending.play-again')}
    </button>
  {/snippet}
</EndingCard>

<style>
  strong {
    color: var(--brass);
  }
</style>
