<!-- @component
A shell that flies in from the other board and comes down on its cell.
A parent may set its `--launch` delay, its `--range` and its `--bulk`.
-->
<script lang="ts">
  interface Props {
    from: 'left' | 'right';
    /** The shell that ends a game slows almost to a stop before it lands. */
    last?: boolean;
    onland?: () => void;
  }

  const { from, last = false, onland }: Props = $props();

  // An animation that takes no time can end without an `animationend` event.
  function watchLanding(flight: HTMLElement): (() => void) | undefined {
    if (!onland) return undefined;
    let watching = true;
    const ends = flight.getAnimations().map(({ finished }) => finished);
    void Promise.allSettled(ends).then(() => watching && onland());
    return () => (watching = false);
  }
</script>

<div class={['flight', { last }]} style:--way={from === 'left' ? -1 : 1} {@attach watchLanding}>
  <svg viewBox="0 0 100 100">
    <g transform={from === 'left' ? 'translate(100) scale(-1 1)' : undefined}>
      <path d="M60 43 230 50 60 57Z" fill="var(--foam)" opacity="0.35" />
      <path d="M60 46 140 50 60 54Z" fill="var(--flame-heart)" />
      <path
        d="M32 50Q40 42 50 42H66V58H50Q40 58 32 50Z"
        fill="var(--brass-face)"
        stroke="var(--ship-line)"
        stroke-width="2.5"
      />
    </g>
  </svg>
</div>

<style>
  .flight {
    --pace: var(--phase-shell) linear var(--launch, 0ms);

    animation: fly var(--pace) forwards;
  }

  .last {
    --bulk: 1.7;
    --pace: var(--phase-last-shell) linear(0, 0.5 12%, 0.66 24%, 0.92 93%, 1);
  }

  svg {
    display: block;
    overflow: visible;
    animation:
      arc var(--pace) forwards,
      appear calc(var(--phase-shell) / 4) var(--launch, 0ms) backwards;
  }

  @keyframes fly {
    from {
      transform: translateX(calc(var(--way) * var(--range, 800%)));
    }
  }

  @keyframes arc {
    from {
      transform: translateY(-130%) rotate(calc(var(--way) * -4deg))
        scale(calc(2.2 * var(--bulk, 1)));
    }
    to {
      transform: rotate(calc(var(--way) * -14deg)) scale(calc(0.8 * var(--bulk, 1)));
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
