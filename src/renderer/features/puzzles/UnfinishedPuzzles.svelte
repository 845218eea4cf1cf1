<!-- @component The puzzles in Resume. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { UnfinishedPuzzle } from '../../../contract/puzzles';
  import { dateAndTime } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import Confirm from '../../ui/Confirm.svelte';
  import { toast } from '../../ui/notice.svelte';
  import PuzzleCard from './PuzzleCard.svelte';

  interface Props {
    puzzles: readonly UnfinishedPuzzle[];
    ondeleted: (id: string) => void;
  }

  const { puzzles, ondeleted }: Props = $props();

  /** Each card holds a drawn board. */
  const BATCH = 12;

  let shown = $state(BATCH);
  let list = $state<HTMLElement>();
  let toDelete = $state.raw<UnfinishedPuzzle | null>(null);

  async function focusOn(index: number): Promise<void> {
    await tick();
    (list?.children[index] ?? list?.lastElementChild)?.querySelector('button')?.focus();
  }

  async function remove({ id }: UnfinishedPuzzle): Promise<void> {
    const index = puzzles.findIndex((puzzle) => puzzle.id === id);
    if (toast.unwrap(await api.deletePuzzle({ id })) === undefined) return;
    ondeleted(id);
    await focusOn(index);
  }

  function showMore(): void {
    shown += BATCH;
    void focusOn(shown - BATCH);
  }
</script>

{#if puzzles.length > 0}
  <ul bind:this={list} aria-label={translate('puzzles.title')}>
    {#each puzzles.slice(0, shown) as saved (saved.id)}
      <li>
        <PuzzleCard {saved}>
          <button class="danger" onclick={() => (toDelete = saved)}>
            {translate('action.delete')}
          </button>
        </PuzzleCard>
      </li>
    {/each}
  </ul>
  {#if puzzles.length > shown}
    <button class="more" onclick={showMore}>{translate('puzzles.more')}</button>
  {/if}
{/if}

{#if toDelete}
  {const saved = $derived(toDelete)}
  <Confirm
    title={translate('puzzles.delete-question')}
    consequence={saved.origin === 'daily'
      ? translate('puzzles.delete-daily')
      : translate('puzzles.delete-consequence', { time: dateAndTime(saved.playedAt) })}
    action={translate('action.delete')}
    onconfirm={() => remove(saved)}
    onclose={() => (toDelete = null)}
  />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
    gap: var(--space-4);
  }

  ul,
  .more {
    margin-bottom: var(--space-4);
  }

  li {
    display: grid;
  }
</style>
