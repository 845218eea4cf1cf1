<!-- @component A line of signal flags, one hoisted for each day of a streak's latest week. -->
<script lang="ts">
  const { streak }: { streak: number } = $props();

  const PAINTS = ['--ship-canvas', '--ship-trim', '--ship-glass'];
  const hoisted = $derived(streak === 0 ? 0 : ((streak - 1) % 7) + 1);
</script>

<svg viewBox="0 0 280 76" aria-hidden="true" fill="none" stroke-linejoin="round">
  <path d="M0 4Q140 44 280 4" stroke="var(--brass)" stroke-width="1.5" />
  {#each { length: 7 }, day (day)}
    {const along = (day + 0.5) / 7}
    <g
      transform="translate({280 * along} {4 + 80 * along * (1 - along)}) rotate({16 - 32 * along})"
    >
      {#if day < hoisted}
        <path
          d="M-16 0H16L0 48Z"
          fill="var({PAINTS[day % PAINTS.length]})"
          stroke="var(--ship-line)"
        />
        <path d="M-12 11H12L9 20H-9Z" fill="var(--ship-light)" />
      {:else}
        <path d="M-16 0L0 48L16 0" stroke="var(--rule)" stroke-width="1.5" stroke-dasharray="4 3" />
      {/if}
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }

  @media (height < 600px) {
    svg {
      display: none;
    }
  }
</style>
