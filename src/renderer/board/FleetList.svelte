<script lang="ts">
  import type { Rules } from '../../core/rules/rules';
  import { sunkFlags, type Shot } from '../../core/rules/shots';
  import { say, shipName } from '../../locales/say';
  import Ship from '../art/Ship.svelte';
  import { shipNumber } from './picture';

  const { rules, shots, label }: { rules: Rules; shots: readonly Shot[]; label: string } = $props();

  /** Larger fleets are listed by picture alone, in two rows. */
  const MOST_NAMED = 6;
  const crowded = $derived(rules.fleet.length > MOST_NAMED);
  const sunk = $derived(sunkFlags(rules, shots));
  const cells = $derived(rules.fleet.reduce((sum, { length }) => sum + length, 0));
</script>

<ul class={{ crowded }} aria-label={label} style:--span={cells + rules.fleet.length}>
  {#each rules.fleet as { name, length }, index (index)}
    <li class={{ sunk: sunk[index] }} title={shipName(name)}>
      <div class="hull" style:--length={length}>
        <Ship {name} {length} />{#if rules.namesHits}<b aria-hidden="true">
            {shipNumber(rules, name)}
          </b>{/if}
      </div>
      {#if !crowded}<span aria-hidden="true">{shipName(name)}</span>{/if}
      <span class="unseen">
        {say(sunk[index] ? 'fleet-list.sunk' : 'fleet-list.afloat', { ship: name })}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    container-type: inline-size;
    display: flex;
    gap: var(--space-1);
    align-items: start;
    justify-content: space-between;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, auto);
    justify-items: center;
    min-width: 0;
    font-size: 0.8rem;
  }

  span {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* Small hulls leave room for a second line. */
  @container (width < 26rem) {
    span:not(.unseen) {
      display: -webkit-box;
      line-height: 1;
      text-align: center;
      white-space: normal;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
  }

  .hull {
    --unit: min(1.6rem, 100cqw / var(--span));

    position: relative;
    display: grid;
    width: calc(var(--length) * var(--unit));
    height: var(--unit);
  }

  .crowded {
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    justify-content: center;

    .hull {
      --unit: min(1.15rem, 150cqw / var(--span));
    }
  }

  b {
    position: absolute;
    inset: 0;
    align-content: center;
    font-weight: 600;
    line-height: 0;
    text-align: center;
    paint-order: stroke;
    -webkit-text-stroke: 0.35em var(--panel);
  }

  .sunk {
    color: var(--ink-soft);
    text-decoration: line-through;

    .hull {
      overflow: clip;
      overflow-clip-margin: 0.2rem;
    }

    .hull > :global(svg) {
      opacity: 0.3;
    }

    .hull::after {
      content: '';
      position: absolute;
      inset: calc(50% - 0.06rem) 0 auto;
      border-top: 0.12rem solid var(--ink);
      transform-origin: left;
      animation: strike var(--beat-impact) var(--ease-out);
    }
  }

  @keyframes strike {
    from {
      transform: scaleX(0);
    }
  }
</style>
