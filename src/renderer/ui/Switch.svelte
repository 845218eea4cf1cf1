<script lang="ts">
  interface Props {
    label: string;
    description?: string;
    checked: boolean;
    onchange: (checked: boolean) => unknown;
  }

  const { label, description, checked, onchange }: Props = $props();
  const id = $props.id();

  /** Restores the switch if the change is refused. */
  async function change(input: HTMLInputElement): Promise<void> {
    await onchange(input.checked);
    input.checked = checked;
  }
</script>

<div class="switch">
  <div>
    <label for={id}>{label}</label>
    {#if description}<p id="{id}-description" class="soft">{description}</p>{/if}
  </div>
  <input
    {id}
    type="checkbox"
    aria-describedby={description && `${id}-description`}
    {checked}
    onchange={({ currentTarget }) => change(currentTarget)}
  />
</div>

<style>
  .switch {
    display: flex;
    gap: var(--space-4);
    align-items: center;
    justify-content: space-between;
  }

  p {
    font-size: 0.9rem;
  }
</style>
