<script lang="ts">
  import { deckhouse, type Hull } from '../geometry/hulls';
  import Bridge from '../parts/Bridge.svelte';
  import Deck from '../parts/Deck.svelte';
  import Funnels from '../parts/Funnels.svelte';
  import Mounts from '../parts/Mounts.svelte';
  import Raised from '../parts/Raised.svelte';
  import Turrets from '../parts/Turrets.svelte';
  import { abreast, box, every, merge, oval, spread, type Transform } from '../geometry/shapes';

  let { hull }: { hull: Hull } = $props();
  const { length, width, scale } = $derived(hull);

  const size = $derived(scale * 0.8);
  const bridge = $derived(width * (length === 1 ? 0.48 : 0.6));
  const from = $derived(length === 1 ? 20 : 36 + length * 12);
  const guns = $derived([
    ...(length > 3 ? [0, 1] : [0]).map((n) => ({ x: bridge + (35 + n * 42) * scale, scale: size })),
    ...(length > 1 ? [{ x: from - 14, scale: size, turn: 180 }] : []),
  ]);
  // Funnels and torpedo tubes alternate down the waist, working aft from the bridge.
  const waist = $derived(every(from, bridge - 16 * scale, (18 + length * 3) * scale).reverse());
  const launchers = $derived(
    waist.filter((_, n) => n % 2 === 1).map((x) => ({ x, scale, turn: -24 })),
  );
  const depthCharges = $derived(abreast(spread(10, 12 + length * 5, length + 1), 10 * scale));

  function tubes(at: Transform): string {
    return merge([-7, -3.5, 0, 3.5], (y) => box(-13, y, 26, 3.5, at));
  }
</script>

<Deck {hull} fill="var(--deck-blue)" seams={6}>
  <path d={box(8, -2.5, width * 0.85, 5)} fill="var(--ship-dark)" opacity="0.4" />
</Deck>
<path
  d={merge(depthCharges, ({ x, y = 0 }) => oval(x, y, 2, 3.6 * scale))}
  fill="var(--ship-trim)"
  stroke="var(--ship-line)"
  stroke-width="0.7"
/>
<Raised d={deckhouse(from, bridge + 18 * scale, 11 * scale)} fill="var(--ship-shade)" />
<Mounts
  spots={length > 1
    ? abreast(
        waist.filter((_, n) => n % 2 === 0),
        17.5 * scale,
        scale * 0.85,
        40,
      )
    : []}
/>
<Raised d={merge(launchers, tubes)} height={1.4} />
<Turrets spots={guns} barrels={1} />
<Funnels xs={waist.filter((_, n) => n % 2 === 0)} size={7.6 * scale} />
<Bridge x={bridge} scale={scale * 0.95} />
