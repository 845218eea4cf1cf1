<!-- @component A cell that a hint advises. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
</script>

<div class="advised"><Lightbulb /></div>

<style>
  .advised {
    display: grid;
    place-items: center;
    margin: 5%;
    border-radius: 22%;
    background: var(--heat-5);
    box-shadow: 0 0 0.6rem var(--heat-4);
    color: var(--on-heat);
    font-size: calc(52cqw / var(--size));
    forced-color-adjust: none;
  }
</style>
