<!-- @component One heavy shell of a barrage plunges on to a cell, where its shadow closes in. -->
<script lang="ts">
  import Shell from '../Shell.svelte';

  const { from }: { from: 'left' | 'right' } = $props();
</script>

<div class="shadow"></div>
<div class="plunge" style:--way={from === 'left' ? -1 : 1}><Shell {from} /></div>

<style>
  div {
    --phase-shell: calc(var(--run) / 4);
    --launch: calc(var(--lands) - var(--phase-shell));

    position: absolute;
    inset: 0;
  }

  .plunge {
    --bulk: 1.35;
    --range: 450%;

    rotate: calc(var(--way) * -38deg);
  }

  .shadow {
    border-radius: 50%;
    background: var(--ship-shadow);
    opacity: 0;
    animation: close-in var(--phase-shell) var(--launch) ease-in;
  }

  @keyframes close-in {
    to {
      opacity: 0.5;
      transform: scale(0.3);
    }
  }
</style>
