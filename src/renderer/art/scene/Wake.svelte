<!-- Foam that streams astern of a ship centred on the origin, for as long as the player is attending. -->
<script lang="ts">
  import { attention } from '../../ui/attention.svelte';
  import { merge, noise, oval, spread } from '../geometry/shapes';

  const { length }: { length: number } = $props();

  const SHEETS = [0, 1];

  /** Streaks behind the stern, and flecks along each side. */
  function foam(sheet: number): string {
    const stern = -length * 50;
    const astern = merge(spread(stern - 14, stern - 130, 22), (x) =>
      oval(x, (noise(x + sheet) - 0.5) * 46, 5 + noise(x - sheet) * 12, 0.8 + noise(x) * 1.2),
    );
    const abeam = merge(spread(length * 36, stern + 60, length * 6), (x, n) =>
      oval(x, (n % 2 ? 1 : -1) * (43 + noise(x + sheet) * 14), 3 + noise(x) * 9, 0.9),
    );
    return astern + abeam;
  }
</script>

{#each attention.awake ? SHEETS : [] as sheet (sheet)}
  <path d={foam(sheet)} style:--offset={-sheet / SHEETS.length} />
{/each}

<style>
  /* In steps, since drawing every frame takes half a processor where there is no graphics card. */
  path {
    fill: var(--wash);
    opacity: 0;
    animation: stream var(--loop-wake) calc(var(--loop-wake) * var(--offset)) steps(18) infinite;
  }

  :global([data-speed='instant']) path {
    display: none;
  }

  @keyframes stream {
    50% {
      opacity: 0.9;
      transform: translateX(-50px);
    }
    100% {
      transform: translateX(-100px);
    }
  }
</style>
