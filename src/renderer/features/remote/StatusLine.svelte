<!-- @component A line of text, after an icon for the state of the connection. -->
<script lang="ts">
  import Radar from '@lucide/svelte/icons/radar';
  import RadioTower from '@lucide/svelte/icons/radio-tower';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Unplug from '@lucide/svelte/icons/unplug';
  import type { Snippet } from 'svelte';

  const ICONS = { connecting: Radar, here: RadioTower, away: Unplug, trouble: TriangleAlert };

  const { presence, children }: { presence: keyof typeof ICONS; children: Snippet } = $props();
  const Icon = $derived(ICONS[presence]);
</script>

<p class={presence}><Icon /><span>{@render children()}</span></p>

<style>
  p {
    display: flex;
    gap: var(--space-2);
    font-size: 0.95rem;
    line-height: 1.25;
    overflow-wrap: anywhere;

    > :global(svg) {
      color: var(--lamp, var(--ink-soft));
    }
  }

  .here {
    --lamp: var(--good);
  }

  .away,
  .trouble {
    --lamp: var(--bad);

    font-weight: 600;
  }
</style>
