<!-- @component A mission's sea in small, beside the two fleets. -->
<script lang="ts">
  import { isUnopposed } from '../../../core/rules/objective';
  import { rulesOfSea, type ShipClass } from '../../../core/rules/rules';
  import type { Mission } from '../../../core/voyage/mission';
  import { list } from '../../../locales/format';
  import { levelName, shipName, translate } from '../../../locales/translate';
  import Insignia from '../../art/Insignia.svelte';
  import Ship from '../../art/ships/Ship.svelte';
  import WeaponIcon from '../../art/WeaponIcon.svelte';
  import { ownPicture } from '../../board/picture';
  import Sea from '../../board/Sea.svelte';

  const { mission }: { mission: Mission } = $props();
  const { rules, level } = $derived(mission);
</script>

{#snippet ships(fleet: readonly ShipClass[])}
  <div class="fleet" role="img" aria-label={list(fleet.map(({ name }) => shipName(name)))}>
    {#each fleet as { name, length, weapon }, index (index)}
      <span class="ship">
        <span style:width="{length}em"><Ship {name} {length} /></span>
        {#if weapon}<WeaponIcon {weapon} />{/if}
      </span>
    {/each}
  </div>
{/snippet}

<div class="forces">
  <div class="board"><Sea picture={ownPicture(rules, [], [])} /></div>
  <div class="sides">
    <p class="eyebrow"><Insignia {level} />{levelName(level)}</p>
    {@render ships(rules.fleet)}
    <p class="eyebrow">{translate('voyage.your-fleet')}</p>
    {@render ships(rulesOfSea(rules, 0).fleet)}
    {#if isUnopposed(rules.objective)}
      <small class="soft">{translate('battle.not-under-fire')}</small>
    {/if}
  </div>
</div>

<style>
  .forces {
    --emblem: 1.5rem;

    display: grid;
    grid-template-columns: 42% minmax(0, 1fr);
    gap: var(--space-3);
    align-items: center;
  }

  .board {
    position: relative;
    aspect-ratio: 1;
    outline: 1px solid var(--rule);
    container-type: size;
  }

  .sides {
    display: grid;
    gap: var(--space-1);
  }

  p {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .fleet {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.4em;
    font-size: 0.9rem;
  }

  .ship {
    display: flex;
    height: 1em;
    color: var(--brass);
  }

  @media (height < 600px) {
    .forces {
      --emblem: 1rem;

      grid-template-columns: 4.6rem minmax(0, 1fr);
    }

    .sides {
      gap: 0.1rem;
    }

    .fleet {
      font-size: 0.6rem;
    }
  }
</style>
