<script lang="ts">
  import { box, merge, mirrored, points, type Transform } from '../geometry/shapes';

  let { spots }: { spots: Transform[] } = $props();

  const SKIFF = points('-9 2.2, -3 3.2, 4 2.8, 10 0');
</script>

<path
  d={merge(spots, (at) => mirrored(SKIFF, at))}
  fill="var(--ship-light)"
  stroke="var(--ship-line)"
  stroke-width="0.6"
/>
<path
  d={merge(spots, (at) => box(-7, -1.5, 5, 3, at) + box(-1, -1.5, 5, 3, at))}
  fill="var(--deck-mahogany)"
/>
