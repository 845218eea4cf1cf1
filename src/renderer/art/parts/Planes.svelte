<script lang="ts">
  import { box, merge, mirrored, points, type Transform } from '../geometry/shapes';

  let { spots }: { spots: Transform[] } = $props();

  const AIRFRAME = points(
    '-12 0.6, -12 5, -10 5, -8 1.2, -1 2.2, 1 12.5, 2.5 13.5, 4.5 12.5, 6 2.3, 10 2, 11.5 0.5',
  );

  const airframes = $derived(merge(spots, (at) => mirrored(AIRFRAME, at)));

  function markings(at: Transform): string {
    return (
      box(-1, -1.1, 6, 2.2, at) +
      box(1.3, -10.5, 3, 2.4, at) +
      box(1.3, 8.1, 3, 2.4, at) +
      box(10.6, -4, 0.8, 8, at)
    );
  }
</script>

<path d={airframes} transform="translate(1.5 2.2)" fill="var(--ship-shadow)" opacity="0.45" />
<path d={airframes} fill="var(--ship-light)" stroke="var(--ship-line)" stroke-width="0.5" />
<path d={merge(spots, markings)} fill="var(--ship-canvas)" />
