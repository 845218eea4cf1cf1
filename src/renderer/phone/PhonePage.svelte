<!-- @component Shows the screen that the seat calls for: joining, placing, the battle or a refusal. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { refuse } from '../../core/result';
  import { translate, translateRefusal } from '../../locales/translate';
  import { setExit } from '../app/exit';
  import { guardInput } from '../app/input-guards';
  import { unlock } from '../app/speaker';
  import Deployment from '../features/phone/Deployment.svelte';
  import StatusLine from '../features/remote/StatusLine.svelte';
  import Toast from '../ui/Toast.svelte';
  import JoinForm from './JoinForm.svelte';
  import PhoneBattle from './PhoneBattle.svelte';
  import { Session } from './session.svelte';
  import { stored } from './stored.svelte';
  import Welcome from './Welcome.svelte';

  setExit({});
  const session = new Session();
  const { state: link, seat, invitation } = $derived(session);
  const drafts = { changeSettings: stored.change.bind(stored) };

  function reconnect(): void {
    if (link.is !== 'refused' && !document.hidden) session.link.connect();
  }

  function onclick(): void {
    unlock();
    stored.noteTap();
  }

  session.link.connect();
  $effect(guardInput);
  $effect(() => {
    document.documentElement.dataset.speed = prefersReducedMotion.current ? 'instant' : 'normal';
  });
</script>

<svelte:window ononline={reconnect} {onclick} />
<svelte:document onvisibilitychange={reconnect} />

{#if link.is === 'refused'}
  <Welcome>
    <p role="alert">{translateRefusal(refuse(link.reason))}</p>
    {#if link.reason === 'phone-other-tab'}
      <button class="primary" onclick={() => location.reload()}>
        {translate('action.continue')}
      </button>
    {/if}
  </Welcome>
{:else if seat}
  {const { view } = $derived(seat.game)}
  {#key `${view.id} ${session.reopenings}`}
    {#if view.unplaced}
      <Deployment {view} bridge={drafts} deploy={(layout) => session.deploy(view, layout)} />
    {:else}
      <PhoneBattle {session} game={seat.game} />
    {/if}
  {/key}
{:else}
  <Welcome>
    {#if invitation}<JoinForm {invitation} onjoin={(name) => session.join(name)} />{/if}
  </Welcome>
{/if}

{#if link.is === 'down'}
  <div class="panel" role="alert">
    <StatusLine presence="away">
      {link.reason ? translateRefusal(refuse(link.reason)) : translate('phone.reconnecting')}
    </StatusLine>
  </div>
{/if}
<Toast />

<style>
  /* It waits a moment, since most gaps are over by then. */
  div {
    position: fixed;
    inset: 0 0 auto;
    z-index: 3;
    padding: var(--space-2) var(--space-3);
    border-color: var(--bad);
    border-width: 0 0 1px;
    border-radius: 0;
    box-shadow: 0 0.5rem 1.5rem var(--shadow);
    animation: wait 1s step-end;
  }

  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
