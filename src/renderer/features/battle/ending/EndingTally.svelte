<!-- @component The enemy's fleet in a row, with what the player sank as wrecks. It pictures the sentence above it. -->
<script lang="ts">
  import { firedBy } from '../../../../core/game/sides';
  import type { View } from '../../../../core/game/view';
  import { sunkFlags } from '../../../../core/rules/shots';
  import Ship from '../../../art/ships/Ship.svelte';

  const { view }: { view: View } = $props();
  const { fleet } = $derived(view.rules);
  const sunk = $derived(sunkFlags(view.rules, firedBy(view.shots, view.side)));
</script>

<div class="tally" aria-hidden="true">
  {#each fleet as { name, length }, index (index)}
    <div class="hull" style:--length={length}><Ship {name} {length} wrecked={sunk[index]} /></div>
  {/each}
</div>

<style>
  .tally {
    display: flex;
    align-items: center;
    gap: var(--space-1);

    @media (height < 640px) {
      display: none;
    }
  }

  .hull {
    flex: 0 1 calc(var(--length) * 2.6rem);
    min-width: 0;
    aspect-ratio: var(--length);
  }
</style>
