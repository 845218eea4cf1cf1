<!-- @component A fleet's ships, each with its length, afloat or struck off. -->
<script lang="ts">
  import type { Rules } from '../../core/rules/rules';
  import { sunkFlags, type Shot } from '../../core/rules/shots';
  import { sumOf } from '../../core/sums';
  import { count } from '../../locales/format';
  import { isBuiltIn, translate, shipName } from '../../locales/translate';
  import Ship from '../art/ships/Ship.svelte';
  import { shipTag } from './picture';

  const { rules, shots, label }: { rules: Rules; shots: readonly Shot[]; label: string } = $props();

  /** A larger fleet's drawings would be slivers, so it is listed as runs of cells, in two rows. */
  const MOST_DRAWN = 6;
  const crowded = $derived(rules.fleet.length > MOST_DRAWN);
  /** The names of a built-in fleet fit with no word broken. Other names may need to be shortened. */
  const MOST_WHOLE = 5;
  const yielding = $derived(
    rules.fleet.length > MOST_WHOLE || rules.fleet.some(({ name }) => !isBuiltIn('ship', name)),
  );
  const sunk = $derived(sunkFlags(rules, shots));
  const columns = $derived(Math.ceil(rules.fleet.length / (crowded ? 2 : 1)));
  /** How many cells wide the list is, each column being as wide as its longer ship. */
  const cells = $derived(
    sumOf(rules.fleet.slice(0, columns), ({ length }, index) =>
      Math.max(length, rules.fleet[index + columns]?.length ?? 0),
    ),
  );
</script>

<div class="fleet">
  <ul
    class={{ crowded, yielding, tagged: rules.namesHits }}
    aria-label={label}
    style:--cells={cells}
    style:--columns={columns}
  >
    {#each rules.fleet as { name, length }, index (index)}
      <li class={{ sunk: sunk[index] }} title={shipName(name)} style:--length={length}>
        <div class="ship" aria-hidden="true">
          <b>{count(length)}</b>
          <div class="hull">
            {#if crowded}
              {#each { length }, cell (cell)}<i></i>{/each}
            {:else}
              <Ship {name} {length} />
            {/if}
          </div>
          {#if rules.namesHits}<small>{shipTag(rules, name)}</small>{/if}
        </div>
        {#if !crowded}<span class="name" aria-hidden="true">{shipName(name)}</span>{/if}
        <span class="unseen">
          {translate(sunk[index] ? 'fleet-list.sunk' : 'fleet-list.afloat', { ship: name, length })}
        </span>
      </li>
    {/each}
  </ul>
</div>

<style>
  .fleet {
    container: fleet / inline-size;
  }

  ul {
    /* The room that each ship needs beside its hull. */
    --beside: 1.7rem;

    container-type: inline-size;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(min-content, max-content));
    gap: 0 var(--space-1);
    justify-content: space-between;
    overflow-x: clip;
  }

  /* A name that needs two lines takes the second from the ships' row. */
  ul:not(.crowded) {
    grid-template-rows: minmax(0, 1.6rem) max-content;
    height: 2.55rem;

    li {
      grid-row: span 2;
      grid-template-rows: subgrid;
    }
  }

  .tagged {
    --beside: 2.2rem;
  }

  li {
    --unit: min(1.7rem, (100cqw - var(--columns) * var(--beside)) / var(--cells));

    position: relative;
    display: grid;
    justify-items: center;
  }

  .ship {
    display: flex;
    gap: 0.2rem;
    align-items: center;
    min-height: 0;
  }

  b {
    font: 700 1.05rem / 1 var(--font-display);
  }

  .name {
    color: var(--ink-soft);
    font-size: clamp(0.72rem, 3cqw, 0.85rem);
    line-height: 1.05;
    text-align: center;
  }

  .yielding .name {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 1;
    line-clamp: 1;
    word-break: break-all;
    line-height: 1.15;
  }

  .hull {
    position: relative;
    display: flex;
    width: calc(var(--length) * var(--unit));
    height: var(--unit);
  }

  .crowded {
    grid-template-columns: repeat(var(--columns), auto);
    justify-items: start;

    li {
      --unit: min(0.95rem, (100cqw - var(--columns) * var(--beside)) / var(--cells));
    }

    .ship {
      height: 1.1rem;
    }

    .hull {
      gap: 1px;
      height: 0.7rem;
    }
  }

  i {
    flex: 1;
    background: var(--ink-soft);
    forced-color-adjust: none;

    &:last-of-type {
      border-radius: 0 60% 60% 0;
    }
  }

  small {
    color: var(--brass);
    font-size: 0.85rem;
    font-weight: 600;
    line-height: 1;
  }

  .sunk {
    color: var(--ink-soft);

    .name {
      text-decoration: line-through;
    }

    b {
      font: 400 1.05rem / 1 var(--font-text);
    }

    .hull > :global(:is(svg, i)) {
      opacity: 0.25;
    }

    .hull::after {
      content: '';
      position: absolute;
      inset: calc(50% - 0.06rem) 0 auto;
      border-top: 0.12rem solid var(--ink-soft);
      transform-origin: left;
      animation: strike var(--phase-impact) var(--ease-out);
    }
  }

  /* Under a narrow board the names cannot stand in one row, so they take the drawings' room. */
  @container fleet (width < 21.5rem) {
    ul:not(.crowded, .yielding) {
      display: flex;
      flex-wrap: wrap;
      gap: 0 var(--space-2);
      place-content: center start;

      li {
        display: flex;
        gap: 0.2rem;
        align-items: baseline;
      }

      b {
        font-size: 0.9rem;
      }

      .hull {
        display: none;
      }

      .name {
        font-size: 0.8rem;
        line-height: 1.3;
      }
    }
  }

  @keyframes strike {
    from {
      transform: scaleX(0);
    }
  }
</style>
