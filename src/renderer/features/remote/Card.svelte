<!-- @component One panel in the middle of a page. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="page">
  <div class="panel">{@render children()}</div>
</div>

<style>
  .page {
    display: grid;
    grid-template-columns: minmax(0, 42rem);
    place-content: safe center;
    min-height: 100%;
  }

  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(0.5rem, 4vh - 0.7rem, 1.25rem);
    padding: clamp(0.75rem, 7vh - 1.4rem, 2rem) clamp(1rem, 3vw, 2rem);
    box-shadow: 0 0.5rem 2rem var(--shadow);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
</style>
