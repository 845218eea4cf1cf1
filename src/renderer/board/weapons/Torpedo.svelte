<!-- @component A torpedo enters at a cell on the edge, and draws its wake along the whole lane. -->
<script lang="ts" module>
  import { merge, noise, oval, spread } from '../../art/geometry/shapes';

  // A cell is 100 units wide, and the nose is at the origin.
  const BUBBLES = merge(spread(0, 1, 70), (back, n) =>
    oval(-135 - back * 540, (noise(n) - 0.5) * (14 + back * 60), 2 + noise(n + 70) * 6),
  );
</script>

<script lang="ts">
  import { areaOf, type WeaponUse } from '../../../core/rules/weapons';
  import { offsetFrom, TORPEDO_MARGIN } from './timing';

  const { size, use }: { size: number; use: WeaponUse } = $props();

  const [down, right] = $derived(offsetFrom(size, use.cell, areaOf(size, use).at(-1) ?? use.cell));
</script>

<div
  class="lane"
  style:rotate="{Math.atan2(down, right)}rad"
  style:--start={-TORPEDO_MARGIN}
  style:--end={size + TORPEDO_MARGIN}
>
  <div class="runner">
    <svg class="wake" viewBox="-700 -60 700 120">
      <path d="M-120 0-700-34V34Z" fill="var(--scene-shoal)" opacity="0.6" />
      <path d={`M-120 -6-700-12V12L-120 6Z${BUBBLES}`} fill="var(--wash)" opacity="0.85" />
      <path
        d="M-420-56Q-60-36 0 0-60 36-420 56"
        fill="none"
        stroke="var(--foam)"
        stroke-width="4"
      />
    </svg>
    <svg viewBox="-700 -60 700 120" stroke="var(--ship-line)" stroke-width="3">
      <path d="M-136-19h12l20 19-20 19h-12z" fill="var(--ship-dark)" />
      <path d="M-132 0Q-112-13-92-13H-30V13H-92Q-112 13-132 0Z" fill="var(--ship-steel)" />
      <path d="M-30-13Q-4-13-4 0T-30 13Z" fill="var(--brass-face)" />
      <path d="M-92-5H-36" stroke="var(--ship-light)" stroke-width="4" />
    </svg>
  </div>
</div>

<style>
  .lane {
    display: grid;
  }

  .runner {
    position: relative;
    animation: run var(--run) linear forwards;
  }

  svg {
    position: absolute;
    top: -10%;
    right: 100%;
    width: 700%;
  }

  .wake {
    mask: linear-gradient(to right, transparent, black 70%);
  }

  @keyframes run {
    from {
      transform: translateX(calc(var(--start) * 100%));
    }
    88% {
      opacity: 1;
    }
    to {
      opacity: 0;
      transform: translateX(calc(var(--end) * 100%));
    }
  }
</style>
