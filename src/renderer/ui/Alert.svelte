<script lang="ts">
  import type { Notice } from './notice.svelte';

  const { notice }: { notice: Notice } = $props();
</script>

<p role="alert">
  {#key notice.current}<span>{notice.current?.text}</span>{/key}
</p>

<style>
  p {
    color: var(--bad);
    font-size: 0.95rem;
    font-weight: 600;
    line-height: 1.2;
  }
</style>
