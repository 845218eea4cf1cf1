<!-- @component A bar on a plot, given in the plot's own square. -->
<script lang="ts">
  interface Props {
    left: number;
    right: number;
    top: number;
    colour: string;
  }

  const { left, right, top, colour }: Props = $props();
</script>

<rect x={left} y={top} width={right - left} height={100 - top} fill={colour} />
