<!-- @component Sunlight that crosses the sea once, as a puzzle is solved. -->
<div class="gleam"><div></div></div>

<style>
  .gleam {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  .gleam > div {
    height: 100%;
    background: linear-gradient(110deg, transparent 30%, var(--brass-face), transparent 70%);
    opacity: 0;
    animation: cross var(--phase-sink) ease-in-out;
  }

  @keyframes cross {
    from {
      opacity: 0.45;
      transform: translateX(-100%);
    }
    to {
      opacity: 0.45;
      transform: translateX(100%);
    }
  }
</style>
