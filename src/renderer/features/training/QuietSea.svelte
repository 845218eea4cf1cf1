<!-- @component A square of sea with a ship at anchor, which stands where the board does between drills. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Ship from '../../art/ships/Ship.svelte';
  import Water from '../../board/Water.svelte';

  const { children }: { children?: Snippet } = $props();
</script>

<div class="sea" aria-hidden="true">
  <Water size={10} />
  <div class="things">
    {@render children?.()}
    <div class="ship"><Ship name="Battleship" length={4} /></div>
  </div>
</div>

<style>
  .sea {
    position: relative;
    aspect-ratio: 1;
    outline: 1px solid var(--rule);
  }

  .things {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
  }

  .ship {
    width: 64%;
    height: 16%;
  }
</style>
