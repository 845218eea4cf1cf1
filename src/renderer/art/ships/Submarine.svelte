<script lang="ts">
  import { breadthAt, flank, outline, type Hull } from '../geometry/hulls';
  import Mounts from '../parts/Mounts.svelte';
  import Raised from '../parts/Raised.svelte';
  import {
    abreast,
    blob,
    box,
    every,
    merge,
    mirrored,
    oval,
    points,
    polygon,
    type Point,
  } from '../geometry/shapes';

  let { hull }: { hull: Hull } = $props();
  const { length, width, scale, stations } = $derived(hull);

  const STERN_PLANES = points('0 3, 1 22, 9 22, 22 6');
  const SAIL_PLANES = points('2 4, 4 29, 10 29, 15 4');
  const SAIL = points('-36 0, -12 -10, 22 -11, 27 0, 22 11, -12 10');

  const d = $derived(outline(hull));
  const tower = $derived({ x: width * 0.6, scale: length === 1 ? 0.55 : scale });
  const hatches = $derived(
    abreast(every(width * 0.24, tower.x - 32 * scale, 13 * scale), 5.4 * scale),
  );

  /** A band of light along the round of the hull. */
  function gleam(outer: number, inner: number): string {
    const edge = (share: number): Point[] => stations.map(([x, y]) => [x, y * share]);
    return polygon([...edge(outer), ...edge(inner).reverse()]);
  }
</script>

<path
  d={mirrored(STERN_PLANES, { x: 11, scale })}
  fill="var(--ship-dark)"
  stroke="var(--ship-shade)"
  stroke-width="1.2"
/>
<path
  d={oval(8, 0, 1.8, 9 * scale)}
  fill="var(--ship-trim)"
  stroke="var(--ship-line)"
  stroke-width="0.6"
/>
<path {d} stroke="var(--ship-line)" stroke-width="3" />
<path {d} fill="var(--deck-submarine)" stroke="var(--ship-steel)" stroke-width="1.4" />
<path d={gleam(-0.92, 0.2)} fill="var(--ship-steel)" opacity="0.16" />
<path d={gleam(-0.8, -0.35)} fill="var(--ship-steel)" opacity="0.2" />
<path d={gleam(-0.68, -0.56)} fill="var(--ship-light)" opacity="0.4" />
<path d={flank(hull, 0.55)} fill="var(--ship-shadow)" opacity="0.45" />
<path
  d={merge([0.2, 0.76, 0.9], (share) => {
    const half = breadthAt(hull, width * share);
    return `M${width * share} ${-half}q4 ${half} 0 ${half * 2}`;
  })}
  stroke="var(--ship-line)"
  stroke-width="0.8"
/>
<path
  d={merge(hatches, ({ x, y = 0 }) => oval(x, y, 4.3 * scale))}
  fill="var(--ship-dark)"
  stroke="var(--ship-steel)"
  stroke-width="0.8"
/>
<path
  d={oval(width * 0.85, 0, 3.4 * scale)}
  fill="var(--ship-line)"
  stroke="var(--ship-trim)"
  stroke-width="1.2"
/>
<Mounts spots={length > 2 ? [{ x: tower.x + 42, scale }] : []} />
<Raised d={mirrored(SAIL_PLANES, tower)} fill="var(--ship-shade)" height={1.6} />
<Raised d={blob(SAIL, tower)} height={4 * scale} />
<path
  d={box(11, -4, 7, 8, tower) +
    merge([-12, -4, 4], (x) => oval(tower.x + x * tower.scale, 0, 2.3 * tower.scale))}
  fill="var(--ship-line)"
/>
