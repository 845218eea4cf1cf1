<!-- @component An opponent's rank, as the lace on a naval cuff. -->
<script lang="ts">
  import type { Level } from '../../core/game/sides';

  const { level }: { level: Level } = $props();

  /** The width of each stripe, from the one that carries the curl. */
  const STRIPES: Record<Level, readonly number[]> = {
    cadet: [4],
    lieutenant: [4, 4],
    captain: [4, 4, 4, 4],
    admiral: [9, 4, 4, 4],
  };
  const GAP = 2.5;
  const FOOT = 56;

  const stripes = $derived(STRIPES[level]);
  const topOf = (index: number): number =>
    stripes.slice(index).reduce((top, width) => top - width - GAP, FOOT);
</script>

<svg viewBox="0 0 44 60" aria-hidden="true">
  <rect width="44" height="60" rx="4" fill="var(--cuff)" />
  {#each stripes as width, index (index)}
    <rect y={topOf(index)} width="44" height={width} fill="var(--brass-face)" />
  {/each}
  <g fill="none" stroke="var(--brass-face)">
    {#if level === 'cadet'}
      <!-- A cadet has yet to earn the curl, and wears an anchor. -->
      <g stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
        <circle cx="22" cy="11.5" r="3.5" />
        <path d="M22 15v27M15 21h14M9 31c1 7 6 11 13 11s12-4 13-11M7 35l2-4 4 2M37 35l-2-4-4 2" />
      </g>
    {:else}
      <circle cx="22" cy={topOf(0) - 6.5} r="6.5" stroke-width={stripes[0]} />
    {/if}
  </g>
</svg>

<style>
  svg {
    height: var(--emblem, 3.6rem);
    border-radius: 9% / 7%;
    outline: 1px solid var(--rule);
  }
</style>
