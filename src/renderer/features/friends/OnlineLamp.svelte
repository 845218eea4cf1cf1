<!-- @component Shows on every screen that friends can reach the app, and opens the list of them. -->
<script lang="ts">
  import RadioTower from '@lucide/svelte/icons/radio-tower';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { count } from '../../../locales/format';
  import { translate, translateRefusal } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { navigation } from '../../app/navigation.svelte';
  import { online } from '../../app/online.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import InternetOffer from '../remote/InternetOffer.svelte';
  import StatusLine from '../remote/StatusLine.svelte';
  import ContactList from './ContactList.svelte';
  import NewsBar from './NewsBar.svelte';

  const { networks, friends } = $derived(online.status);
  const furthest = $derived(networks.find(({ mode }) => mode === 'anywhere') ?? networks[0]);
  const here = $derived(
    Object.values(friends).filter(({ presence }) => presence === 'here').length,
  );
  const isCutOff = $derived(Boolean(furthest?.trouble) && here === 0);
  const label = $derived(translate(isCutOff ? 'online.cut-off' : 'online.title'));
  /** The dialog goes with the screen that it was opened on. */
  let openedOn = $state.raw<unknown>();

  function goOffline(close: () => void): void {
    close();
    void api.goOffline();
  }
</script>

<aside class={['lamp', { 'cut-off': isCutOff }]} aria-label={translate('online.title')}>
  <button
    class="quiet"
    aria-label={label}
    title={label}
    onclick={() => (openedOn = navigation.route)}
  >
    {#if isCutOff}<TriangleAlert />{:else}<RadioTower />{/if}
    {#if here > 0}<span aria-hidden="true">{count(here)}</span>{/if}
  </button>
</aside>
<NewsBar />

{#if openedOn === navigation.route && furthest}
  <Dialog title={translate('online.title')} onclose={() => (openedOn = undefined)}>
    <StatusLine presence={furthest.trouble ? 'trouble' : 'here'}>
      {furthest.trouble ? translateRefusal(furthest.trouble) : translate(`online.${furthest.mode}`)}
    </StatusLine>
    <InternetOffer />
    <ContactList empty={translate('online.nobody')} />
    {#snippet actions(close)}
      <button onclick={() => goOffline(close)}>{translate('online.leave')}</button>
      <button class="primary" onclick={close}>{translate('action.done')}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .lamp {
    --lamp: var(--good);

    position: fixed;
    inset: var(--space-1) var(--space-1) auto auto;
    z-index: 5;
  }

  .cut-off {
    --lamp: var(--bad);
  }

  .lamp button {
    position: relative;
    width: 2.4rem;
    padding: 0;
    border-color: var(--lamp);
    border-radius: 50%;
    background: color-mix(in srgb, var(--lamp) 12%, var(--table));
    color: var(--lamp);
  }

  span {
    position: absolute;
    inset: auto -0.2rem -0.1rem auto;
    min-width: 1.05rem;
    border-radius: 1rem;
    background: var(--lamp);
    color: var(--table);
    font-size: 0.75rem;
    line-height: 1.05rem;
  }

  /* Each screen's header leaves its corner to the lamp, and notices stop short of it. */
  :global(body:has(> .lamp) .screen > header > .tools) {
    padding-right: 2.8rem;
  }

  :global(body:not(:has(.screen > header > .tools > *))) > .lamp {
    anchor-name: --after-toast;
  }
</style>
