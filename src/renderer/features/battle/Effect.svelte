<!-- @component One animated effect on a board. It calls `onend` when it has finished. -->
<script lang="ts">
  import CellOverlay from '../../board/CellOverlay.svelte';
  import Impact from './Impact.svelte';
  import Shell from './Shell.svelte';
  import type { Effect } from './shot-animator.svelte';
  import Sinking from './Sinking.svelte';

  interface Props {
    effect: Effect;
    size: number;
    from: 'left' | 'right';
    onend: () => void;
  }

  const { effect, size, from, onend }: Props = $props();

  function endWithAnimations(element: HTMLElement): void {
    const animations = element.getAnimations({ subtree: true });
    void Promise.allSettled(animations.map(({ finished }) => finished)).then(onend);
  }
</script>

<div {@attach endWithAnimations}>
  {#if effect.kind === 'sinking'}
    {const { cell, direction, length } = $derived(effect.ship)}
    <CellOverlay {size} {cell} {direction} {length}><Sinking ship={effect.ship} /></CellOverlay>
  {:else}
    <CellOverlay {size} cell={effect.cell}>
      {#if effect.kind === 'shell'}
        <Shell {from} />
      {:else}
        <Impact kind={effect.kind} />
      {/if}
    </CellOverlay>
  {/if}
</div>
