<!-- A ship that fills its parent as `Ship` does, with a wake that trails beyond it. -->
<script lang="ts">
  import UnderWay from './UnderWay.svelte';

  let { name, length }: { name: string; length: number } = $props();
</script>

<svg viewBox="{-length * 50} -49 {length * 100} 100" width="100%" height="100%" aria-hidden="true">
  <UnderWay {name} {length} />
</svg>

<style>
  svg {
    display: block;
    overflow: visible;
  }
</style>
