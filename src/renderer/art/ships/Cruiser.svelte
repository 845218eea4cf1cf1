<script lang="ts">
  import { breadthAt, deckhouse, type Hull } from '../geometry/hulls';
  import Bridge from '../parts/Bridge.svelte';
  import Deck from '../parts/Deck.svelte';
  import Funnels from '../parts/Funnels.svelte';
  import Lifeboats from '../parts/Lifeboats.svelte';
  import Planes from '../parts/Planes.svelte';
  import Raised from '../parts/Raised.svelte';
  import Turrets from '../parts/Turrets.svelte';
  import { abreast, every, merge, oval, polygon, spread } from '../geometry/shapes';

  let { hull }: { hull: Hull } = $props();
  const { length, width, scale } = $derived(hull);

  const size = $derived(scale * 0.82);
  const fore = $derived(
    (length > 2 ? [0, 1] : [0]).map((n) => width * (length > 2 ? 0.72 : 0.68) - n * 37),
  );
  const aft = $derived(
    [0, 1].slice(0, Math.floor(length / 2)).map((n) => (length > 2 ? 76 : 44) + n * 42),
  );
  const from = $derived(Math.max(4, ...aft) + 19 * size);
  const to = $derived(Math.min(...fore) - 19 * size);
  const turrets = $derived([
    ...fore.map((x) => ({ x, scale: size })),
    ...aft.map((x) => ({ x, scale: size, turn: 180 })),
  ]);
  const funnels = $derived(
    spread(from + 2, to - 30 * size, Math.min(length, Math.floor(length / 2) + 1)),
  );

  /** A recognition stripe across the forecastle. */
  function stripe(x: number): string {
    const step = width * 0.018;
    const edge = (along: number, side: number): [number, number] => [
      along,
      side * breadthAt(hull, along),
    ];
    return polygon([
      edge(x, -1),
      edge(x + step, -1),
      [x + step * 3, 0],
      edge(x + step, 1),
      edge(x, 1),
      [x + step * 2, 0],
    ]);
  }
</script>

<Deck {hull} fill="var(--deck-sage)" seams={10}>
  <path
    d={merge([0.79, 0.83], (share) => stripe(width * share))}
    fill="var(--ship-light)"
    opacity="0.85"
  />
</Deck>
{#if length > 2}
  <path d={oval(30, 0, 11)} fill="var(--ship-dark)" />
  <Planes spots={[{ x: 30, scale: 0.95, turn: 200 }]} />
{/if}
<Raised d={deckhouse(from, to, 14 * scale)} />
<Lifeboats spots={abreast(every(from, to - 10, 27 * scale), 20.5 * scale, scale)} />
<Turrets spots={turrets} barrels={2} />
<Funnels xs={funnels} size={8.6 * size} />
<Bridge x={to - 15 * size} scale={size * 1.1} />
