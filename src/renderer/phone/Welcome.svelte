<!-- @component The game's name over a ship at sea, and a card. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { translate } from '../../locales/translate';
  import { merge, spread } from '../art/geometry/shapes';
  import UnderWay from '../art/scene/UnderWay.svelte';

  const { children }: { children: Snippet } = $props();

  const GRID = merge(spread(-1000, 1000, 26), (at) => `M${at} -1000V1000M-1000 ${at}H1000`);
</script>

<main>
  <header>
    <svg viewBox="-260 -260 520 460" aria-hidden="true">
      <g fill="none" stroke-linejoin="round" stroke-linecap="round">
        <path d={GRID} stroke="var(--chart-line)" />
        <g transform="translate(-130 -85) rotate(-20) scale(0.6)">
          <UnderWay name="Destroyer" length={3} />
        </g>
        <g transform="translate(30 50) rotate(-20)"><UnderWay name="Battleship" length={4} /></g>
      </g>
    </svg>
    <h1 tabindex="-1">{translate('app.name')}</h1>
  </header>
  <div class="stack">{@render children()}</div>
</main>

<style>
  main {
    display: grid;
    grid-template: minmax(9rem, 1fr) minmax(40%, max-content) / minmax(0, 1fr);
    height: 100%;
    overflow-y: auto;

    @media (aspect-ratio > 5/4) {
      grid-template: minmax(max-content, 1fr) / repeat(2, minmax(0, 1fr));
    }
  }

  header {
    position: relative;
    padding: var(--space-5);
    text-align: center;
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    background: radial-gradient(var(--water), var(--water-deep));
  }

  h1 {
    position: relative;
    color: var(--brass);
    font-size: 2.8rem;
  }

  .stack {
    grid-template-columns: minmax(0, 26rem);
    place-content: center;
    padding: var(--space-4) var(--space-5);
    font-size: 1.1rem;
    overflow-wrap: anywhere;

    :global(button) {
      min-height: 3.2rem;
      font-size: 1.2rem;
    }
  }
</style>
