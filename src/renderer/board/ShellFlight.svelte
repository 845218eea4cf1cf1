<!-- @component One whole shot on a sea, with its sounds: the shell, and then its splash or burst. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Cell } from '../../core/rules/grid';
  import { playSound } from '../app/sound';
  import CellOverlay from './CellOverlay.svelte';
  import Impact from './Impact.svelte';
  import Shell from './Shell.svelte';

  interface Props {
    size: number;
    cell: Cell;
    /** Without it, the shell lands and tells nothing. */
    hit?: boolean;
    onland: () => void;
  }

  const { size, cell, hit, onland }: Props = $props();
  let landed = $state(false);

  function land(): void {
    landed = true;
    if (hit !== undefined) playSound(hit ? 'hit' : 'splash');
    onland();
  }

  onMount(() => playSound('shot'));
</script>

<CellOverlay {size} {cell}>
  {#if !landed}
    <Shell from="right" onland={land} />
  {:else if hit !== undefined}
    <Impact kind={hit ? 'burst' : 'splash'} />
  {/if}
</CellOverlay>
