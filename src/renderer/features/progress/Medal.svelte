<!-- @component A medal on its ribbon. `--emblem` is its height. -->
<script lang="ts">
  import { merge, polygon } from '../../art/geometry/shapes';

  const { kind }: { kind: keyof typeof DESIGNS } = $props();

  const STAR = polygon(
    Array.from({ length: 10 }, (_, point) => {
      const [reach, angle] = [point % 2 ? 4 : 9.5, (point * Math.PI) / 5];
      return [reach * Math.sin(angle), -reach * Math.cos(angle)];
    }),
  );

  /** Each device is drawn about the middle of the disc. */
  const DESIGNS = {
    'first-win': {
      ribbon: 'var(--ship-canvas)',
      device: 'M0 -5V9M-4 -2H4M-8 2Q-7 8 0 9Q7 8 8 2M0 -5a2 2 0 1 1 0.01 0',
    },
    par: { ribbon: 'var(--deck-olive)', device: 'M-4 9V-9L7 -4L-4 1M-8 9H1' },
    streak: {
      ribbon: 'var(--oil-sheen)',
      device: merge([-5, 0, 5], (y) => `M-7 ${y + 2.5}L0 ${y - 2.5}L7 ${y + 2.5}`),
    },
    best: { ribbon: 'var(--deck-mahogany)', device: STAR },
  };
</script>

<svg viewBox="0 0 44 60" aria-hidden="true">
  <path d="M9 0H35V17L22 28L9 17Z" fill={DESIGNS[kind].ribbon} />
  <path d="M15 0V21M29 0V21" stroke="var(--ship-light)" stroke-width="2.5" />
  <g transform="translate(22 40)" stroke="var(--brass-face-deep)">
    <circle r="18" stroke-width="3.5" stroke-dasharray="2.4 1.37" fill="none" />
    <circle r="17" fill="var(--brass-face)" />
    <circle r="13.5" fill="none" />
    <path
      d={DESIGNS[kind].device}
      fill="none"
      stroke="var(--on-brass)"
      stroke-width="1.8"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  </g>
</svg>

<style>
  svg {
    height: var(--emblem);
  }
</style>
