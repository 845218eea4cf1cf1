<!-- @component A sonar's dial opens round a cell. Pings spread from it while its beam goes round. -->
<div class="scope">
  <div class="dial"></div>
  <div class="beam"></div>
  {#each [0, 0.28, 0.56] as delay (delay)}
    <div class="ping" style:--delay={delay}></div>
  {/each}
</div>

<style>
  /* Wide enough to pass over the corners of three cells by three. */
  .scope {
    --line: calc(var(--cell) / 22);

    position: relative;
    margin: -162%;
    opacity: 0;
    animation: open var(--run) ease-out;

    > div {
      position: absolute;
      inset: 0;
      border-radius: 50%;
    }
  }

  .dial {
    border: var(--line) solid var(--good);
    background:
      repeating-radial-gradient(
        transparent 0 calc(var(--cell) * 0.68),
        color-mix(in srgb, var(--good) 45%, transparent) 0 calc(var(--cell) * 0.71)
      ),
      color-mix(in srgb, var(--good) 10%, transparent);
  }

  .beam {
    background: conic-gradient(
      transparent 62%,
      color-mix(in srgb, var(--good) 60%, transparent) 99.2%,
      var(--good) 0
    );
    animation: sweep var(--run) linear;
  }

  .ping {
    border: calc(var(--line) * 2) solid var(--good);
    opacity: 0;
    animation: ping calc(var(--run) * 0.4) calc(var(--run) * var(--delay)) ease-out;
  }

  @keyframes open {
    0% {
      transform: scale(0.5);
    }
    12%,
    82% {
      opacity: 1;
      transform: none;
    }
  }

  @keyframes sweep {
    to {
      transform: rotate(1.75turn);
    }
  }

  @keyframes ping {
    from {
      opacity: 1;
      transform: scale(0.05);
    }
    60% {
      opacity: 0.8;
    }
  }
</style>
