<!-- @component Flames and smoke over every hit on a ship that is still afloat. -->
<script lang="ts">
  import { attention } from '../ui/attention.svelte';
  import CellOverlay from './CellOverlay.svelte';
  import type { Picture } from './picture';

  const { picture }: { picture: Picture } = $props();

  const burning = $derived(
    picture.squares.flatMap(({ mark }, cell) => (mark === 'hit' || mark === 'damage' ? cell : [])),
  );

  /** Every fire steps on the same twelve beats of a loop, so the frames between them draw nothing. */
  function keepInStep(fire: HTMLElement): void {
    for (const animation of fire.getAnimations({ subtree: true })) animation.startTime = 0;
  }
</script>

{#each attention.awake ? burning : [] as cell (cell)}
  <CellOverlay size={picture.rules.size} {cell}>
    <div class="fire" style:--offset={-((cell * 5) % 12) / 12} {@attach keepInStep}>
      <svg class="smoke" viewBox="0 0 100 100">
        <circle cx="50" cy="30" r="14" />
        <circle cx="62" cy="20" r="10" />
        <circle cx="42" cy="17" r="8" />
        <path d="M30 34h3v4h-3zM68 38h3v3h-3zM55 4h3v4h-3z" />
      </svg>
      <svg class="flame" viewBox="0 0 100 100">
        <path
          d="M52 12C55 28 65 32 66 44C69 41 70 38 70 34C80 52 72 72 50 72C29 72 22 54 33 36C33 42 35 45 38 46C35 32 43 21 52 12Z"
          fill="var(--flame)"
        />
        <path
          d="M50 32C53 42 63 48 62 59C60 73 39 74 38 58C37 49 45 42 50 32Z"
          fill="var(--fire-core)"
        />
        <path d="M50 51C58 61 56 69 50 69S42 61 50 51Z" fill="var(--flame-heart)" />
      </svg>
    </div>
  </CellOverlay>
{/each}

<style>
  .fire {
    position: relative;
    overflow: clip;
    overflow-clip-margin: 1.5rem;
  }

  :global([data-speed='instant']) .fire {
    display: none;
  }

  svg {
    position: absolute;
    inset: 0;
  }

  .flame {
    transform-origin: 50% 70%;
    animation: flicker var(--loop-fire) calc(var(--loop-fire) * var(--offset)) steps(3) infinite;
  }

  .smoke {
    fill: light-dark(var(--char), var(--smoke));
    opacity: 0;
    animation: rise calc(var(--loop-fire) * 2) calc(var(--loop-fire) * 2 * var(--offset)) steps(12)
      infinite;

    path {
      fill: var(--fire);
    }
  }

  @keyframes flicker {
    25% {
      transform: scale(0.92, 1.16) skewX(-6deg);
    }
    50% {
      transform: scale(1.05, 0.92) skewX(3deg);
    }
    75% {
      transform: scale(0.95, 1.1) skewX(7deg);
    }
  }

  @keyframes rise {
    0% {
      transform: translateY(10%) scale(0.6);
    }
    50% {
      opacity: 0.35;
      transform: translate(7%, -10%) scale(0.9);
    }
    100% {
      transform: translate(18%, -30%) scale(1.15);
    }
  }
</style>
