<!-- @component The weapons of a fleet: for each, a drawing of its cells, its price, its ship and what it does. -->
<script lang="ts">
  import { aimAt } from '../../../core/rules/aim';
  import { allCells } from '../../../core/rules/grid';
  import type { ShipClass } from '../../../core/rules/rules';
  import { areaOf, WEAPONS } from '../../../core/rules/weapons';
  import { shipName, translate, weaponName } from '../../../locales/translate';
  import WeaponIcon from '../../art/WeaponIcon.svelte';

  const { fleet }: { fleet: readonly ShipClass[] } = $props();

  const SIZE = 5;
  const MIDDLE = (SIZE ** 2 - 1) / 2;
</script>

<ul>
  {#each fleet as { name, weapon } (name)}
    {#if weapon}
      {const use = $derived(aimAt(SIZE, weapon, MIDDLE, 'across'))}
      {const covered = $derived(areaOf(SIZE, use))}
      <li>
        <div class={['diagram', WEAPONS[weapon].kind]} style:--size={SIZE} aria-hidden="true">
          {#each allCells(SIZE) as cell (cell)}
            <span class={{ covered: covered.includes(cell) }}>
              {#if cell === use.cell}<WeaponIcon {weapon} />{/if}
            </span>
          {/each}
        </div>
        <div>
          <h3>{weaponName(weapon)}</h3>
          <p class="price">{translate('help.weapon-price', { price: WEAPONS[weapon].price })}</p>
          <p>{shipName(name)}</p>
        </div>
        <p class="soft">{translate(`help.weapon-${weapon}`)}</p>
      </li>
    {/if}
  {/each}
</ul>

<style>
  ul {
    display: grid;
    flex: 1 1 100%;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-4);
    padding-top: var(--space-4);
    border-top: 1px solid var(--rule);
  }

  li {
    display: grid;
    grid-template: auto 1fr / auto minmax(0, 1fr);
    gap: var(--space-1) var(--space-3);
    line-height: 1.25;
  }

  h3 {
    font: 700 1.05rem / 1.25 var(--font-display);
  }

  .price {
    color: var(--brass);
    font-weight: 600;
  }

  .diagram {
    display: grid;
    grid-row: span 2;
    grid-template: repeat(var(--size), 1.25rem) / repeat(var(--size), 1.25rem);
    gap: 1px;
    align-self: start;
    border: 1px solid var(--rule);
    background: var(--rule);
    forced-color-adjust: none;

    span {
      display: grid;
      place-items: center;
      background: var(--water);
    }

    .covered {
      background: var(--brass-face);
      color: var(--on-brass);
    }

    /* It listens, and strikes nothing. */
    &.sonar .covered {
      background: color-mix(in srgb, var(--brass-face) 35%, var(--water));
      color: var(--ink);
    }
  }
</style>
