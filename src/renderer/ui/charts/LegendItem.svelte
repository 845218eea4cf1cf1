<!-- @component Names a series, beside a sample of its line. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { colour, dashed, children }: { colour: string; dashed?: boolean; children: Snippet } =
    $props();
</script>

<span>
  <i style:border-top="0.2rem {dashed ? 'dotted' : 'solid'} {colour}"></i>{@render children()}
</span>

<style>
  i {
    display: inline-block;
    width: 1rem;
    margin-right: var(--space-1);
    vertical-align: middle;
    forced-color-adjust: none;
  }
</style>
