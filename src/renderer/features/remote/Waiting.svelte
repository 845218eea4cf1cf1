<!-- @component For the placement screen's header: who is waiting for whom. -->
<script lang="ts">
  import { translate } from '../../../locales/translate';
  import { announce } from '../../ui/announcer';
  import { connection } from './connection.svelte';
  import Phrases from './Phrases.svelte';
  import { placementText } from './status-text';
  import StatusLine from './StatusLine.svelte';

  const view = $derived(connection.game);
  const status = $derived(view && connection.statusIn(view));
  const text = $derived(view && status ? placementText(view, status) : translate('online.offline'));
  const isAwaited = $derived(status !== undefined && status.placedIn === view?.id);

  $effect(() => {
    if (isAwaited) announce(text);
  });
</script>

{#if view}
  <div class={{ awaited: isAwaited }}>
    <StatusLine presence={status?.presence ?? 'away'}>{text}</StatusLine>
  </div>
  <Phrases {view} />
{/if}

<style>
  div {
    align-self: center;
    max-width: min(24rem, 36vw);
    padding-inline: var(--space-2);
  }

  div > :global(p) {
    align-items: center;
    line-height: 1.1;
  }

  .awaited {
    color: var(--brass);
    font-weight: 600;
  }
</style>
