<script lang="ts">
  import { outline, type Hull } from '../geometry/hulls';
  import Funnels from '../parts/Funnels.svelte';
  import Mounts from '../parts/Mounts.svelte';
  import Planes from '../parts/Planes.svelte';
  import Raised from '../parts/Raised.svelte';
  import {
    abreast,
    box,
    every,
    merge,
    oval,
    points,
    polygon,
    spread,
    type Point,
  } from '../geometry/shapes';

  let { hull }: { hull: Hull } = $props();
  const { length, width, scale } = $derived(hull);

  // Shares of the ship's length, against distance from the keel.
  const FLIGHT_DECK = points(
    '0 -19, 0.1 -25, 0.16 -33, 0.56 -37, 0.67 -37, 0.73 -24, 0.97 -18, 1 -11, 1 11, 0.97 18, 0.76 24, 0.7 36, 0.2 36, 0.13 27, 0 25',
  );

  const fit = ([share, y]: Point): Point => [9 + share * (width - 16), y * scale];
  const deck = $derived(polygon(FLIGHT_DECK.map(fit)));
  const run = $derived(width * 0.63);
  const runway = $derived({
    x: 13,
    y: 3 * scale,
    turn: (-Math.atan((22 * scale) / run) * 180) / Math.PI,
  });
  const lane = $derived(13 * scale);
  const paint = $derived(
    box(0, -lane, run, 1.2, runway) +
      box(0, lane - 1.2, run, 1.2, runway) +
      merge(spread(-lane + 2, lane - 2, 5), (y) =>
        box(2, y - 1.1 * scale, 13 * scale, 2.2 * scale, runway),
      ),
  );
  const centreline = $derived(
    merge(every(18 * scale, run, 20 * scale), (x) => box(x - 5, -0.9, 11 * scale, 1.8, runway)),
  );
  const wires = $derived(
    merge(spread(width * 0.1, width * 0.2, 4), (x) => box(x, -lane, 0.6, lane * 2, runway)),
  );
  const catapults = $derived(
    merge([-9, 9], (y) => `M${width * 0.73} ${y * scale}H${width * 0.93}`),
  );
  const island = $derived({ x: width * 0.57, y: 25 * scale, scale: Math.min(scale, length * 0.4) });
  const planes = $derived([
    ...every(width * 0.2, island.x - 34 * scale, 25 * scale).map((x) => ({
      x,
      y: 22 * scale,
      scale: scale * 0.9,
      turn: -60,
    })),
    { x: width * 0.76, y: (length > 2 ? -8 : 0) * scale, scale },
    ...(length > 2 ? [{ x: width * 0.86, y: 7 * scale, scale: scale * 0.95 }] : []),
  ]);
</script>

<path d={outline(hull)} fill="var(--ship-shade)" stroke="var(--ship-line)" stroke-width="1.5" />
<Mounts spots={length > 2 ? abreast([width * 0.09, width * 0.78], 27 * scale, scale, 60) : []} />
<path
  d={deck}
  transform="translate(0.5 2.5)"
  fill="var(--ship-dark)"
  stroke="var(--ship-line)"
  stroke-width="3"
/>
<path d={deck} stroke="var(--ship-line)" stroke-width="3.6" />
<path d={deck} fill="var(--deck-flight)" stroke="var(--ship-steel)" stroke-width="1.8" />
<path
  d={merge(every(width * 0.16, width * 0.74, 12), (x) => `M${x} ${-29 * scale}V${29 * scale}`)}
  stroke="var(--ship-steel)"
  stroke-width="0.4"
  opacity="0.18"
/>
<path d={box(0, -lane, run, lane * 2, runway)} fill="var(--ship-line)" opacity="0.5" />
<path d={wires} fill="var(--ship-shade)" />
<path d={paint} fill="var(--ship-light)" />
<path d={centreline} fill="var(--ship-trim)" />
<path
  d={catapults + (length > 2 ? box(width * 0.66, 2, 20, 18) : '')}
  stroke="var(--ship-trim)"
  stroke-width="0.9"
/>
<Planes spots={planes} />
<Raised d={polygon(points('-30 -8, 22 -8, 30 -4, 30 6, 26 9, -30 9'), island)} height={3} />
<Raised d={box(2, -6, 21, 12, island)} fill="var(--ship-light)" />
<path d={box(19, -5, 2.6, 10, island)} fill="var(--ship-canvas)" />
<path
  d={box(8, -12, 1.6, 24, island) + oval(island.x + 9 * island.scale, island.y, 3.4 * island.scale)}
  fill="var(--ship-dark)"
/>
<Funnels xs={[island.x - 15 * island.scale]} y={island.y} size={6.4 * island.scale} />
