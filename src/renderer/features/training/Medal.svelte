<!-- @component A rosette with a star, or with a figure on it. It fills the box that it is given. -->
<script lang="ts">
  const { figure }: { figure?: string } = $props();

  function star(points: number, outer: number, inner: number): string {
    return Array.from({ length: 2 * points }, (_, index) => {
      const [angle, radius] = [(index * Math.PI) / points, index % 2 ? inner : outer];
      return `${radius * Math.sin(angle)},${-radius * Math.cos(angle)}`;
    }).join(' ');
  }
</script>

<svg viewBox="-50 -50 100 100" aria-hidden="true">
  <polygon points={star(20, 49, 43)} fill="var(--brass-face)" stroke="var(--brass-face-deep)" />
  <circle r="37" fill="var(--cuff)" />
  <circle r="33.5" fill="none" stroke="var(--brass-face)" stroke-width="0.8" />
  {#if figure}
    <text style:font-size="{Math.min(28, 96 / figure.length)}px">{figure}</text>
  {:else}
    <polygon points={star(5, 27, 11)} fill="var(--brass-face)" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    animation: award var(--phase-impact) var(--ease-out);
  }

  text {
    fill: var(--brass-face);
    font-family: var(--font-display);
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }

  @keyframes award {
    from {
      opacity: 0;
      transform: scale(0.2) rotate(-70deg);
    }
    55% {
      opacity: 1;
      transform: scale(1.15);
    }
  }
</style>
