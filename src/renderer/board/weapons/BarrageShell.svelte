<!-- @component One shell of a barrage, which is fired in time to land in its turn. -->
<script lang="ts">
  import Shell from '../Shell.svelte';

  const { from }: { from: 'left' | 'right' } = $props();
</script>

<div><Shell {from} /></div>

<style>
  div {
    --phase-shell: calc(var(--run) / 4);
    --launch: calc(var(--lands) - var(--phase-shell));

    position: absolute;
    inset: 0;
  }
</style>
