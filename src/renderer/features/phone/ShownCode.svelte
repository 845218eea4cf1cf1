<!-- @component The link as a QR code, the networks that it could be on, and what to check if nobody comes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PhoneStatus } from '../../../contract/phone';
  import { sentences } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { clock } from '../../app/clock';
  import { announce } from '../../ui/announcer';
  import Select from '../../ui/Select.svelte';
  import StatusLine from '../remote/StatusLine.svelte';
  import { hosting } from './hosting.svelte';
  import QrCode from './QrCode.svelte';

  interface Props {
    status: PhoneStatus;
    link: string;
    /** More buttons. */
    children?: Snippet;
  }

  const PATIENCE_MS = 20_000;
  const CHECKS = ['phone.check-wifi', 'phone.check-guest', 'phone.check-firewall'] as const;

  const { status, link, children }: Props = $props();
  const { address, networks } = $derived(status);
  const lost = $derived(networks.every((network) => network.address !== address));
  let overdue = $state(false);

  const renew = (address: string): Promise<void> => hosting.follow(api.newPhoneLink({ address }));

  $effect(() =>
    clock.after(PATIENCE_MS, () => {
      overdue = true;
      announce(sentences(translate('phone.nobody'), ...CHECKS.map((check) => translate(check))));
    }),
  );
</script>

<div class="shown">
  <QrCode text={link} label={translate('phone.code')} />
  <div class="words">
    <h2>{translate('phone.scan')}</h2>
    {#if lost}
      <StatusLine presence="trouble">{translate('phone.left-network')}</StatusLine>
    {:else if overdue}
      <div>
        <strong>{translate('phone.nobody')}</strong>
        <ul>
          {#each CHECKS as check (check)}<li>{translate(check)}</li>{/each}
        </ul>
      </div>
    {:else}
      <p>{translate('phone.lead')}</p>
      <StatusLine presence="connecting">{translate('phone.waiting')}</StatusLine>
    {/if}
    <label>
      <span class="eyebrow">{translate('phone.address')}</span>
      <input
        type="text"
        readonly
        value={link}
        onfocus={({ currentTarget }) => currentTarget.select()}
      />
    </label>
    <div class="row">
      {#if networks.length > 1}
        <Select
          label={translate('phone.network')}
          options={networks.map((it) => [it.address, `${it.name} (${it.address})`] as const)}
          bind:value={() => address, (chosen) => void renew(chosen)}
        />
      {/if}
      <button class={{ primary: lost }} onclick={() => renew(address)}>
        {translate('phone.new-code')}
      </button>
      {@render children?.()}
    </div>
  </div>
</div>

<style>
  .shown {
    display: grid;
    grid-template-columns: min(100vh - 7.5rem, 36vw, 28rem) minmax(0, 32rem);
    gap: clamp(1rem, 3vw, 3rem);
    place-content: safe center;
    align-items: center;
    height: 100%;
  }

  .words,
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  .words {
    gap: clamp(0.4rem, 5vh - 1rem, 1.25rem);
    line-height: 1.2;
  }

  h2 {
    font-size: clamp(1.2rem, 4vh, 2rem);
  }

  ul {
    padding-left: 1.2em;
    font-size: 0.95rem;
    list-style: disc;
  }

  .row {
    align-items: end;

    > :global(div) {
      flex: 1 1 9rem;
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
