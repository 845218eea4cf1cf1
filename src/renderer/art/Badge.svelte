<!-- @component An opponent's insignia, with a seal once the player has beaten it. `--emblem` is its height. -->
<script lang="ts">
  import type { Level } from '../../core/game/sides';
  import Insignia from './Insignia.svelte';

  const { level, beaten }: { level: Level; beaten: boolean } = $props();
</script>

<span>
  <Insignia {level} />
  {#if beaten}
    <svg viewBox="-12 -12 24 24" aria-hidden="true">
      <circle r="11" fill="var(--good)" stroke="var(--panel)" stroke-width="2" />
      <path d="M-5 0L-1.5 4L5-4" fill="none" stroke="var(--panel)" stroke-width="2.6" />
    </svg>
  {/if}
</span>

<style>
  span {
    position: relative;
    display: inline-grid;
  }

  svg {
    position: absolute;
    top: -8%;
    right: -26%;
    width: 62%;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
