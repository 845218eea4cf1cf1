<!-- A shell's splash from above, about the origin. -->
<script lang="ts">
  import { billow, merge, oval, transformPoint, noise, spread } from '../geometry/shapes';

  const droplets = merge(spread(0, 360, 30), (turn, n) =>
    oval(...transformPoint([28 + noise(n) * 16, 0], { x: 0, turn }), 0.7 + noise(turn) * 1.3),
  );
</script>

<g stroke="var(--foam)">
  <circle r="58" stroke-dasharray="70 18 30 22" opacity="0.25" />
  <circle r="46" stroke-width="1.6" stroke-dasharray="90 12 40 14" opacity="0.45" />
</g>
<path d={billow(36, 0)} fill="var(--scene-shoal)" opacity="0.4" />
<path d={billow(27, 0) + droplets} fill="var(--wash)" opacity="0.55" />
<path d={billow(18, -4)} fill="var(--ship-canvas)" opacity="0.35" />
<path d={billow(18, 2)} fill="var(--wash)" />
<path d={billow(11, 4)} fill="var(--ship-steel)" opacity="0.7" />
<path d={billow(10, 7)} fill="var(--ship-light)" />
