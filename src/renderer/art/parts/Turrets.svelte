<script lang="ts">
  import {
    box,
    merge,
    mirrored,
    oval,
    transformPoint,
    points,
    spread,
    type Transform,
  } from '../geometry/shapes';
  import Raised from './Raised.svelte';

  let { spots, barrels }: { spots: Transform[]; barrels: number } = $props();

  const GUNHOUSE = points('-16 6, -13 11, 3 12.5, 12 8.5');
  const ROOF = points('-13 4.5, -11 8, 1 9, 5 6.5');

  const offsets = $derived(spread(-barrels * 2.9, barrels * 2.9, barrels));

  function guns(at: Transform): string {
    return merge(offsets, (y) =>
      mirrored(
        [
          [10, 2],
          [20, 2],
          [21, 1.4],
          [39, 1.2],
        ],
        beside(at, y),
      ),
    );
  }

  function beside(at: Transform, y: number): Transform {
    const [x, shifted] = transformPoint([0, y], at);
    return { ...at, x, y: shifted };
  }

  function fittings(at: Transform): string {
    return box(-10, -14, 2.4, 28, at) + merge(offsets, (y) => box(3, y - 1.6, 8, 3.2, at));
  }
</script>

<path
  d={merge(spots, ({ x, y = 0, scale = 1 }) => oval(x, y, 15.5 * scale))}
  fill="var(--ship-dark)"
/>
<Raised d={merge(spots, (at) => mirrored(GUNHOUSE, at))} />
<path d={merge(spots, (at) => mirrored(ROOF, at))} fill="var(--ship-light)" />
<path d={merge(spots, fittings)} fill="var(--ship-shade)" />
<path d={merge(spots, guns)} fill="var(--ship-dark)" stroke="var(--ship-line)" stroke-width="0.6" />
