<!-- @component The fleet of a preset being edited: a name and a length for each ship. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { LIMITS } from '../../../core/rules/rules';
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
  <legend class="eyebrow">Ships and their lengths: {fleet.length} of at most {LIMITS.ships}</legend>
  <ul>
    {#each fleet as ship, index (index)}
      <li>
        <input
          type="text"
          aria-label="Ship {index + 1} name"
          maxlength={LIMITS.nameLength}
          bind:value={ship.name}
        />
        <select aria-label="Ship {index + 1} length" bind:value={ship.length}>
          {#each LENGTHS as length (length)}<option value={length}>{length}</option>{/each}
        </select>
        <IconButton
          label="Remove ship {index + 1}"
          icon={X}
          aria-disabled={fleet.length === 1}
          onclick={() => remove(index)}
        />
      </li>
    {/each}
    <li><button type="button" aria-disabled={full} onclick={add}><Plus />Add ship</button></li>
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
