<!-- @component The player's largest ships as the game left them: steaming home, or lying where they sank. -->
<script lang="ts">
  import { firedBy, otherSide } from '../../../../core/game/sides';
  import type { View } from '../../../../core/game/view';
  import { rulesOfSea, type ShipClass } from '../../../../core/rules/rules';
  import { shipsAfloat } from '../../../../core/rules/shots';
  import { merge } from '../../../art/geometry/shapes';
  import UnderWay from '../../../art/scene/UnderWay.svelte';
  import Ship from '../../../art/ships/Ship.svelte';

  const { view, won }: { view: View; won: boolean } = $props();

  /** The flagship's comes first. A wreck has drifted by `slew` degrees. */
  const STATIONS = [
    { x: 330, y: 395, scale: 0.92, slew: 7 },
    { x: 170, y: 320, scale: 0.6, slew: 30 },
    { x: 410, y: 490, scale: 0.66, slew: -14 },
  ];
  const HEADING = -18;
  const RAYS = merge(
    Array.from({ length: 18 }, (_, ray) => (ray * Math.PI) / 9),
    (from) =>
      `M0 0${merge([from, from + 0.16], (at) => `L${900 * Math.cos(at)} ${900 * Math.sin(at)}`)}Z`,
  );

  const sea = $derived(rulesOfSea(view.rules, view.side));
  const afloat = $derived(shipsAfloat(sea, firedBy(view.shots, otherSide(view.side))));
  const largest = (ships: readonly ShipClass[]): ShipClass[] =>
    ships.toSorted((a, b) => b.length - a.length);
  const wrecked = $derived(afloat.length === 0);
  const ships = $derived(largest(wrecked ? sea.fleet : afloat));
</script>

<svg class="scene" viewBox="0 0 600 600" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  {#if won}
    <path d={RAYS} transform="translate(300 130)" fill="var(--brass-face)" opacity="0.16" />
  {/if}
  <g fill="none" stroke-linejoin="round" stroke-linecap="round">
    <path
      d={merge([0, 100, 200, 300, 400, 500], (at) => `M${at + 50} -300V900M-300 ${at + 50}H900`)}
      stroke="var(--chart-line)"
    />
    {#each STATIONS as { x, y, scale, slew }, index (index)}
      {const ship = $derived(ships[index])}
      {#if ship}
        <g transform="translate({x} {y}) rotate({HEADING + (wrecked ? slew : 0)}) scale({scale})">
          {#if won}
            <UnderWay name={ship.name} length={ship.length} />
          {:else}
            <svg x={-ship.length * 50} y="-49" width={ship.length * 100} height="100">
              <Ship name={ship.name} length={ship.length} {wrecked} />
            </svg>
          {/if}
        </g>
      {/if}
    {/each}
  </g>
</svg>

<style>
  .scene {
    position: absolute;
    inset: 0;
    z-index: -1;
    width: 100%;
    height: 100%;
    background: radial-gradient(circle at 50% 25%, var(--water), var(--water-deep));

    @media (forced-colors: active) {
      display: none;
    }
  }

  g svg {
    overflow: visible;
  }
</style>
