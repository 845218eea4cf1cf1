<!-- @component A game with a friend at another computer. Opening it looks for them. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Bridge } from '../../../contract/operations';
  import type { SeatedGame } from '../../../contract/play';
  import BattleScreen from '../battle/BattleScreen.svelte';
  import { friend } from './friend.svelte';
  import Lobby from './Lobby.svelte';
  import Phrases from './Phrases.svelte';
  import Presence from './Presence.svelte';
  import Verdict from './Verdict.svelte';

  const { game, bridge }: { game: SeatedGame; bridge: Bridge } = $props();

  onMount(() => void friend.meet(game.view));
</script>

{#if game.view.remote?.stage === 'battle'}
  <BattleScreen {game} {bridge}>
    {#snippet moreTools(view)}<Phrases {view} />{/snippet}
    {#snippet standing(view)}
      {#if view.outcome}<Verdict {view} />{/if}
      <Presence {view} />
    {/snippet}
  </BattleScreen>
{:else}
  <Lobby opened={game.view} />
{/if}
