<!-- @component A rule set's emblem: its whole fleet in rows, under a shot for each ship if it fires salvos,
  or under the signs of its weapons.  It fills a size container. -->
<script lang="ts">
  import { weaponsOn } from '../../../core/game/arsenal';
  import { firesSalvos, type Rules, type ShipClass } from '../../../core/rules/rules';
  import Mark from '../../board/Mark.svelte';
  import Ship from '../../art/ships/Ship.svelte';
  import WeaponIcon from '../../art/WeaponIcon.svelte';

  const { rules }: { rules: Rules } = $props();

  /** Its usual width over its height. */
  const SHAPE = 2.5;

  /** The ships in rows of up to `cells` cells, with half a cell of water beside each. */
  function rowsOf(cells: number): ShipClass[][] {
    const rows: ShipClass[][] = [];
    let room = 0;
    for (const ship of rules.fleet) {
      if (room < ship.length + 0.5) {
        rows.push([]);
        room = cells;
      }
      rows.at(-1)?.push(ship);
      room -= ship.length + 0.5;
    }
    return rows;
  }

  /** The width, in cells, of the smallest box of the emblem's shape that holds the fleet. */
  const width = $derived.by(() => {
    let cells = Math.max(6, ...rules.fleet.map(({ length }) => length + 1));
    while (rowsOf(cells).length * SHAPE > cells) cells++;
    return cells;
  });
  const rows = $derived(rowsOf(width));
  const weapons = $derived(weaponsOn(rules.fleet));
</script>

<span class="emblem" style:--width={width} style:--rows={rows.length}>
  {#each rows as row, line (line)}
    <span class="line">
      {#each row as { name, length }, index (index)}
        <span class="ship" style:width="{length}em">
          <Ship {name} {length} />
          {#if firesSalvos(rules)}
            <span class="shot" style:left="{(line * 3 + 1) % length}em"><Mark kind="hit" /></span>
          {/if}
        </span>
      {/each}
    </span>
  {/each}
</span>
{#if weapons.length > 0}
  <span class="weapons">
    {#each weapons as weapon (weapon)}<WeaponIcon {weapon} />{/each}
  </span>
{/if}

<style>
  .emblem {
    display: grid;
    grid-auto-rows: 1em;
    align-content: space-evenly;
    height: 100%;
    font-size: min(94cqw / var(--width), 90cqh / var(--rows));

    &:has(+ .weapons) {
      opacity: 0.22;
    }
  }

  .weapons {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    color: var(--brass);
    font-size: min(17cqw, 80cqh);
  }

  .line {
    display: flex;
    justify-content: space-evenly;
  }

  .ship {
    position: relative;
  }

  .shot {
    position: absolute;
    top: 0;
    display: grid;
    width: 1em;
    height: 1em;
    scale: 1.5;
  }
</style>
