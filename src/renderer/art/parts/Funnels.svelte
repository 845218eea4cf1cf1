<script lang="ts">
  import { merge, oval } from '../geometry/shapes';
  import Raised from './Raised.svelte';

  let { xs, size, y = 0 }: { xs: number[]; size: number; y?: number } = $props();

  function grille(x: number): string {
    const bars = merge([-0.35, 0.35], (along) => `M${x + along * size} ${y - size * 0.5}v${size}`);
    return `${bars}M${x - size * 0.9} ${y}h${size * 1.8}`;
  }
</script>

<Raised
  d={merge(xs, (x) => oval(x, y, size * 1.3, size))}
  fill="var(--ship-light)"
  height={size * 0.4}
/>
<path d={merge(xs, (x) => oval(x, y, size, size * 0.7))} fill="var(--ship-line)" />
<path d={merge(xs, grille)} stroke="var(--ship-shade)" stroke-width="0.6" />
