<script lang="ts">
  import { breadthAt, deckhouse, type Hull } from '../geometry/hulls';
  import Bridge from '../parts/Bridge.svelte';
  import Deck from '../parts/Deck.svelte';
  import Funnels from '../parts/Funnels.svelte';
  import Lifeboats from '../parts/Lifeboats.svelte';
  import Mounts from '../parts/Mounts.svelte';
  import Raised from '../parts/Raised.svelte';
  import Turrets from '../parts/Turrets.svelte';
  import { abreast, box, every, merge } from '../geometry/shapes';

  let { hull }: { hull: Hull } = $props();
  const { length, width, scale } = $derived(hull);

  const size = $derived(length === 1 ? 0.56 : scale * 1.05);
  const fore = $derived(
    (length > 3 ? [0, 1] : [0]).map((n) => width * (length > 3 ? 0.76 : 0.68) - n * 54),
  );
  const aft = $derived((length > 4 ? [0, 1] : [0]).map((n) => 28 + length * 10 + n * 54));
  const from = $derived(length === 1 ? 14 : Math.max(...aft) + 21 * size);
  const to = $derived(Math.min(...fore) - 20 * size);
  const turrets = $derived([
    ...fore.map((x, n) => ({ x, scale: size, turn: length > 3 ? 14 + n * 14 : 0 })),
    ...(length === 1 ? [] : aft).map((x, n) => ({
      x,
      scale: size,
      turn: length > 3 ? 166 - n * 14 : 180,
    })),
  ]);
  const funnels = $derived(every(from + (length - 1) * 4, to - 32 * size, 34 * size));
  const vents = $derived(
    every(14, width * 0.86, 24)
      .flatMap((x) => abreast([x], breadthAt(hull, x) * 0.76))
      .filter(({ x }) => x < from || x > to),
  );
</script>

<Deck {hull} fill="var(--deck-teak)" seams={20}>
  <path
    d={merge(vents, ({ x, y = 0 }) => box(x - 2.2, y - 1.4, 4.4, 2.8))}
    fill="var(--ship-steel)"
    stroke="var(--ship-dark)"
    stroke-width="0.6"
  />
</Deck>
<Raised d={deckhouse(from, to, 20 * scale)} fill="var(--ship-shade)" />
<Raised d={deckhouse(from + 5 * size, to - 6, 12 * scale)} />
<Mounts spots={abreast(every(from + 4, to, 22 * scale), 25 * scale, scale * 0.95, 55)} />
<Lifeboats spots={abreast(funnels, 15.5 * scale, scale * 0.9)} />
<Turrets spots={turrets} barrels={3} />
<Funnels xs={funnels} size={9.5 * size} />
<Bridge x={to - 17 * size} scale={size} />
