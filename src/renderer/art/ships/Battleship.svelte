<script lang="ts">
  import { house, type Hull } from '../hulls';
  import Bridge from '../parts/Bridge.svelte';
  import Deck from '../parts/Deck.svelte';
  import Funnels from '../parts/Funnels.svelte';
  import Lifeboats from '../parts/Lifeboats.svelte';
  import Mounts from '../parts/Mounts.svelte';
  import Raised from '../parts/Raised.svelte';
  import Turrets from '../parts/Turrets.svelte';
  import { abreast, every } from '../shapes';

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
    ...fore.map((x) => ({ x: length === 1 ? x - 2 : x, scale: size })),
    ...(length === 1 ? [] : aft).map((x) => ({ x, scale: size, turn: 180 })),
  ]);
  const funnels = $derived(every(from + (length - 1) * 6, to - 32 * size, 34 * size));
</script>

<Deck {hull} fill="var(--deck-teak)" seams={16} />
<Raised d={house(from, to, 20 * scale)} fill="var(--ship-shade)" />
<Raised d={house(from + 5 * size, to - 6, 12 * scale)} />
<Mounts spots={abreast(every(from + 4, to, 22 * scale), 25 * scale, scale * 0.95, 55)} />
<Lifeboats spots={abreast(funnels, 15.5 * scale, scale * 0.9)} />
<Turrets spots={turrets} barrels={3} />
<Funnels xs={funnels} size={9.5 * size} />
<Bridge x={to - 17 * size} scale={size} />
