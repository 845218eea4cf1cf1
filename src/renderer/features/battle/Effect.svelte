<!-- @component One animated effect on a board. It calls `onend` when it has finished. -->
<script lang="ts">
  import CellOverlay from '../../board/CellOverlay.svelte';
  import Impact from '../../board/Impact.svelte';
  import Shell from '../../board/Shell.svelte';
  import SonarEcho from '../../board/weapons/SonarEcho.svelte';
  import WeaponEffect from '../../board/weapons/WeaponEffect.svelte';
  import type { Effect } from './effects';
  import LastShot from './LastShot.svelte';
  import LossBanner from './LossBanner.svelte';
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
    <CellOverlay {size} {cell} {direction} {length}>
      <Sinking ship={effect.ship} struck={effect.cell} />
    </CellOverlay>
  {:else if effect.kind === 'weapon'}
    <WeaponEffect {size} {from} {...effect.run} />
  {:else if effect.kind === 'echo'}
    <SonarEcho {size} centre={effect.cell} cells={effect.cells} contact={effect.contact} />
  {:else if effect.kind === 'loss'}
    <LossBanner {size} cell={effect.cell} entries={effect.entries} />
  {:else if effect.kind === 'flash' || effect.kind === 'spotlight'}
    <LastShot {size} cell={effect.cell} landed={effect.kind === 'flash'} />
  {:else}
    {#if effect.kind === 'last-shell'}<LastShot {size} cell={effect.cell} landed={false} />{/if}
    <CellOverlay {size} cell={effect.cell}>
      {#if effect.kind === 'shell' || effect.kind === 'last-shell'}
        <Shell {from} last={effect.kind === 'last-shell'} />
      {:else}
        <Impact kind={effect.kind} />
      {/if}
    </CellOverlay>
  {/if}
</div>
