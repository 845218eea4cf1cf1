<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { say } from '../../locales/say';
  import IconButton from './IconButton.svelte';
  import { toast } from './notice.svelte';
</script>

{#if toast.current}
  <aside class="panel" aria-label={say('toast.title')}>
    {#key toast.current}<p role="alert">{toast.current.text}</p>{/key}
    <IconButton label={say('toast.dismiss')} icon={X} onclick={() => toast.clear()} />
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    top: 3.5rem;
    left: 50%;
    z-index: 10;
    display: flex;
    gap: var(--space-3);
    align-items: center;
    width: max-content;
    max-width: min(40rem, 90vw);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border-color: var(--brass);
    box-shadow: 0 0.5rem 1.5rem var(--shadow);
    overflow-wrap: anywhere;
    transform: translateX(-50%);
  }
</style>
