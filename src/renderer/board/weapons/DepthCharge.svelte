<!-- @component A drum tumbles into a cell and sinks. It goes off far down, and the water boils up. -->
<script lang="ts" module>
  import { billow, merge, noise, oval, spread, transformPoint } from '../../art/geometry/shapes';

  const BUBBLES = merge(spread(0, 360, 16), (turn, n) =>
    oval(...transformPoint([22 + noise(n) * 30, 0], { x: 0, turn }), 2.5 + noise(turn) * 5),
  );
  const BOIL = [billow(44, 0), billow(28, 0)];
</script>

<div class="ring"></div>
<svg class="drum" viewBox="-60 -60 120 120" stroke="var(--ship-line)" stroke-width="3">
  <rect x="-30" y="-21" width="60" height="42" rx="7" fill="var(--ship-shade)" />
  <path d="M-26 -10H26" stroke="var(--ship-light)" stroke-width="5" />
  <path d="M-19 -23h8v46h-8zM11 -23h8v46h-8z" fill="var(--ship-trim)" />
</svg>
<div class="glow"></div>
<svg class="bubbles" viewBox="-60 -60 120 120">
  <path d={BUBBLES} fill="var(--wash)" fill-opacity="0.5" stroke="var(--foam)" stroke-width="2" />
</svg>
<svg class="boil" viewBox="-60 -60 120 120">
  <path d={BOIL[0]} fill="var(--scene-shoal)" opacity="0.8" />
  <path d={BOIL[1]} fill="var(--wash)" />
</svg>

<style>
  /* Each part plays through the same span, which ends as the cell is answered. */
  div,
  svg {
    --span: calc(var(--run) * 0.57);

    position: absolute;
    inset: -35%;
    width: 170%;
    border-radius: 50%;
    opacity: 0;
    animation: var(--span) calc(var(--lands) - var(--span)) linear;
  }

  .drum {
    animation-name: tumble;
  }

  .ring {
    border: 0.14rem solid var(--foam);
    animation-name: ripple;
  }

  .glow {
    background: radial-gradient(closest-side, var(--wash) 15%, var(--ship-glass) 45%, transparent);
    animation-name: detonate;
  }

  .bubbles {
    animation-name: fizz;
  }

  .boil {
    animation-name: boil;
  }

  @keyframes tumble {
    0% {
      transform: translateY(-70%) rotate(-170deg) scale(1.4);
    }
    6%,
    36% {
      opacity: 1;
    }
    28% {
      transform: scale(0.8);
    }
    64%,
    100% {
      opacity: 0;
      transform: rotate(35deg) scale(0.3);
    }
  }

  @keyframes ripple {
    27% {
      opacity: 0;
      transform: scale(0.3);
    }
    30% {
      opacity: 1;
    }
    62% {
      opacity: 0;
      transform: none;
    }
  }

  @keyframes detonate {
    58% {
      opacity: 0;
      transform: scale(0.2);
    }
    66% {
      opacity: 1;
      transform: scale(1.3);
    }
    100% {
      opacity: 0.4;
    }
  }

  @keyframes fizz {
    60% {
      opacity: 0;
      transform: scale(0.3);
    }
    75%,
    100% {
      opacity: 1;
    }
    100% {
      transform: rotate(25deg) scale(1.1);
    }
  }

  @keyframes boil {
    72% {
      opacity: 0;
      transform: scale(0.2);
    }
    100% {
      opacity: 1;
      transform: rotate(-20deg) scale(0.9);
    }
  }
</style>
