<!-- @component The ship in hand, following the pointer while it is off the board. -->
<script lang="ts">
  import type { Direction } from '../../../core/rules/grid';
  import type { ShipClass } from '../../../core/rules/rules';
  import Ship from '../../art/ships/Ship.svelte';

  const { ship, direction }: { ship: ShipClass; direction: Direction } = $props();
  let pointer = $state.raw<PointerEvent>();
</script>

<svelte:window onpointermove={(event: PointerEvent) => (pointer = event)} />

{#if pointer}
  <div
    style:--length={ship.length}
    style:transform="translate({pointer.x}px, {pointer.y}px) rotate({direction === 'down'
      ? 90
      : 0}deg)"
  >
    <Ship name={ship.name} length={ship.length} />
  </div>
{/if}

<style>
  div {
    position: fixed;
    top: -1.25rem;
    left: -1.25rem;
    width: calc(var(--length) * 2.5rem);
    height: 2.5rem;
    opacity: 0.85;
    transform-origin: 1.25rem 50%;
    pointer-events: none;
  }
</style>
