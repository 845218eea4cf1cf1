<!-- @component A chance on a plot, in the colour of whichever side is ahead, with one point ringed. -->
<script lang="ts">
  import Line from '../../ui/charts/Line.svelte';

  type Point = readonly [x: number, y: number];

  const { points, marked }: { points: readonly Point[]; marked: Point | null } = $props();
  const id = $props.id();

  const HALVES = [
    { top: -50, colour: 'var(--series-first)' },
    { top: 50, colour: 'var(--series-second)' },
  ];
</script>

{#each HALVES as { top, colour } (top)}
  <clipPath id="{id}{top}"><rect x="-50" y={top} width="200" height="100" /></clipPath>
  <g clip-path="url(#{id}{top})">
    <path d="M0 50L{points.join('L')}V50Z" fill={colour} fill-opacity="0.22" />
    <Line {points} {colour} />
  </g>
{/each}
{#if marked}
  <!-- The plot would stretch a circle, but not the round end of a line. -->
  <g stroke-linecap="round">
    <path d="M{marked.join()}h0" stroke="var(--ink)" stroke-width="0.85rem" />
    <path d="M{marked.join()}h0" stroke="var(--panel)" stroke-width="0.45rem" />
  </g>
{/if}
