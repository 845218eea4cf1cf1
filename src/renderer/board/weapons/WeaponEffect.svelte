<!-- @component
A weapon at work on a sea. Its drawings measure in `--cell`, and time themselves by `--run`.
What is drawn on a cell is told by `--lands` when the weapon reaches it.
-->
<script lang="ts">
  import type { Cell } from '../../../core/rules/grid';
  import type { WeaponUse } from '../../../core/rules/weapons';
  import CellOverlay from '../CellOverlay.svelte';
  import AirStrike from './AirStrike.svelte';
  import BarrageShell from './BarrageShell.svelte';
  import Bomb from './Bomb.svelte';
  import DepthCharge from './DepthCharge.svelte';
  import SonarSweep from './SonarSweep.svelte';
  import { landingShare } from './timing';
  import Torpedo from './Torpedo.svelte';

  interface Props {
    size: number;
    use: WeaponUse;
    /** The open cells under it. */
    cells: readonly Cell[];
    from: 'left' | 'right';
    /** How fast it plays. At 0 it fades where it stands. */
    rate: number;
    /** How many of its milliseconds had played when it took that rate. */
    played: number;
  }

  const { size, use, cells, from, rate, played }: Props = $props();

  // Left alone, animations start with their first frame, which a slow machine may paint long after
  // the clock that lands the answers has started.
  function keepPace(drawings: HTMLElement): void {
    const now = Number(document.timeline.currentTime);
    for (const animation of drawings.getAnimations({ subtree: true })) {
      animation.playbackRate = rate;
      if (rate > 0) animation.startTime = now - played / rate;
      else animation.currentTime = played;
    }
  }
</script>

<div class={['weapon', use.weapon, { halted: rate === 0 }]} style:--cell="{100 / size}cqw">
  <div {@attach keepPace}>
    {#each cells as cell (cell)}
      <CellOverlay {size} {cell}>
        <div class="target" style:--lands="calc(var(--run) * {landingShare(size, use, cell)})">
          {#if use.weapon === 'strike'}
            <Bomb />
          {:else if use.weapon === 'barrage'}
            <BarrageShell {from} />
          {:else if use.weapon === 'charges'}
            <DepthCharge />
          {/if}
        </div>
      </CellOverlay>
    {/each}
    <CellOverlay {size} cell={use.cell}>
      {#if use.weapon === 'strike'}
        <AirStrike />
      {:else if use.weapon === 'torpedo'}
        <Torpedo {size} {use} />
      {:else if use.weapon === 'sonar'}
        <SonarSweep />
      {/if}
    </CellOverlay>
  </div>
</div>

<style>
  .weapon {
    --run: var(--phase-weapon);

    position: absolute;
    inset: 0;
    z-index: calc(var(--height, 0) + 1);
    overflow: clip;
  }

  .halted {
    z-index: var(--height, 0);
    opacity: 0;
    transition: opacity calc(var(--phase-type) + var(--phase-pause)) ease-in;
  }

  /* A cell is lit until it has been answered. */
  .target {
    position: relative;
    animation: answered var(--lands) step-end forwards;

    &::before {
      content: '';
      position: absolute;
      inset: 4%;
      border: calc(var(--cell) / 24) solid var(--brass);
      border-radius: 12%;
      background: var(--brass-wash);
    }
  }

  .sonar .target::before {
    border-color: transparent;
    background: color-mix(in srgb, var(--good) 18%, transparent);
  }

  @keyframes answered {
    to {
      opacity: 0;
    }
  }
</style>
