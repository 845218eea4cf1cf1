<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    label: string;
    icon: LucideIcon;
  }

  const { label, icon: Icon, ...attributes }: Props = $props();
</script>

<button class="quiet" type="button" aria-label={label} title={label} {...attributes}>
  <Icon />
</button>
