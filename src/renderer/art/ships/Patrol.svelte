<script lang="ts">
  import { deckhouse, type Hull } from '../geometry/hulls';
  import Deck from '../parts/Deck.svelte';
  import Mounts from '../parts/Mounts.svelte';
  import Raised from '../parts/Raised.svelte';
  import { abreast, box, every, line, merge, mirrored, oval, points } from '../geometry/shapes';

  let { hull }: { hull: Hull } = $props();
  const { length, width, scale } = $derived(hull);

  const TORPEDO = points('-19 4, -15 1.5, -10 3.6, 13 3.6, 17 2.4, 19 0');
  const WHEELHOUSE = points('-16 10, -14 13, 8 13, 17 6');
  const WINDSCREEN = points('1 -10, 7 -10, 13 -4.5, 13 4.5, 7 10, 1 10');

  const cabin = $derived({ x: width * 0.53, scale: scale * (length === 1 ? 0.9 : 1.1) });
  const torpedoes = $derived(abreast(every(12, width * 0.53, 42 * scale), 21 * scale, scale));
  const guns = $derived([
    { x: width * 0.73, scale: scale * 1.7 },
    ...(length > 1 ? [{ x: 28, scale: scale * 1.5, turn: 180 }] : []),
  ]);
  const engineRoom = $derived(length === 1 ? 16 : 44);
</script>

<Deck {hull} fill="var(--deck-olive)" seams={9} />
<Raised d={merge(torpedoes, (at) => mirrored(TORPEDO, at))} height={1.2} />
<path d={merge(torpedoes, (at) => box(9, -3.3, 4, 6.6, at))} fill="var(--ship-trim)" />
<Raised d={deckhouse(engineRoom, cabin.x, 10 * scale)} fill="var(--deck-sage)" />
<path
  d={merge(every(engineRoom + 3, cabin.x - 18 * scale, 6), (x) =>
    box(x - 1, -6 * scale, 2, 12 * scale),
  )}
  fill="var(--ship-dark)"
/>
<Mounts spots={guns} />
<Raised d={mirrored(WHEELHOUSE, cabin)} fill="var(--ship-light)" height={3.4 * scale} />
<path d={line(WINDSCREEN, cabin)} stroke="var(--ship-canvas)" stroke-width={3.2 * scale} />
<path
  d={oval(cabin.x - 5 * cabin.scale, 0, 4 * scale) + box(-6, -10, 2, 20, cabin)}
  fill="var(--ship-dark)"
/>
