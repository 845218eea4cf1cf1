<!-- @component Where a shell lands: rings and spray, a fireball and sparks, or water closing in. -->
<script lang="ts">
  const { kind }: { kind: 'splash' | 'burst' | 'whirlpool' } = $props();

  const FRAGMENTS = Array.from({ length: 11 }, (_, index) => ({
    angle: index * 137.5,
    reach: 26 + ((index * 7) % 5) * 5,
    radius: 2.6 - (index % 3) * 0.6,
  }));
</script>

<div class={kind}>
  {#if kind === 'burst'}<div class="smoke"></div>{/if}
  <!-- The fragments share one element, because each animated element takes a compositor layer. -->
  <div class="ring core">
    <svg viewBox="-50 -50 100 100">
      {#each FRAGMENTS as { angle, reach, radius } (angle)}
        <ellipse cx={reach} rx={radius * 1.7} ry={radius * 0.7} transform="rotate({angle})" />
      {/each}
    </svg>
  </div>
  <div class="ring late"></div>
</div>

<style>
  /* Without clipping, everything painted after an animation would get a compositor layer. */
  .splash,
  .whirlpool,
  .burst {
    overflow: clip;
    overflow-clip-margin: 1.5rem;
  }

  .splash,
  .whirlpool {
    --edge: var(--foam);
    --fill: radial-gradient(closest-side, var(--wash) 30%, transparent 62%);

    position: relative;
    margin: -50%;
  }

  .whirlpool > * {
    animation-duration: var(--phase-sink);
    animation-direction: reverse;
  }

  .burst {
    --edge: var(--flame);
    --fill: radial-gradient(
      closest-side,
      var(--flame-heart) 18%,
      var(--fire-core) 32%,
      var(--flame) 52%,
      transparent 80%
    );

    position: relative;
    margin: -90%;
  }

  div div {
    position: absolute;
    inset: 0;
    border-radius: 50%;
    opacity: 0;
    animation: spread var(--phase-impact) var(--ease-out);
  }

  svg {
    display: block;
    fill: var(--edge);
  }

  .ring {
    border: 0.14rem solid var(--edge);
  }

  .late {
    inset: 16%;
    animation-delay: calc(var(--phase-impact) / 5);
  }

  .core {
    background: var(--fill);
  }

  .smoke {
    background: radial-gradient(closest-side, var(--char), transparent 75%);
    animation: drift var(--phase-sink) ease-out;
  }

  @keyframes spread {
    0% {
      opacity: 1;
      transform: scale(0.15);
    }
    45% {
      opacity: 0.9;
      transform: scale(0.9);
    }
  }

  @keyframes drift {
    0% {
      transform: scale(0.2);
    }
    30% {
      opacity: 0.45;
    }
    100% {
      transform: translate(14%, -24%);
    }
  }
</style>
