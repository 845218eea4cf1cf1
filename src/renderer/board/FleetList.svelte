<!-- @component A fleet's ships by name, length and weapon, afloat or struck off. A parent may set `--fleet-columns` and `--fleet-height`. -->
<script lang="ts">
  import type { Rules, ShipClass } from '../../core/rules/rules';
  import { sunkFlags, type Observation } from '../../core/rules/shots';
  import { WEAPONS } from '../../core/rules/weapons';
  import { count } from '../../locales/format';
  import { translate, shipName, weaponName } from '../../locales/translate';
  import Ship from '../art/ships/Ship.svelte';
  import WeaponIcon from '../art/WeaponIcon.svelte';
  import { fleetRows } from './fleet-rows';
  import { shipTag } from './picture';

  interface Props {
    rules: Rules;
    shots: readonly Observation[];
    label: string;
    /** What the fleet has to spend. Its weapons are shown only with this. */
    points?: number;
  }

  const { rules, shots, label, points }: Props = $props();

  const sunk = $derived(sunkFlags(rules, shots));
  const rows = $derived(fleetRows(rules.fleet));
  const widest = $derived(Math.max(...rows.map(({ length, indexes }) => length * indexes.length)));

  function describe({ name, length, weapon }: ShipClass, code: 'sunk' | 'afloat'): string {
    const description = translate(`fleet-list.${code}`, { ship: name, length });
    if (!weapon || points === undefined) return description;
    return translate('fleet-list.armed', { description, weapon, price: WEAPONS[weapon].price });
  }
</script>

<div role="list" aria-label={label} style:--count={rows.length} style:--widest={widest}>
  {#each rows as { name, length, weapon, indexes } (indexes[0])}
    <div class={['slot', { gone: indexes.every((index) => sunk[index]) }]} title={shipName(name)}>
      <div class="kind" style:--length={length}>
        <div class="name" aria-hidden="true">
          <b>{count(length)}</b>
          <span>{shipName(name)}</span>
          {#if rules.namesHits}<small>{shipTag(rules, name)}</small>{/if}
          {#if weapon && points !== undefined}
            {const price = $derived(WEAPONS[weapon].price)}
            <div class={['weapon', { ready: price <= points }]} title={weaponName(weapon)}>
              <WeaponIcon {weapon} /><data value={price}>{count(price)}</data>
            </div>
          {/if}
        </div>
        <div class="hulls">
          {#each indexes as index (index)}
            {const code = $derived(sunk[index] ? 'sunk' : 'afloat')}
            <div role="listitem" class={code}>
              <Ship {name} {length} />
              <span class="unseen">{describe({ name, length, weapon }, code)}</span>
            </div>
          {/each}
        </div>
      </div>
    </div>
  {/each}
</div>

<style>
  [role='list'] {
    --columns: min(var(--count), var(--fleet-columns, 3));
    --lines: round(up, var(--count) / var(--columns));

    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    grid-auto-rows: minmax(0, 8rem);
    column-gap: var(--space-3);
    height: var(--fleet-height, calc(var(--lines) * 1.3rem));
  }

  .slot {
    container-type: size;
  }

  .kind {
    --unit: min(110cqh, 55cqw / var(--widest));

    display: flex;
    gap: 0 var(--space-1);
    align-items: center;
    justify-content: space-between;
    height: 100%;
  }

  .name {
    display: flex;
    flex: none;
    gap: 0.35em;
    align-items: baseline;
    max-width: 88%;
    font-size: clamp(0.7rem, min(82cqh, 8cqw), 0.95rem);
    line-height: 1;

    span {
      overflow-x: clip;
      min-width: 0;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }

  b {
    font: 700 1.1em / 0.9 var(--font-display);
  }

  small {
    color: var(--brass);
    font-size: 1em;
    font-weight: 600;
  }

  .weapon {
    display: flex;
    flex: none;
    gap: 0.15em;
    align-items: center;
    align-self: center;
    padding: 0.06em 0.35em 0.06em 0.25em;
    border-radius: 1em;
    color: var(--ink-soft);
    font-weight: 600;
    outline: 1px solid var(--rule);
    outline-offset: -1px;
  }

  .slot:not(.gone) .ready {
    outline-color: var(--brass);
    background: var(--brass-wash);
    color: var(--brass);
  }

  /* The drawings give way before the name. */
  .hulls {
    display: flex;
    gap: calc(var(--unit) / 8);
    min-width: 0;
  }

  [role='listitem'] {
    position: relative;
    width: calc(var(--length) * var(--unit));
    min-width: 0;
    height: min(var(--unit), 100cqh);
  }

  .gone {
    color: var(--ink-soft);

    .name span,
    .weapon {
      text-decoration: line-through;
    }
  }

  .sunk {
    > :global(svg) {
      opacity: 0.35;
    }

    &::after {
      content: '';
      position: absolute;
      inset: calc(50% - 0.06rem) 0 auto;
      border-top: 0.12rem solid var(--ink-soft);
      transform-origin: left;
      animation: strike var(--phase-impact) var(--ease-out);
    }
  }

  /* The price gives way before the name. */
  @container (width < 10rem) {
    .weapon {
      padding: 0;
      outline: none;
    }

    data {
      display: none;
    }
  }

  /* A narrow row gives a long name a second line, if it has the height. */
  @container (width < 11rem) and (height >= 1.6rem) {
    .name span {
      display: -webkit-box;
      overflow: hidden;
      line-height: 1.15;
      white-space: normal;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
  }

  /* A tall row draws its ships large, under their name. A low window's rows would come and go. */
  @media (height >= 560px) {
    @container (height >= 2.6rem) {
      .kind {
        --unit: min(100cqh - 1.3rem, 92cqw / var(--widest));

        flex-direction: column;
        align-items: start;
        justify-content: center;
      }

      .name {
        max-width: 100%;

        span {
          -webkit-line-clamp: 1;
          line-clamp: 1;
        }
      }
    }

    /* A short fleet fills its column as a ruled roster. */
    @container (height >= 6rem) {
      .kind {
        --unit: min(100cqh - 2.4rem, 100cqw / var(--widest));

        gap: var(--space-1);
        border-top: 1px solid var(--rule);
      }

      .name {
        font-size: clamp(0.7rem, 7cqw, 1.15rem);
      }
    }
  }

  @keyframes strike {
    from {
      transform: scaleX(0);
    }
  }
</style>
