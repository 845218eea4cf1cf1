<!-- @component A number of points, on a coin: bright if it can be spent. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { bright = true, children }: { bright?: boolean; children: Snippet } = $props();
</script>

<span class={['coin', { bright }]}>{@render children()}</span>

<style>
  .coin {
    display: inline-block;
    flex: none;
    min-width: 1.35em;
    padding-inline: 0.25em;
    border-radius: 1em;
    outline: 1px solid color-mix(in srgb, currentColor 55%, transparent);
    outline-offset: -1px;
    font-family: var(--font-text);
    font-weight: 600;
    line-height: 1.35;
    text-align: center;
  }

  .bright {
    outline-color: var(--brass-face-deep);
    background: var(--brass-face);
    color: var(--on-brass);
  }
</style>
