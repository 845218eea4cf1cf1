<!-- A surface ship's side, deck, seams, rail and ground tackle. Children are painted on the deck. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { flank, outline, planking, type Hull } from '../geometry/hulls';
  import { merge, oval } from '../geometry/shapes';

  let {
    hull,
    fill,
    seams,
    children,
  }: { hull: Hull; fill: string; seams: number; children?: Snippet } = $props();

  const d = $derived(outline(hull));
  const cables = $derived.by(() => {
    const run = Math.min(hull.width * 0.05, 22);
    const capstan = hull.width - 8 - run * 2;
    return merge([-1, 1], (side) => {
      const y = side * run * 0.22;
      return `${oval(capstan, y, run * 0.08)}M${capstan} ${y}l${run * 1.2} ${-y * 0.4}`;
    });
  });
</script>

<path
  {d}
  transform="translate(0 2)"
  fill="var(--ship-dark)"
  stroke="var(--ship-line)"
  stroke-width="3.6"
/>
<path {d} {fill} stroke="var(--ship-line)" stroke-width="4" />
<path d={planking(hull, seams)} stroke="var(--ship-line)" stroke-width="0.5" opacity="0.28" />
{@render children?.()}
<path d={flank(hull, 0.62)} fill="var(--ship-shadow)" opacity="0.15" />
<path {d} stroke="var(--ship-light)" stroke-width="2" />
<path d={cables} stroke="var(--ship-dark)" stroke-width={1.5 * hull.scale} />
