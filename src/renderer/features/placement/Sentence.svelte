<!-- @component A whole sentence, with markup in the place of one of its values. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { text, children }: { text: (value: string) => string; children: Snippet } = $props();

  const GAP = '\uFFFC';
  const [before, after] = $derived(text(GAP).split(GAP));
</script>

{before}{@render children()}{after}
