<!-- @component The width and height of an entered puzzle, and how many ships of each length it has. -->
<script lang="ts">
  import { PUZZLE_LIMITS } from '../../../core/puzzles/puzzle';
  import { count } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import Ship from '../../art/ships/Ship.svelte';
  import { usualFleet, withShips } from './draft';
  import { entry } from './entry.svelte';

  const { minSide, maxSide, maxLength, maxShips } = PUZZLE_LIMITS;
  const id = $props.id();

  const { draft, puzzle } = $derived(entry);
  const isUsual = $derived(usualFleet(draft).join() === puzzle.fleet.join());
</script>

{#snippet numbers(from: number, to: number)}
  {#each { length: to - from + 1 }, step (step)}
    <option value={from + step}>{count(from + step)}</option>
  {/each}
{/snippet}

<div class="row">
  {#each ['width', 'height'] as const as side (side)}
    <label class="eyebrow" for="{id}-{side}">{translate(`puzzles.${side}`)}</label>
    <select
      id="{id}-{side}"
      bind:value={() => draft[side], (cells) => (entry.draft = { ...draft, [side]: cells })}
    >
      {@render numbers(minSide, maxSide)}
    </select>
  {/each}
  <button
    class="quiet"
    aria-disabled={isUsual}
    onclick={() => (entry.draft = { ...draft, fleet: null })}
  >
    {translate('puzzles.usual-fleet')}
  </button>
</div>
<div class="fleet" role="group" aria-label={translate('puzzles.fleet')}>
  {#each { length: maxLength }, shorter (shorter)}
    {const length = maxLength - shorter}
    {const ships = $derived(puzzle.fleet.filter((each) => each === length).length)}
    <label class={{ none: ships === 0 }} title={translate('puzzles.ships-of', { length })}>
      <span class="ship" style:--length={length}><Ship name="" {length} /></span>
      <select
        aria-label={translate('puzzles.ships-of', { length })}
        bind:value={() => ships, (ships) => (entry.draft = withShips(draft, length, ships))}
      >
        {@render numbers(0, maxShips)}
      </select>
    </label>
  {/each}
</div>

<style>
  .row button {
    margin-left: auto;
    padding-inline: var(--space-2);
  }

  select {
    height: clamp(2rem, 5.5vh, 2.4rem);
    padding-inline: var(--space-1);
  }

  .fleet {
    --unit: 3.6cqw;

    container-type: inline-size;
    display: flex;
    gap: var(--space-1);
    justify-content: space-between;
  }

  .fleet label {
    display: grid;
    gap: var(--space-1);
    justify-items: center;
  }

  /* A tick for each cell, so that its length can be counted. */
  .ship {
    box-sizing: content-box;
    width: calc(var(--length) * var(--unit));
    height: var(--unit);
    padding-bottom: 0.45rem;
    background: linear-gradient(90deg, transparent 15%, var(--ink-soft) 0 85%, transparent 0) 0
      100% / var(--unit) 0.2rem repeat-x;
  }

  .none .ship {
    opacity: 0.4;
  }
</style>
