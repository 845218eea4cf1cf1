<script lang="ts">
  import type { SavedGame } from '../../preload/contract';
  import { api } from '../api';
  import Confirm from '../components/Confirm.svelte';
  import Empty from '../components/Empty.svelte';
  import GameCard from '../components/GameCard.svelte';
  import Screen from '../components/Screen.svelte';
  import { dateAndTime } from '../format';
  import { navigation } from '../navigation.svelte';
  import { toast } from '../notice.svelte';

  const BATCH = 24;
  let limit = $state(BATCH);
  let games = $state.raw<SavedGame[]>();
  let doomed = $state<string | null>(null);

  // One game past the limit tells whether there are more.
  async function load(): Promise<void> {
    games = toast.take(await api.unfinishedGames({ limit: limit + 1 }));
  }

  async function remove(id: string): Promise<void> {
    toast.take(await api.deleteGame({ id }));
    await load();
  }

  function showMore(): void {
    limit += BATCH;
    void load();
  }

  void load();
</script>

<Screen title="Resume" page>
  {#if games?.length === 0}
    <Empty
      title="No unfinished games"
      advice="Leave a battle at any moment and it will be waiting here."
    />
  {:else if games}
    <ul>
      {#each games.slice(0, limit) as { id, playedAt, view } (id)}
        <li>
          {#if view.ok}
            <GameCard view={view.value} {playedAt}>
              <button class="primary" onclick={() => navigation.openGame(id)}>Continue</button>
              <button onclick={() => (doomed = id)}>Delete</button>
            </GameCard>
          {:else}
            <div class="panel stack">
              <p>{view.message} It was last played {dateAndTime(playedAt)}.</p>
              <div><button onclick={() => (doomed = id)}>Delete</button></div>
            </div>
          {/if}
        </li>
      {/each}
    </ul>
    {#if games.length > limit}<button onclick={showMore}>Show more</button>{/if}
  {/if}
</Screen>

{#if doomed}
  {const id = $derived(doomed)}
  <Confirm
    title="Delete this game?"
    consequence="It will count as neither a win nor a loss. This cannot be undone."
    action="Delete"
    onconfirm={() => remove(id)}
    onclose={() => (doomed = null)}
  />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr));
    gap: var(--space-4);
    margin-bottom: var(--space-4);
  }

  li {
    display: grid;
  }
</style>
