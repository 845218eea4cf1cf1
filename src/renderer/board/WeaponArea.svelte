<!-- @component The cells that a weapon covers, drawn on a sea. A torpedo shows its lane, and the way that it runs. -->
<script lang="ts">
  import { columnOf, rowOf, type Cell } from '../../core/rules/grid';
  import { areaOf, WEAPONS, type WeaponUse } from '../../core/rules/weapons';
  import { fillPath, outlinePath } from './outline';

  interface Props {
    size: number;
    use: WeaponUse;
    /** The open cells under it. */
    cells: readonly Cell[];
    tone?: 'aim' | 'advised' | 'refused';
  }

  const { size, use, cells, tone = 'aim' }: Props = $props();
  const { kind } = $derived(WEAPONS[use.weapon]);
  const area = $derived(areaOf(size, use));
  const backwards = $derived(area.some((cell) => cell < use.cell));
  const heading = $derived((use.direction === 'down' ? 90 : 0) + (backwards ? 180 : 0));

  /** The middle of a cell, facing the way that the weapon runs. */
  const placeOn = (cell: Cell): string =>
    `translate(${columnOf(size, cell) + 0.5} ${rowOf(size, cell) + 0.5}) rotate(${heading})`;

  const SIGNS = {
    pattern: 'M-.17 0h.34M0-.17v.34',
    sonar: 'M-.15 0a.15 .15 0 1 0 .3 0a.15 .15 0 1 0-.3 0',
    torpedo: 'M-.08-.17l.17 .17-.17 .17',
  };
</script>

<svg class={['weapon-area', tone]} viewBox="0 0 {size} {size}">
  <path class="reach" d={outlinePath(size, area)} />
  <path class="wash" d={fillPath(size, cells)} />
  <path class="edge" d={outlinePath(size, cells)} />
  {#each cells as cell (cell)}
    <path class="sign" data-covered={cell} d={SIGNS[kind]} transform={placeOn(cell)} />
  {/each}
  {#if kind === 'torpedo'}
    <path class="entry" d="M-.62-.4l.46 .4-.46 .4z" transform={placeOn(use.cell)} />
  {/if}
</svg>

<style>
  svg {
    --tone: var(--brass);
    --face: var(--brass-face);

    position: absolute;
    inset: 0;
    overflow: visible;
    fill: none;
    stroke: var(--tone);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 0.06;
  }

  .advised {
    --tone: var(--heat-5);
    --face: var(--heat-4);
  }

  .refused {
    --tone: var(--ink-soft);
    --face: transparent;

    .edge {
      stroke-dasharray: 0.04 0.2;
    }
  }

  .reach {
    stroke-width: 0.025;
    opacity: 0.6;
  }

  .wash {
    fill: var(--face);
    stroke: none;
    opacity: 0.3;
  }

  .entry {
    fill: var(--tone);
    stroke: var(--table);
    stroke-width: 0.04;
  }

  @media (forced-colors: active) {
    svg {
      --tone: Highlight;
    }
  }
</style>
