<!-- @component The notice, in the header's free space, in place of the screen's title. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { translate } from '../../locales/translate';
  import IconButton from './IconButton.svelte';
  import { toast } from './notice.svelte';

  const NOTICING_MS = 3500;
  const READING_MS_A_CHARACTER = 50;

  let panel = $state<HTMLElement>();
  let height = $state(0);

  /** A notice answers the player's last action, so their next one ends it. */
  function onaction({ target }: Event): void {
    if (target instanceof Node && !panel?.contains(target)) toast.clear();
  }

  $effect(() => {
    if (!toast.current || toast.current.failure) return undefined;
    const time = NOTICING_MS + READING_MS_A_CHARACTER * toast.current.text.length;
    const timer = setTimeout(() => toast.clear(), time);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    document.body.classList.toggle('with-toast', toast.current !== null);
    document.body.style.setProperty('--toast-height', `${toast.current ? height : 0}px`);
  });
</script>

<svelte:window onclickcapture={onaction} oninputcapture={onaction} />

{#if toast.current}
  <aside
    bind:this={panel}
    bind:offsetHeight={height}
    class="panel"
    aria-label={translate('toast.title')}
  >
    {#key toast.current}<p role="alert">{toast.current.text}</p>{/key}
    <IconButton label={translate('toast.dismiss')} icon={X} onclick={() => toast.clear()} />
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    inset: 0.15rem anchor(--after-toast left, 0%) auto anchor(--before-toast right, 0%);
    z-index: 10;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    width: fit-content;
    margin-inline: auto;
    padding: 0 0 0 var(--space-4);
    border-color: var(--brass);
    background: var(--panel-raised);
    overflow-wrap: anywhere;
  }

  p {
    flex: 1;
    max-width: 50rem;
    padding-block: 0.1rem;
    font-weight: 600;
    line-height: 1.1;
    text-align: center;
  }

  :global(body:has(dialog[open] .failure)) aside {
    display: none;
  }

  :global(.with-toast .screen > header > h1) {
    opacity: 0;
  }

  /* A long notice makes the header taller, so that it does not overlap the page. */
  :global(.screen > header) {
    min-height: calc(var(--toast-height) + 0.35rem);
  }

  :global(.screen > header > .row > :last-child) {
    anchor-name: --before-toast;
  }

  :global(.screen > header > .tools > :first-child) {
    anchor-name: --after-toast;
  }

  /* Zoomed in, the header has no free space, so the screen gives up a strip. */
  @media (width < 760px) {
    aside {
      inset: 0 0 auto;
      width: auto;
    }

    :global(body) {
      padding-top: var(--toast-height);
    }

    :global(.screen > header) {
      min-height: 0;
    }
  }
</style>
