<!-- @component Three planes dive down the board, over a cell and the columns beside it. -->
<script lang="ts">
  import Planes from '../../art/parts/Planes.svelte';

  // A cell is 20 units wide.
  const FORMATION = [
    { x: 0, y: 9, turn: 90 },
    { x: -22, y: -12, turn: 90 },
    { x: 22, y: -12, turn: 90 },
  ];
  const TRAILS = FORMATION.flatMap(({ x, y }) =>
    [-12, 12].map((wing) => `M${x + wing - 0.7} ${y}h1.4l-.7 -46z`),
  ).join('');
</script>

<div class="flight">
  <svg class="shadows" viewBox="-40 -60 80 90"><Planes spots={FORMATION} /></svg>
  <svg class="planes" viewBox="-40 -60 80 90">
    <path d={TRAILS} fill="var(--wash)" opacity="0.55" />
    <Planes spots={FORMATION} />
  </svg>
</div>

<style>
  .flight {
    position: relative;
    opacity: 0;
    animation: cross var(--run) linear;
  }

  svg {
    position: absolute;
    top: -250%;
    left: -150%;
    width: 400%;
    transform-origin: 50% 67%;
  }

  .planes {
    animation: dive var(--run) ease-in-out;
  }

  .shadows {
    filter: brightness(0) opacity(0.28);
    animation: close-in var(--run) ease-in-out;
  }

  @keyframes cross {
    0% {
      transform: translateY(-650%);
    }
    8%,
    90% {
      opacity: 1;
    }
    28% {
      transform: translateY(-170%);
    }
    66% {
      transform: translateY(190%);
    }
    100% {
      transform: translateY(900%);
    }
  }

  @keyframes dive {
    0%,
    100% {
      transform: scale(1.7);
    }
    48% {
      transform: none;
    }
  }

  @keyframes close-in {
    0%,
    100% {
      transform: translate(30%, 26%) scale(0.8);
    }
    48% {
      transform: translate(7%, 7%) scale(0.9);
    }
  }
</style>
