<!-- @component A mission's star, in faceted brass once it is earned and hollow until then. It is 1em wide. -->
<script lang="ts" module>
  import { merge, points, polygon, spread } from './geometry/shapes';

  const TURNS = spread(-36, 324, 5);
  const OUTLINE =
    'M0-11L3.1-4.2L10.5-3.4L4.9 1.6L6.5 8.9L0 5.2L-6.5 8.9L-4.9 1.6L-10.5-3.4L-3.1-4.2Z';
  const SHADED = merge(TURNS, (turn) => polygon(points('0 0, 0 -11, 3.1 -4.2'), { x: 0, turn }));
</script>

<script lang="ts">
  const { lit }: { lit: boolean } = $props();
</script>

<svg viewBox="-12 -13 24 24" class={{ lit }} aria-hidden="true">
  <path class="outline" d={OUTLINE} />
  {#if lit}<path class="shaded" d={SHADED} />{/if}
</svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
  }

  .outline {
    fill: var(--panel);
    stroke: var(--ink-soft);
    stroke-linejoin: round;
  }

  .lit .outline {
    fill: var(--fire-core);
    stroke: var(--brass);
  }

  .shaded {
    fill: var(--brass-face-deep);
  }

  @media (forced-colors: active) {
    .outline {
      fill: Canvas;
    }

    .lit path {
      fill: CanvasText;
      stroke: CanvasText;
    }
  }
</style>
