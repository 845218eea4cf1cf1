<!-- @component The fleet of a preset being edited: a name, a length and a weapon for each ship. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { LIMITS } from '../../../core/rules/rules';
  import { WEAPON_NAMES } from '../../../core/rules/weapons';
  import { translate, weaponName } from '../../../locales/translate';
  import { nameFromInput, nameToInput } from '../../app/name-input';
  import Ship from '../../art/ships/Ship.svelte';
  import WeaponIcon from '../../art/WeaponIcon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { addShip, armFleet, disarmFleet, setWeapon, type ShipDraft } from './fleet-draft';

  interface Props {
    fleet: ShipDraft[];
    /** Whether the turn rule allows weapons. If not, they can only be removed. */
    armable: boolean;
  }

  let { fleet = $bindable(), armable }: Props = $props();

  const LENGTHS = Array.from({ length: LIMITS.shipLength }, (_, index) => index + 1);
  const full = $derived(fleet.length >= LIMITS.ships);
  const armed = $derived(fleet.some(({ weapon }) => weapon));
  let list = $state<HTMLElement>();

  async function add(): Promise<void> {
    if (full) return;
    addShip(fleet);
    await tick();
    list?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }

  async function remove(index: number): Promise<void> {
    if (fleet.length === 1) return;
    fleet.splice(index, 1);
    await tick();
    list?.children[Math.min(index, fleet.length - 1)]?.querySelector('button')?.focus();
  }

  function toggleWeapons(): void {
    if (armed) disarmFleet(fleet);
    else if (armable) armFleet(fleet);
  }

  /** Enter would otherwise save a fleet that is only half written. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter') event.preventDefault();
  }
</script>

<fieldset>
  <legend class="eyebrow">
    {translate('house-rules.ships', { count: fleet.length, most: LIMITS.ships })}
  </legend>
  <ul bind:this={list}>
    <!-- Rows are keyed by ship, so the second click of a double click lands on a new button and is dropped. -->
    {#each fleet as ship, index (ship)}
      <li>
        <span class="hull" style:--length={ship.length}>
          <Ship name={ship.name} length={ship.length} />
        </span>
        <input
          type="text"
          aria-label={translate('house-rules.ship-name', { number: index + 1 })}
          {onkeydown}
          maxlength={LIMITS.nameLength}
          bind:value={
            () => nameToInput('ship', ship.name),
            (typed) => (ship.name = nameFromInput('ship', typed))
          }
        />
        <select
          aria-label={translate('house-rules.ship-length', { number: index + 1 })}
          bind:value={ship.length}
        >
          {#each LENGTHS as length (length)}<option value={length}>{length}</option>{/each}
        </select>
        <select
          aria-label={translate('house-rules.ship-weapon', { number: index + 1 })}
          disabled={!armable}
          bind:value={
            () => ship.weapon ?? '', (weapon) => setWeapon(fleet, ship, weapon || undefined)
          }
        >
          <option value="">{translate('house-rules.no-weapon')}</option>
          {#each WEAPON_NAMES as weapon (weapon)}<option value={weapon}>
              {weaponName(weapon)}
            </option>{/each}
        </select>
        <IconButton
          class="quiet danger"
          label={translate('house-rules.remove-ship', { number: index + 1 })}
          icon={X}
          aria-disabled={fleet.length === 1}
          onclick={() => remove(index)}
        />
      </li>
    {/each}
    <li class="tools">
      <button type="button" aria-disabled={full} onclick={add}>
        <Plus />{translate('house-rules.add-ship')}
      </button>
      <button type="button" aria-disabled={!armed && !armable} onclick={toggleWeapons}>
        <WeaponIcon weapon="torpedo" />{translate(armed ? 'house-rules.disarm' : 'house-rules.arm')}
      </button>
    </li>
  </ul>
</fieldset>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    margin-top: var(--space-2);
  }

  li {
    display: flex;
    gap: var(--space-1);
  }

  .tools {
    flex-wrap: wrap;
  }

  .hull {
    --unit: min(1.2rem, 1.4vw);

    display: grid;
    flex: none;
    grid-template: var(--unit) / calc(var(--length) * var(--unit));
    align-content: center;
    width: calc(6.3 * var(--unit));
  }

  input {
    flex: 1;
  }

  select {
    flex: none;
  }
</style>
