<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly (readonly [value: Value, label: string])[];
    value: Value;
  }

  let { label, options, value = $bindable() }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label class="eyebrow" for={id}>{label}</label>
  <select {id} bind:value>
    {#each options as [option, text] (option)}<option value={option}>{text}</option>{/each}
  </select>
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
  }
</style>
