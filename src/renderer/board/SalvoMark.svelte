<!-- @component A cell marked for a salvo, numbered in the order of firing. -->
<script lang="ts">
  import { count } from '../../locales/format';

  const { order }: { order: number } = $props();
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  <path d="M50 6 94 50 50 94 6 50Z" />
  <text x="50" y="64">{count(order)}</text>
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
  }

  path {
    fill: var(--brass-face);
    stroke: var(--on-brass);
    stroke-width: 4;
    stroke-linejoin: round;
  }

  text {
    fill: var(--on-brass);
    font: 700 42px var(--font-display);
    text-anchor: middle;
  }
</style>
