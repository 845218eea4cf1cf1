<!-- Islands as a chart prints them: shoals and depth contours round each, and heights within. -->
<script lang="ts">
  import { merge } from '../geometry/shapes';
  import { contour, type Island } from './coast';

  interface Props {
    islands: readonly Island[];
    land?: string;
    ink?: string;
    /** How far apart the contours lie, where 1 is as on the title. */
    spacing?: number;
  }

  const {
    islands,
    land = 'var(--scene-land)',
    ink = 'var(--brass)',
    spacing = 1,
  }: Props = $props();

  const shores = (offset: number): string =>
    merge(islands, (island) => contour(island, offset * spacing));
  /** Only the larger islands have them, and none lies further inland than there is land. */
  const contours = (offsets: number[]): string =>
    merge(offsets, (offset) =>
      merge(
        islands.filter(({ rx, ry }) => rx > 100 * spacing && ry * 0.75 > -offset * spacing),
        (island) => contour(island, offset * spacing),
      ),
    );
</script>

{#each [64, 34, 14] as offset (offset)}
  <path d={shores(offset)} fill="var(--scene-shoal)" opacity="0.17" />
{/each}
<g stroke="var(--foam)">
  <path d={contours([64, 110])} opacity="0.25" />
  <path d={contours([175, 265])} stroke-dasharray="9 6" opacity={0.2 * spacing} />
  <path d={shores(6)} opacity="0.35" />
</g>
<path d={shores(0)} fill={land} stroke={ink} stroke-width="1.8" />
<path
  d={contours([-16, -36, -60, -88, -118])}
  fill={ink}
  fill-opacity="0.035"
  stroke={ink}
  stroke-opacity="0.3"
/>
