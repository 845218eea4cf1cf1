<!-- @component The fleet of a preset being edited: a name and a length for each ship. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { LIMITS } from '../../../core/rules/rules';
  import { say, shipName } from '../../../locales/say';
  import IconButton from '../../ui/IconButton.svelte';

  let { fleet = $bindable() }: { fleet: { name: string; length: number }[] } = $props();

  const LENGTHS = Array.from({ length: LIMITS.shipLength }, (_, index) => index + 1);
  const full = $derived(fleet.length >= LIMITS.ships);

  function add(): void {
    if (!full) fleet.push({ name: 'Boat', length: 1 });
  }

  function remove(index: number): void {
    if (fleet.length > 1) fleet.splice(index, 1);
  }
</script>

<fieldset>
  <legend class="eyebrow">
    {say('house-rules.ships', { count: fleet.length, most: LIMITS.ships })}
  </legend>
  <ul>
    {#each fleet as ship, index (index)}
      <li>
        <input
          type="text"
          aria-label={say('house-rules.ship-name', { number: index + 1 })}
          maxlength={LIMITS.nameLength}
          bind:value={() => shipName(ship.name), (typed) => (ship.name = typed)}
        />
        <select
          aria-label={say('house-rules.ship-length', { number: index + 1 })}
          bind:value={ship.length}
        >
          {#each LENGTHS as length (length)}<option value={length}>{length}</option>{/each}
        </select>
        <IconButton
          label={say('house-rules.remove-ship', { number: index + 1 })}
          icon={X}
          aria-disabled={fleet.length === 1}
          onclick={() => remove(index)}
        />
      </li>
    {/each}
    <li>
      <button type="button" aria-disabled={full} onclick={add}>
        <Plus />{say('house-rules.add-ship')}
      </button>
    </li>
  </ul>
</fieldset>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
    gap: var(--space-2);
    margin-top: var(--space-2);
  }

  li {
    display: flex;
    gap: var(--space-1);
  }

  input {
    flex: 1;
  }

  select {
    flex: none;
  }
</style>
