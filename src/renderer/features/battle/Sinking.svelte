<!-- @component A hull that shows, lists and goes under, leaving the wreck drawn beneath it. -->
<script lang="ts">
  import type { ShipClass } from '../../../core/rules/rules';
  import Ship from '../../art/ships/Ship.svelte';

  const { ship }: { ship: ShipClass } = $props();
</script>

<div class="wash"></div>
<div class="hull"><Ship name={ship.name} length={ship.length} /></div>

<style>
  .hull {
    opacity: 0;
    animation: sink var(--phase-sink) ease-in-out;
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
      transform: scale(1.08);
    }
    22% {
      transform: rotate(-1.5deg) scale(1.08);
    }
    60% {
      opacity: 1;
      transform: rotate(6deg) scale(1, 0.72);
    }
    100% {
      transform: translateX(-5%) rotate(11deg) scale(0.72, 0.4);
    }
  }

  @keyframes wash {
    30% {
      opacity: 0;
      transform: scale(0.9, 0.6);
    }
    50% {
      opacity: 0.8;
    }
    100% {
      transform: scale(1.2, 1.9);
    }
  }
</style>
