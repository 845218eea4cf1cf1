<!-- @component A shell that arcs in from the other board and comes down on its cell. -->
<script lang="ts">
  const { from }: { from: 'left' | 'right' } = $props();
</script>

<div class="flight" style:--way={from === 'left' ? -1 : 1}>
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
    animation: fly var(--phase-shell) linear forwards;
  }

  svg {
    display: block;
    overflow: visible;
    animation: arc var(--phase-shell) linear forwards;
  }

  @keyframes fly {
    from {
      transform: translateX(calc(var(--way) * 800%));
    }
  }

  @keyframes arc {
    0% {
      opacity: 0;
      transform: translateY(-60%) rotate(calc(var(--way) * 22deg));
    }
    20% {
      opacity: 1;
    }
    40% {
      transform: translateY(-150%) scale(1.5);
    }
    70% {
      transform: translateY(-105%) rotate(calc(var(--way) * -17deg)) scale(1.25);
    }
    100% {
      transform: rotate(calc(var(--way) * -34deg)) scale(0.7);
    }
  }
</style>
