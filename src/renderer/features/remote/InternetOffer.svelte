<!-- @component The way onto the internet, while the app is online on the local network alone. -->
<script lang="ts">
  import { translate } from '../../../locales/translate';
  import { online } from '../../app/online.svelte';
  import { goOnline } from './connection.svelte';

  const id = $props.id();
</script>

{#if online.isOn && !online.status.networks.some(({ mode }) => mode === 'anywhere')}
  <div>
    <button aria-describedby={id} onclick={() => goOnline(true)}>
      {translate('online.internet')}
    </button>
    <p {id} class="soft">{translate('online.internet-privacy')}</p>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    align-items: center;
  }

  button {
    white-space: normal;
  }

  p {
    flex: 1 1 10rem;
    font-size: 0.85rem;
    line-height: 1.2;
  }

  @media (height < 500px) {
    button {
      min-height: 1.9rem;
      padding-inline: var(--space-2);
      font-size: 0.9rem;
    }
  }
</style>
