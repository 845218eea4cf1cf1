<!-- @component A rule set's emblem: the first few ships of its fleet, in line abreast. -->
<script lang="ts">
  import type { Rules } from '../../../core/rules/rules';
  import Ship from '../../art/Ship.svelte';

  const { fleet }: Pick<Rules, 'fleet'> = $props();
  const shown = $derived(fleet.slice(0, 5));
</script>

<span class="flotilla">
  {#each shown as { name, length }, index (index)}
    <span style:width="{length}em"><Ship {name} {length} /></span>
  {/each}
</span>

<style>
  .flotilla {
    display: grid;
    grid-auto-rows: 1em;
    place-content: center;
    justify-items: center;
    width: 6em;
    height: 5.6em;
    border-radius: var(--radius);
    background: linear-gradient(var(--water), var(--water-deep));
    font-size: 0.8rem;
  }

  .flotilla span {
    display: grid;
  }
</style>
