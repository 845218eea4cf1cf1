<!-- An explosion from above, about the origin. -->
<script lang="ts" module>
  import { billow, merge, noise, points, polygon, spread } from '../geometry/shapes';

  const RAY = points('20 -3.5, 54 0, 20 3.5');
  const RAYS = merge(spread(0, 360, 11), (turn, n) =>
    polygon(RAY, { x: 0, turn: turn + noise(n) * 18, scale: 0.8 + noise(turn) * 0.3 }),
  );
  const LAYERS = [
    [billow(35, 0), '--char'],
    [billow(32, 1), '--flame-deep'],
    [billow(27, 2), '--flame'],
    [billow(19, 2), '--fire-core'],
    [billow(11, 3), '--flame-heart'],
  ];
</script>

<path d={RAYS} fill="var(--flame)" />
{#each LAYERS as [d, paint] (paint)}<path {d} fill="var({paint})" />{/each}
