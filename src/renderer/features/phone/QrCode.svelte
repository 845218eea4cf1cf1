<script lang="ts">
  import { encode } from 'uqr';

  const { text, label }: { text: string; label: string } = $props();
  const { size, data } = $derived(encode(text, { ecc: 'M', border: 4 }));
  const modules = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<!-- Dark on light in every theme, since not every camera reads the reverse. -->
<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <rect width={size} height={size} fill="white" />
  <path d={modules} fill="var(--cuff)" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: var(--radius);
    box-shadow: 0 0.5rem 2rem var(--shadow);
    forced-color-adjust: none;
  }
</style>
