<!-- @component A labelled box for a name. -->
<script lang="ts">
  import { LIMITS } from '../../core/rules/rules';

  let { label, value = $bindable() }: { label: string; value: string } = $props();
</script>

<label>
  <span class="eyebrow">{label}</span>
  <input type="text" maxlength={LIMITS.nameLength} bind:value />
</label>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
</style>
