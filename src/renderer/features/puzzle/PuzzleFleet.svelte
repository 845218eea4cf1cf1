<!-- @component The fleet to find, with the finished ships ticked off. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { sumOf } from '../../../core/sums';
  import Ship from '../../art/ships/Ship.svelte';
  import { fleetText } from './feedback';

  interface Props {
    fleet: readonly number[];
    left: readonly number[];
    /** Those still left under a hint's supposition. The others are ticked off as ghosts. */
    supposedLeft: readonly number[];
  }

  const { fleet, left, supposedLeft }: Props = $props();

  const cells = $derived(sumOf(fleet, (length) => length));
  const isFound = (length: number, index: number, among: readonly number[]): boolean =>
    fleet.lastIndexOf(length) - index >= among.filter((it) => it === length).length;
</script>

<div
  class="fleet"
  role="img"
  aria-label={fleetText({ left: supposedLeft })}
  style:--root={Math.sqrt(cells)}
>
  {#each fleet as length, index (index)}
    {const found = $derived(isFound(length, index, supposedLeft))}
    {const ghost = $derived(found && !isFound(length, index, left))}
    <div class={['ship', { found, ghost }]} style:--length={length}>
      <div class="cells"><Ship name="" {length} /></div>
      {#if found}<span><Check strokeWidth={4} /></span>{/if}
    </div>
  {/each}
</div>

<style>
  .fleet {
    /* A larger fleet is drawn smaller, and takes about the same room. */
    --unit: clamp(1.25rem, min(11.5rem, 32cqh) / var(--root), 2.6rem);

    display: flex;
    flex-wrap: wrap;
    gap: calc(var(--unit) * 0.22) calc(var(--unit) * 0.35);
  }

  .ship {
    display: grid;
    grid-template: var(--unit) / calc(var(--unit) * var(--length));

    > * {
      grid-area: 1 / 1;
    }
  }

  /* A tile for each cell, so that a length can be counted. */
  .cells {
    background: linear-gradient(
        90deg,
        transparent 1px,
        var(--tile) 0 calc(100% - 1px),
        transparent 0
      )
      0 0 / var(--unit);

    --tile: color-mix(in srgb, var(--scene-shoal) 45%, transparent);
  }

  .found .cells {
    opacity: 0.22;
  }

  .ghost {
    border-radius: var(--radius);
    outline: 2px dashed var(--brass);
    outline-offset: -2px;

    span {
      color: var(--brass);
    }
  }

  span {
    z-index: 1;
    display: grid;
    place-self: center;
    color: var(--good);
    font-size: calc(var(--unit) * 0.65);
  }
</style>
