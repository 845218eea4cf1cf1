<!-- @component A set's answers on a line: a signal flag for each right one, and a cross for each wrong one. -->
<script lang="ts">
  const { results, size }: { results: readonly { solved: boolean }[]; size: number } = $props();

  const [BLUE, GOLD, WHITE, GREEN] = ['ship-canvas', 'ship-trim', 'ship-light', 'deck-olive'];
  /** A field, and a device on it, in a square of 30. */
  const FLAGS = [
    [BLUE, WHITE, 'M10 10h10v10H10Z'],
    [GOLD, BLUE, 'M15 0h15v30H15Z'],
    [WHITE, BLUE, 'M12 0h6v12h12v6H18v12h-6V18H0v-6h12Z'],
    [GREEN, GOLD, 'M0 0h30L0 30Z'],
    [WHITE, BLUE, 'M0 0h15v30h15V15H0Z'],
    [GOLD, BLUE, 'M7 15a8 8 0 1 0 16 0a8 8 0 1 0-16 0'],
    [BLUE, GOLD, 'M0 10h30v10H0Z'],
    [WHITE, GREEN, 'M15 0 30 15 15 30 0 15Z'],
    [GOLD, BLUE, 'M5 0h5v30H5ZM15 0h5v30h-5ZM25 0h5v30h-5Z'],
    [BLUE, WHITE, 'M0 0h4l26 26v4h-4L0 4ZM30 0v4L4 30H0v-4L26 0Z'],
  ] as const;
  const WIDTH = 440;
  const SAG = 12;

  /** The line is a parabola, and each flag hangs square to it. */
  function hanging(index: number): string {
    const along = (2 * (index + 1)) / (size + 1) - 1;
    const slope = (Math.atan((-4 * SAG * along) / WIDTH) * 180) / Math.PI;
    const [x, y] = [((along + 1) * WIDTH) / 2, 2 + SAG * (1 - along ** 2)];
    return `translate(${x} ${y}) rotate(${slope}) translate(-15)`;
  }
</script>

<svg viewBox="0 0 {WIDTH} 46" aria-hidden="true">
  {#each FLAGS.slice(0, size) as [field, device, d], index (index)}
    {const result = $derived(results[index])}
    <g transform={hanging(index)}>
      {#if result?.solved}
        <g class="flag">
          <rect width="30" height="30" fill="var(--{field})" />
          <path {d} fill="var(--{device})" />
          <rect class="hem" width="30" height="30" />
        </g>
      {:else if result}
        <path class="cross" d="M9 9 21 21M21 9 9 21" />
      {:else}
        <rect class={['empty', { next: index === results.length }]} width="30" height="30" />
      {/if}
    </g>
  {/each}
  <path class="line" d="M0 2Q{WIDTH / 2} {2 + 2 * SAG} {WIDTH} 2" />
</svg>

<style>
  svg {
    display: block;
    overflow: visible;
    stroke-linecap: round;
  }

  .line,
  .hem,
  .empty {
    fill: none;
    stroke: var(--ink-soft);
  }

  .line {
    stroke-width: 1.5;
  }

  .empty {
    stroke-dasharray: 2 4;
  }

  .next {
    fill: var(--brass-wash);
    stroke: var(--brass);
    stroke-dasharray: none;
  }

  .cross {
    stroke: var(--bad);
    stroke-width: 3;
  }

  .flag {
    animation: unfurl var(--phase-impact) var(--ease-out);
  }

  @keyframes unfurl {
    from {
      transform: scaleY(0);
    }
    50% {
      transform: scaleY(1.25) skewX(-10deg);
    }
  }
</style>
