<!-- @component Who sits in a seat: the computer's rank, or a person's pennant. `--emblem` is its height. -->
<script lang="ts">
  import type { Seat, Side } from '../../core/game/sides';
  import Insignia from './Insignia.svelte';

  const { seat, side }: { seat: Seat; side: Side } = $props();
</script>

{#if seat.kind === 'computer'}
  <Insignia level={seat.level} />
{:else}
  <svg viewBox="0 0 44 60" aria-hidden="true">
    <rect width="44" height="60" rx="4" fill="var(--cuff)" />
    <path d="M11 8V53" stroke="var(--ship-light)" stroke-width="2.5" stroke-linecap="round" />
    {#if side === 0}
      <path d="M13 11L38 22L13 33Z" fill="var(--ship-glass)" />
    {:else}
      <path d="M13 11H38L30 22L38 33H13Z" fill="var(--ship-trim)" />
    {/if}
  </svg>
{/if}

<style>
  svg {
    height: var(--emblem);
    border-radius: 9% / 7%;
    outline: 1px solid var(--rule);
  }
</style>
