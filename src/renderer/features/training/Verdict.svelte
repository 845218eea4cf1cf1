<!-- @component The heading of an answer, with a medal if it was right. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Medal from './Medal.svelte';

  const { solved, children }: { solved: boolean; children: Snippet } = $props();
</script>

<h3 class={{ solved }}>
  {#if solved}<span><Medal /></span>{/if}
  {@render children()}
</h3>

<style>
  h3 {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    color: var(--bad);
    font-size: var(--display);
  }

  .solved {
    color: var(--good);
  }

  span {
    flex: none;
    width: 1.6em;
  }
</style>
