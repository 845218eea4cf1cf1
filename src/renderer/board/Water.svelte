<!-- @component The empty sea: depth contours, a little swell and the grid. -->
<script lang="ts">
  import { allCells, columnOf, rowOf } from '../../core/rules/grid';

  const { size }: { size: number } = $props();

  const SHOALS = [
    'M0 0H58C52 9 41 8 35 16S29 33 17 37 5 47 0 51Z',
    'M0 0H37C33 7 25 7 21 14S12 24 0 28Z',
    'M100 100H41C47 92 58 94 65 85S72 68 84 64 95 54 100 47Z',
    'M100 100H66C71 95 78 94 81 87S91 76 100 73Z',
  ];

  const step = $derived(100 / size);
  const grid = $derived(
    Array.from({ length: size - 1 }, (_, index) => (index + 1) * step)
      .map((at) => `M${at} 0V100M0 ${at}H100`)
      .join(''),
  );
  // A stride that shares no factor with the rows scatters the crests without a visible pattern.
  const swell = $derived(
    allCells(size)
      .filter((cell) => (cell * 7 + rowOf(size, cell) ** 2) % 11 === 3)
      .map((cell) => {
        const [x, y] = [columnOf(size, cell) + 0.2, rowOf(size, cell) + 0.3 + (cell % 3) * 0.2];
        return `M${x} ${y}q.1 .09 .2 0q.1 .09 .2 0q.1 .09 .2 0`;
      })
      .join(''),
  );
</script>

<svg viewBox="0 0 100 100">
  {#each SHOALS as d (d)}<path class="shoal" {d} />{/each}
  <path class="swell" d={swell} transform="scale({step})" />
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
