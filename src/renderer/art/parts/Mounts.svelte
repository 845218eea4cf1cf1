<!-- Light twin guns in round tubs. -->
<script lang="ts">
  import { box, merge, oval, type Transform } from '../geometry/shapes';

  let { spots }: { spots: Transform[] } = $props();

  function gun(at: Transform): string {
    return box(-2.5, -2.5, 4.5, 5, at) + box(0, -2.1, 10, 1.3, at) + box(0, 0.8, 10, 1.3, at);
  }
</script>

<path
  d={merge(spots, ({ x, y = 0, scale = 1 }) => oval(x, y, 5.2 * scale))}
  fill="var(--ship-steel)"
  stroke="var(--ship-line)"
  stroke-width="0.7"
/>
<path d={merge(spots, gun)} fill="var(--ship-line)" />
