<!-- @component Tells across a sea that weapons have been lost, clear of the ship that is sinking. -->
<script lang="ts">
  import { rowOf, type Cell } from '../../../core/rules/grid';
  import { toneOf, type LossEntry } from './log/entries';
  import { entryText } from './log/entry-text';
  import LostWeapon from './LostWeapon.svelte';

  const { size, cell, entries }: { size: number; cell: Cell; entries: readonly LossEntry[] } =
    $props();
</script>

<div class={['banner', { low: rowOf(size, cell) < size / 2 }]}>
  {#each entries as entry (entry.weapon)}
    <p style:--tone="var(--{toneOf(entry)})">
      <span><LostWeapon weapon={entry.weapon} /></span>
      {entryText(entry)}
    </p>
  {/each}
</div>

<style>
  .banner {
    position: absolute;
    inset: 4% 4% auto;
    z-index: calc(var(--height, 0) + 2);
    display: grid;
    gap: var(--space-1);
    justify-items: center;
    opacity: 0;
    animation: pass var(--phase-loss) var(--ease-out);
  }

  .low {
    inset-block: auto 4%;
  }

  p {
    display: flex;
    gap: 0.6em;
    align-items: center;
    padding: 0.45em 0.8em;
    border: 0.1em solid var(--tone);
    border-radius: var(--radius);
    background: var(--panel-raised);
    box-shadow: 0 0.2em 0.8em var(--shadow);
    color: var(--ink);
    font: 700 max(0.75rem, 3.2cqw) / 1.2 var(--font-display);
    overflow-wrap: anywhere;
  }

  span {
    color: var(--tone);
    font-size: 1.7em;
    animation: stamp calc(var(--phase-loss) / 6) var(--ease-out);
  }

  @keyframes pass {
    0% {
      transform: scale(0.85);
    }
    8%,
    90% {
      opacity: 1;
      transform: none;
    }
  }

  @keyframes stamp {
    from {
      opacity: 0;
      transform: rotate(-30deg) scale(2.4);
    }
  }
</style>
