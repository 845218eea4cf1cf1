<!-- @component What a prompt points at: a question mark on the cells to try, and stripes where no ship can lie. -->
<script lang="ts">
  import type { Prompt } from '../../../core/voyage/prompts';
  import CellOverlay from '../../board/CellOverlay.svelte';

  const { size, prompt }: { size: number; prompt: Prompt } = $props();
</script>

{#if prompt.kind === 'anywhere'}<div class="whole"></div>{/if}
{#each prompt.shaded as cell (cell)}
  <CellOverlay {size} {cell}><div class="shaded"></div></CellOverlay>
{/each}
{#each prompt.pointed as cell (cell)}
  <CellOverlay {size} {cell}><div class="pointed">?</div></CellOverlay>
{/each}

<style>
  div {
    forced-color-adjust: none;
  }

  .whole {
    position: absolute;
    inset: 0;
    border: 1cqw solid var(--heat-5);
    box-shadow: inset 0 0 6cqw var(--heat-4);
  }

  .shaded {
    background: repeating-linear-gradient(
        -45deg,
        var(--ink-soft) 0 2%,
        transparent 2% 10.5%,
        var(--ink-soft) 10.5% 12.5%
      )
      var(--shadow);
    opacity: 0.55;
  }

  .pointed {
    display: grid;
    place-items: center;
    margin: 14%;
    border-radius: 50%;
    background: var(--heat-5);
    box-shadow: 0 0 0.6rem var(--heat-4);
    color: var(--on-heat);
    font: 700 calc(45cqw / var(--size)) / 1 var(--font-display);
    animation: beckon var(--phase-impact) 3;
  }

  @keyframes beckon {
    50% {
      transform: scale(1.18);
    }
  }
</style>
