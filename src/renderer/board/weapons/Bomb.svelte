<!-- @component A bomb falls away from its plane, on to a cell. -->
<svg viewBox="0 0 100 100" stroke="var(--ship-line)" stroke-width="3" stroke-linejoin="round">
  <path d="M38 18 50 26 62 18V34L50 44 38 34Z" fill="var(--ship-steel)" />
  <path d="M50 28Q66 48 63 66 60 80 50 80T37 66Q34 48 50 28Z" fill="var(--ship-dark)" />
  <path d="M38 62H62" stroke="var(--ship-trim)" stroke-width="6" />
</svg>

<style>
  svg {
    --fall: calc(var(--run) * 0.2);

    position: absolute;
    opacity: 0;
    animation: fall var(--fall) calc(var(--lands) - var(--fall)) linear;
  }

  @keyframes fall {
    from {
      transform: translateY(-70%) scale(1.2);
    }
    20% {
      opacity: 1;
    }
    to {
      opacity: 1;
      transform: scale(0.5);
    }
  }
</style>
