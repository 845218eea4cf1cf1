<script lang="ts">
  import { deckhouse, outline, type Hull } from '../geometry/hulls';
  import Deck from '../parts/Deck.svelte';
  import Raised from '../parts/Raised.svelte';
  import { box, every, line, merge, mirrored, oval, points } from '../geometry/shapes';

  let { hull }: { hull: Hull } = $props();
  const { length, width, scale } = $derived(hull);

  const CABIN = points('-18 17, -16 19, 8 18, 19 11, 22 0');
  const WINDSCREEN = points('5 -14.5, 15 -9, 17.5 0, 15 9, 5 14.5');

  const cabin = $derived({ x: width * (length === 1 ? 0.52 : 0.62), scale });
  const wellEnd = $derived(cabin.x - 12 * scale);
  const thwarts = $derived(every(13, wellEnd - 6, 19 * scale));
</script>

<Deck {hull} fill="var(--deck-teak)" seams={9} />
<path d={outline(hull)} stroke="var(--ship-light)" stroke-width="3.4" />
<path
  d={deckhouse(13, wellEnd, 19 * scale)}
  fill="var(--deck-mahogany)"
  stroke="var(--ship-line)"
  stroke-width="0.9"
/>
<Raised
  d={merge(thwarts, (x) => box(x - 4 * scale, -16 * scale, 8 * scale, 32 * scale))}
  fill="var(--deck-teak)"
  height={1}
/>
<Raised d={mirrored(CABIN, cabin)} fill="var(--ship-light)" height={3 * scale} />
<path d={line(WINDSCREEN, cabin)} stroke="var(--ship-glass)" stroke-width={4.4 * scale} />
<path d={box(-15, -15.5, 18, 31, cabin)} fill="var(--ship-canvas)" />
<path
  d={oval(cabin.x - 6 * scale, 0, 5 * scale)}
  stroke="var(--ship-light)"
  stroke-width={2.8 * scale}
/>
