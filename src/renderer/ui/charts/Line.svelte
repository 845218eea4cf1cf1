<!-- @component A series on a plot, given in the plot's own square. One point is drawn as a dot. -->
<script lang="ts">
  interface Props {
    points: readonly (readonly [x: number, y: number])[];
    colour: string;
    dashed?: boolean;
  }

  const { points, colour, dashed = false }: Props = $props();
</script>

{#if points.length > 0}
  <path
    d="M{points.join('L')}h0"
    fill="none"
    stroke={colour}
    stroke-width={points.length === 1 ? 8 : dashed ? 1.5 : 2.5}
    stroke-dasharray={dashed ? '2 5' : undefined}
    stroke-linecap="round"
    stroke-linejoin="round"
  />
{/if}
