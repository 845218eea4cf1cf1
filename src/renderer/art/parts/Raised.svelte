<!-- Anything that stands above the deck: a cast shadow, a shaded wall and a lit top. -->
<script lang="ts">
  let {
    d,
    fill = 'var(--ship-steel)',
    height = 2,
  }: { d: string; fill?: string; height?: number } = $props();
</script>

<path {d} transform="translate({height} {height * 1.5})" fill="var(--ship-shadow)" opacity="0.35" />
<path
  {d}
  transform="translate({height * 0.3} {height * 0.55})"
  fill="var(--ship-shade)"
  stroke="var(--ship-line)"
  stroke-width="0.8"
/>
<path {d} {fill} stroke="var(--ship-line)" stroke-width="0.6" />
