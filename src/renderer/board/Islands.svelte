<!-- @component The land on a sea: shallows, a beach, grass and trees, in a few paths for the whole board. -->
<script lang="ts">
  import { columnOf, rowOf, type Cell } from '../../core/rules/grid';
  import { blob, merge, noise, oval, type Point } from '../art/geometry/shapes';
  import { coastlines } from './coastline';

  const { size, cells }: { size: number; cells: readonly Cell[] } = $props();

  /** Paths are rounded to hundredths, so a cell is drawn this wide. */
  const UNIT = 10;
  const TREES_A_CELL = [0, 1, 2, 3];

  const contour = (inset: number, roughness: number): string =>
    merge(coastlines(size, cells, inset, roughness), (shore) => blob(shore, { x: 0, scale: UNIT }));
  const beach = $derived(contour(0.01, 0.13));
  const grass = $derived(contour(0.13, 0.15));
  const upland = $derived(contour(0.32, 0.14));

  /** The trees stand in a loose ring about the middle of each cell. */
  const trees = $derived(
    cells.flatMap((cell) => {
      const [column, row] = [columnOf(size, cell), rowOf(size, cell)];
      const seed = row * 97 + column * 5;
      return TREES_A_CELL.slice(0, 2 + 3 * noise(seed)).map((tree): [Point, number] => {
        const angle = 7 * noise(seed + 1) + 1.7 * tree;
        const reach = 0.1 + 0.11 * noise(seed + tree + 2);
        const x = column + 0.5 + reach * Math.cos(angle);
        const y = row + 0.5 + reach * Math.sin(angle);
        return [[UNIT * x, UNIT * y], 0.75 + 0.5 * noise(seed - tree - 1)];
      });
    }),
  );
  const crowns = (shift: number, scale: number): string =>
    merge(trees, ([[x, y], radius]) =>
      oval(x + shift * radius, y + shift * radius, scale * radius),
    );
</script>

<svg class="islands" viewBox="0 0 {UNIT * size} {UNIT * size}">
  <path class="shallows" d={beach} stroke-width="4.4" />
  <path class="shallows" d={beach} stroke-width="2.4" />
  <path class="surf" d={beach} />
  <path class="beach" d={beach} />
  <g class="growth">
    <path d={grass} fill="var(--land-grass)" />
    <path d={upland} fill="var(--land-high)" />
    <path d={crowns(0.35, 1)} fill="var(--ship-shadow)" opacity="0.3" />
    <path d={crowns(0, 1)} fill="var(--land-trees)" />
    <path d={crowns(-0.28, 0.5)} fill="var(--land-high)" opacity="0.55" />
  </g>
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    stroke-linejoin: round;
  }

  .shallows {
    fill: none;
    stroke: var(--scene-shoal);
    opacity: 0.2;
  }

  .surf {
    fill: none;
    stroke: var(--wash);
    stroke-width: 0.9;
    opacity: 0.6;
  }

  .beach {
    fill: var(--land-sand);
    stroke: var(--land-shore);
    stroke-width: 0.2;
  }

  @media (forced-colors: active) {
    .beach {
      fill: GrayText;
      stroke: CanvasText;
    }

    .shallows,
    .surf,
    .growth {
      display: none;
    }
  }
</style>
