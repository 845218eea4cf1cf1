<!-- @component A rule set's emblem: its whole fleet in rows, under a shot for each ship if it fires salvos. -->
<script lang="ts">
  import { firesSalvos, type Rules, type ShipClass } from '../../../core/rules/rules';
  import Mark from '../../board/Mark.svelte';
  import Ship from '../../art/ships/Ship.svelte';

  const { rules }: { rules: Rules } = $props();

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

  /** The side, in cells, of the smallest square that holds the fleet. */
  const side = $derived.by(() => {
    let cells = Math.max(4, ...rules.fleet.map(({ length }) => length + 1));
    while (rowsOf(cells).length >= cells) cells++;
    return cells;
  });
</script>

<span class="emblem" style:--side={side}>
  {#each rowsOf(side) as row, line (line)}
    <span class="line">
      {#each row as { name, length }, index (index)}
        <span class="ship" style:width="{length}em">
          <Ship {name} {length} />
          {#if firesSalvos(rules)}
            <span class="shot" style:left="{(line * 3 + 1) % length}em">
              <Mark kind="hit" />
            </span>
          {/if}
        </span>
      {/each}
    </span>
  {/each}
</span>

<style>
  .emblem {
    --width: 5.4rem;

    display: grid;
    grid-auto-rows: 1em;
    align-content: space-evenly;
    width: var(--width);
    height: var(--width);
    border-radius: var(--radius);
    background: linear-gradient(var(--water), var(--water-deep));
    font-size: calc(var(--width) / var(--side));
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

  @media (height < 600px) {
    .emblem {
      --width: 3.9rem;
    }
  }
</style>
