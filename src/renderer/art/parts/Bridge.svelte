<!-- A winged bridge with glazing, a director and a mast. -->
<script lang="ts">
  import { box, line, mirrored, oval, points } from '../geometry/shapes';
  import Raised from './Raised.svelte';

  let { x, scale }: { x: number; scale: number } = $props();

  const WINGS = points('-13 9, -6 10, -5 18, 1 18, 3 11, 10 9, 14 4');
  const GLAZING = points('3 -8.5, 8.5 -7, 11.5 -3, 11.5 3, 8.5 7, 3 8.5');
  const YARD = points('-21 0, -9 -15, -9 15, -21 0, -9 0');

  const at = $derived({ x, scale });
</script>

<Raised d={mirrored(WINGS, at)} fill="var(--ship-light)" height={3.4 * scale} />
<path d={line(GLAZING, at)} stroke="var(--ship-canvas)" stroke-width={2.6 * scale} />
<path d={oval(x, 0, 4.6 * scale) + box(-1.2, -9, 2.4, 18, at)} fill="var(--ship-dark)" />
<path d={line(YARD, at)} stroke="var(--ship-line)" stroke-width={0.8 * scale} />
