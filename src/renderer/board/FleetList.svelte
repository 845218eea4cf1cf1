<script lang="ts">
  import type { Rules } from '../../main/engine/rules';
  import { sunkFlags, type Shot } from '../../main/engine/shots';
  import Ship from '../art/Ship.svelte';

  const { rules, shots, label }: { rules: Rules; shots: readonly Shot[]; label: string } = $props();

  /** Larger fleets are listed by picture alone. */
  const MOST_NAMED = 6;
  const sunk = $derived(sunkFlags(rules, shots));
  const cells = $derived(rules.fleet.reduce((sum, { length }) => sum + length, 0));
</script>

<ul aria-label={label} style:--span={cells + rules.fleet.length}>
  {#each rules.fleet as { name, length }, index (index)}
    <li class={{ sunk: sunk[index] }} title={name}>
      <div class="hull" style:--length={length}><Ship {name} {length} /></div>
      <span class={{ unseen: rules.fleet.length > MOST_NAMED }}>{name}</span>
      <span class="unseen">, {sunk[index] ? 'sunk' : 'afloat'}</span>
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

  .hull {
    --unit: min(1.6rem, 100cqw / var(--span));

    position: relative;
    display: grid;
    width: calc(var(--length) * var(--unit));
    height: var(--unit);
  }

  .sunk {
    color: var(--ink-soft);
    text-decoration: line-through;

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
