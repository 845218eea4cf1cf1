<!-- @component The empty sea: depth contours, a little swell and the grid. -->
<script lang="ts">
  import { columnOf, rowOf } from '../../core/rules/grid';

  const { size, rows = size }: { size: number; rows?: number } = $props();

  const SHOALS = [
    'M0 0H58C52 9 41 8 35 16S29 33 17 37 5 47 0 51Z',
    'M0 0H37C33 7 25 7 21 14S12 24 0 28Z',
    'M100 100H41C47 92 58 94 65 85S72 68 84 64 95 54 100 47Z',
    'M100 100H66C71 95 78 94 81 87S91 76 100 73Z',
  ];

  const between = (count: number): number[] => Array.from({ length: count - 1 }, (_, at) => at + 1);
  const grid = $derived(
    [
      ...between(size).map((x) => `M${x} 0V${rows}`),
      ...between(rows).map((y) => `M0 ${y}H${size}`),
    ].join(''),
  );
  // A stride that shares no factor with the rows scatters the crests without a visible pattern.
  const swell = $derived(
    Array.from({ length: size * rows }, (_, cell) => cell)
      .filter((cell) => (cell * 7 + rowOf(size, cell) ** 2) % 11 === 3)
      .map((cell) => {
        const [x, y] = [columnOf(size, cell) + 0.2, rowOf(size, cell) + 0.3 + (cell % 3) * 0.2];
        return `M${x} ${y}q.1 .09 .2 0q.1 .09 .2 0q.1 .09 .2 0`;
      })
      .join(''),
  );
</script>

<svg viewBox="0 0 {size} {rows}">
  {#each SHOALS as d (d)}<path
      class="shoal"
      {d}
      transform="scale({size / 100} {rows / 100})"
    />{/each}
  <path class="swell" d={swell} />
  <path d={grid} />
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    background: radial-gradient(circle at 40% 35%, var(--water), var(--water-deep) 95%);
  }

  path {
    fill: none;
    stroke: var(--chart-line);
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }

  .shoal {
    fill: var(--foam);
    fill-opacity: 0.03;
    stroke-opacity: 0.45;
  }

  @media (forced-colors: active) {
    svg {
      background: Canvas;
    }

    path {
      stroke: GrayText;
    }

    /* At full strength they would pass for marks. */
    .shoal,
    .swell {
      display: none;
    }
  }
</style>
