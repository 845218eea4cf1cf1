<script lang="ts">
  import { tick } from 'svelte';
  import type { SavedGame } from '../../../contract/play';
  import type { UnfinishedPuzzle } from '../../../contract/puzzles';
  import { dateAndTime } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import EmptyState from '../../app/EmptyState.svelte';
  import { gameKind, gameTitle } from '../../app/display-names';
  import { navigation } from '../../app/navigation.svelte';
  import Screen from '../../app/Screen.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import { toast } from '../../ui/notice.svelte';
  import { showFleet } from '../challenges/give-up';
  import UnfinishedPuzzles from '../puzzles/UnfinishedPuzzles.svelte';
  import GameCard from './GameCard.svelte';
  import { SavedGames } from './saved-games.svelte';

  const saved = new SavedGames();
  const { games } = $derived(saved);
  let puzzles = $state.raw<readonly UnfinishedPuzzle[]>();
  /** Whichever kind was played last comes first, and stays there. */
  let puzzlesFirst = $state(false);
  let list = $state<HTMLElement>();
  let toDelete = $state.raw<SavedGame | null>(null);
  /** The loss before an open hunt stands, so that game is given up and not deleted. */
  let toGiveUp = $state<string | null>(null);

  function consequenceOf({ view, playedAt }: SavedGame): string {
    const time = dateAndTime(playedAt);
    if (!view.ok) return translate('resume.delete-unreadable', { time });
    const { remote, outcome } = view.value;
    if (remote)
      return translate(outcome ? 'resume.delete-unsettled' : 'resume.delete-remote', {
        game: gameTitle(view.value),
      });
    return translate(`resume.delete-${gameKind(view.value)}`, {
      game: gameTitle(view.value),
      time,
    });
  }

  async function focusOn(game: Promise<string | undefined>): Promise<void> {
    const id = await game;
    await tick();
    const card = list?.children[games?.findIndex((game) => game.id === id) ?? -1];
    card?.querySelector('button')?.focus({ preventScroll: true });
    card?.scrollIntoView({ block: 'nearest' });
  }

  async function load(): Promise<void> {
    const [found] = await Promise.all([api.unfinishedPuzzles(), saved.show('older')]);
    puzzles = toast.unwrap(found) ?? [];
    puzzlesFirst = (puzzles[0]?.playedAt ?? 0) > (games?.[0]?.playedAt ?? 0);
  }

  void load();
</script>

{#snippet puzzleList()}
  <UnfinishedPuzzles
    puzzles={puzzles ?? []}
    ondeleted={(deleted) => (puzzles = puzzles?.filter(({ id }) => id !== deleted))}
  />
{/snippet}

<Screen title={translate('resume.title')} page>
  {#if games?.length === 0 && puzzles?.length === 0}
    <EmptyState title={translate('resume.empty')} advice={translate('resume.empty-advice')} />
  {:else if games && puzzles}
    {#if puzzlesFirst}{@render puzzleList()}{/if}
    {#if saved.more.newer}<button class="more" onclick={() => focusOn(saved.show('newer'))}>
        {translate('resume.newer')}
      </button>{/if}
    <ul bind:this={list}>
      {#each games as game, index (game.id)}
        {const { id, playedAt, view } = $derived(game)}
        {const featured = $derived(index === 0 && !saved.more.newer && !puzzlesFirst)}
        <li class={{ featured }}>
          {#if view.ok}
            <GameCard view={view.value} {playedAt} {featured}>
              <button class={{ primary: featured }} onclick={() => navigation.openGame(id)}>
                {translate('action.continue')}
              </button>
              {#if view.value.hunt}
                <button class="danger" onclick={() => (toGiveUp = id)}>
                  {translate('hunt.show-fleet')}
                </button>
              {:else}
                <button class="danger" onclick={() => (toDelete = game)}>
                  {translate('action.delete')}
                </button>
              {/if}
            </GameCard>
          {:else}
            <div class="panel stack">
              <p>{translate('resume.unreadable', { reason: view, time: dateAndTime(playedAt) })}</p>
              <div>
                <button class="danger" onclick={() => (toDelete = game)}>
                  {translate('action.delete')}
                </button>
              </div>
            </div>
          {/if}
        </li>
      {/each}
    </ul>
    {#if saved.more.older}<button class="more" onclick={() => focusOn(saved.show('older'))}>
        {translate('resume.older')}
      </button>{/if}
    {#if !puzzlesFirst}{@render puzzleList()}{/if}
    {#if !saved.more.older}
      <div class="another">
        <p class="soft">{translate('resume.another')}</p>
        <button onclick={() => navigation.go({ screen: 'new-game' })}>
          {translate('menu.new-game')}
        </button>
      </div>
    {/if}
  {/if}
</Screen>

{#if toDelete}
  {const game = $derived(toDelete)}
  <Confirm
    title={translate('resume.delete-title')}
    consequence={consequenceOf(toDelete)}
    action={translate('action.delete')}
    onconfirm={() => focusOn(saved.delete(game))}
    onclose={() => (toDelete = null)}
  />
{:else if toGiveUp}
  {const id = $derived(toGiveUp)}
  <Confirm
    title={translate('hunt.give-up-question')}
    consequence={translate('hunt.give-up-consequence')}
    action={translate('hunt.show-fleet')}
    onconfirm={() => showFleet(id)}
    onclose={() => (toGiveUp = null)}
  />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr));
    gap: var(--space-4);
    margin-bottom: var(--space-4);
  }

  .more {
    margin-bottom: var(--space-4);
  }

  li {
    display: grid;
  }

  .featured {
    grid-column: 1 / -1;
  }

  .another {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
    align-items: center;
    justify-content: center;
    text-align: center;
  }
</style>
