<!-- @component A game with a friend at another computer. Opening it starts connecting to them. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Bridge } from '../../../contract/operations';
  import type { SeatedGame } from '../../../contract/play';
  import BattleScreen from '../battle/BattleScreen.svelte';
  import { connection } from './connection.svelte';
  import Lobby from './Lobby.svelte';
  import Phrases from './Phrases.svelte';
  import Presence from './Presence.svelte';
  import FleetVerification from './FleetVerification.svelte';

  const { game, bridge }: { game: SeatedGame; bridge: Bridge } = $props();

  onMount(() => void connection.enter(game.view));
</script>

{#if game.view.remote?.stage === 'battle'}
  <BattleScreen {game} {bridge}>
    {#snippet moreTools(view)}<Phrases {view} />{/snippet}
    {#snippet remoteStatus(view)}
      {#if view.outcome}<FleetVerification {view} />{/if}
      <Presence {view} />
    {/snippet}
  </BattleScreen>
{:else}
  <Lobby opened={game.view} />
{/if}
