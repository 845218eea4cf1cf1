<!-- @component A marker on a cell: the cursor, a shot being aimed, or the latest shot. -->
<script lang="ts">
  const { kind }: { kind: 'cursor' | 'aim' | 'latest' } = $props();
</script>

<svg viewBox="0 0 100 100" class={kind} aria-hidden="true">
  {#if kind === 'latest'}
    <path d="M3 27V3H27M73 3H97V27M97 73V97H73M27 97H3V73" />
  {:else}
    <circle cx="50" cy="50" r="32" />
    <path d="M50 4V32M50 68V96M4 50H32M68 50H96" />
    {#if kind === 'aim'}<circle cx="50" cy="50" r="3" />{/if}
  {/if}
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
    fill: none;
    stroke: var(--ink);
    stroke-width: 6;
  }

  .latest {
    stroke-width: 4;
    opacity: 0.75;
  }

  .cursor {
    stroke: var(--brass);
    stroke-width: 4;
  }

  @media (forced-colors: active) {
    svg,
    .cursor {
      stroke: Highlight;
    }
  }
</style>
