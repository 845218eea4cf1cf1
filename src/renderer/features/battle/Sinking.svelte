<!-- @component Explosions run along a hull. It lists, and goes under stern first, leaving its wreck. -->
<script lang="ts">
  import type { Cell } from '../../../core/rules/grid';
  import type { Ship as PlacedShip } from '../../../core/rules/placement';
  import Splash from '../../art/scene/Splash.svelte';
  import Ship from '../../art/ships/Ship.svelte';
  import Impact from '../../board/Impact.svelte';

  /** The explosions start from the end that is nearer to `struck`. */
  const { ship, struck }: { ship: PlacedShip; struck: Cell } = $props();

  const { name, length, cells } = $derived(ship);
  const fromBow = $derived(cells.indexOf(struck) >= length / 2);
  const interval = $derived(Math.min(0.07, 0.35 / length));
</script>

<div class="wash"></div>
<div class="hull" style:--length={length}>
  <div class="submerged"><div><Ship {name} {length} /></div></div>
  <!-- A window slides off the bow while the ship slides back within it, which wipes the ship away. -->
  <div class="dry"><div><Ship {name} {length} /></div></div>
  <div class="waterline">
    <svg viewBox="-50 -50 100 100" fill="none"><Splash /></svg>
  </div>
</div>
<div class="blasts">
  {#each cells as cell, index (cell)}
    <div>
      <Impact kind="burst" delay={interval * (fromBow ? length - index : index + 1)} />
    </div>
  {/each}
</div>

<style>
  .hull {
    position: relative;
    opacity: 0;
    animation: sink var(--phase-sink) ease-in-out;

    > div {
      position: absolute;
      inset: 0;
    }
  }

  .submerged {
    animation: fade var(--phase-sink) linear;

    div {
      filter: brightness(0.25) opacity(0.55);
    }
  }

  .dry,
  .waterline,
  .dry div {
    animation: flood var(--phase-sink) ease-in-out;
  }

  .dry {
    overflow: clip;

    div {
      --way: -1;
    }
  }

  .waterline {
    animation-name: flood, foam;

    svg {
      position: absolute;
      top: -35%;
      height: 170%;
      transform: translateX(-50%) scaleX(0.55);
    }
  }

  .blasts {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;

    > div {
      display: grid;
      scale: 0.8;
    }
  }

  .wash {
    border: 0.14rem solid var(--foam);
    border-radius: 100rem;
    opacity: 0;
    animation: wash var(--phase-sink) ease-out;
  }

  @keyframes sink {
    0% {
      opacity: 1;
      transform: scale(1.06);
    }
    8%,
    24% {
      transform: rotate(-1.2deg) scale(1.08);
    }
    16%,
    32% {
      transform: rotate(1.2deg) scale(1.08);
    }
    58% {
      transform: rotate(-7deg) scale(1.02, 0.76);
    }
    94% {
      opacity: 1;
    }
    100% {
      transform: rotate(-3deg) scale(0.9, 0.7);
    }
  }

  @keyframes flood {
    0%,
    44% {
      transform: none;
    }
    94%,
    100% {
      transform: translateX(calc(var(--way, 1) * 100%));
    }
  }

  @keyframes foam {
    0%,
    42% {
      opacity: 0;
    }
    52%,
    90% {
      opacity: 1;
    }
  }

  @keyframes fade {
    75% {
      opacity: 1;
    }
    100% {
      opacity: 0;
    }
  }

  @keyframes wash {
    45% {
      opacity: 0;
      transform: scale(0.9, 0.6);
    }
    65% {
      opacity: 0.7;
    }
    100% {
      transform: scale(1.15, 2);
    }
  }
</style>
