<!-- @component Where a shell lands: a plume and rings, a fireball and smoke, or water closing in. -->
<script lang="ts" module>
  import { billow } from '../art/geometry/shapes';

  const SMOKE = billow(34, 0);
</script>

<script lang="ts">
  import Fireball from '../art/scene/Fireball.svelte';
  import Splash from '../art/scene/Splash.svelte';

  interface Props {
    kind: 'splash' | 'burst' | 'whirlpool';
    /** The share of a sinking that passes before it starts. */
    delay?: number;
  }

  const { kind, delay = 0 }: Props = $props();
</script>

<div class={kind} style:--delay={delay}>
  {#if kind === 'burst'}
    <svg class="smoke" viewBox="-60 -60 120 120"><path d={SMOKE} /></svg>
  {:else}
    <div class="ring"></div>
  {/if}
  <svg class="core" viewBox="-60 -60 120 120" fill="none" stroke-linecap="round">
    {#if kind === 'burst'}<Fireball />{:else}<Splash />{/if}
  </svg>
</div>

<style>
  /* Without clipping, everything painted after an animation would get a compositor layer. */
  .splash,
  .whirlpool,
  .burst {
    position: relative;
    margin: -50%;
    overflow: clip;
  }

  .burst {
    margin: -75%;
  }

  .core,
  .ring,
  .smoke {
    position: absolute;
    inset: 0;
    opacity: 0;
    animation: bloom var(--phase-impact) calc(var(--phase-sink) * var(--delay));
  }

  .ring {
    border: 0.14rem solid var(--foam);
    border-radius: 50%;
    animation-name: spread;
    animation-timing-function: ease-out;
  }

  .smoke {
    fill: var(--char);
    animation-name: drift;
    animation-duration: calc(var(--phase-impact) * 1.4);
  }

  .whirlpool > * {
    animation-duration: var(--phase-sink);
    animation-direction: reverse;
  }

  @keyframes bloom {
    0% {
      opacity: 1;
      transform: scale(0.25);
      animation-timing-function: var(--ease-out);
    }
    35% {
      opacity: 1;
      transform: scale(0.92);
    }
    100% {
      transform: none;
    }
  }

  @keyframes spread {
    from {
      opacity: 1;
      transform: scale(0.2);
    }
  }

  @keyframes drift {
    0% {
      transform: scale(0.4);
    }
    35% {
      opacity: 0.4;
    }
    100% {
      transform: translate(10%, -14%);
    }
  }
</style>
