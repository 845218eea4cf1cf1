<!-- @component The host's side of a game with a phone. The page is served for as long as it is open. -->
<script lang="ts">
  import QrCode from '@lucide/svelte/icons/qr-code';
  import { onMount, untrack } from 'svelte';
  import type { Bridge } from '../../../contract/operations';
  import type { SeatedGame } from '../../../contract/play';
  import type { View } from '../../../core/game/view';
  import type { Result } from '../../../core/result';
  import type { Layout } from '../../../core/rules/placement';
  import { translate } from '../../../locales/translate';
  import { gameTitle } from '../../app/display-names';
  import Screen from '../../app/Screen.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { toast } from '../../ui/notice.svelte';
  import BattleScreen from '../battle/BattleScreen.svelte';
  import Deployment from './Deployment.svelte';
  import { hosting } from './hosting.svelte';
  import PhonePresence from './PhonePresence.svelte';
  import ShownCode from './ShownCode.svelte';

  const { game: opened, bridge }: { game: SeatedGame; bridge: Bridge } = $props();
  let game = $state.raw(untrack(() => opened));
  const { id, outcome } = untrack(() => opened.view);
  const { status } = $derived(hosting);
  const link = $derived(status?.link);
  let showing = $state<'code' | 'game'>();
  let unseating = $state(false);

  async function showGame(): Promise<void> {
    const fresh = toast.unwrap(await bridge.openGame({ id }));
    if (fresh && 'view' in fresh) game = fresh;
    showing = 'game';
  }

  async function showCode(): Promise<void> {
    if (!status) await hosting.follow(bridge.hostPhoneGame({ id }));
    else if (!link) await hosting.follow(bridge.newPhoneLink({ address: status.address }));
    if (link) showing = 'code';
  }

  async function deploy(layout: Layout): Promise<Result<View>> {
    const placed = await bridge.deployFleet({ id, layout });
    if (placed.ok) update(placed.value);
    return placed;
  }

  /** Once the battle has begun, it follows the game itself. */
  function update(view: View): void {
    if (view.id === id && game.view.unplaced) game = { ...game, view };
  }

  onMount(() => {
    void hosting
      .follow(bridge.hostPhoneGame({ id }))
      .then(() => (link && !outcome ? void (showing = 'code') : showGame()));
    return bridge.on('gameChanged', update);
  });

  $effect(() => {
    if (showing === 'code' && !link) void untrack(showGame);
  });
</script>

{#snippet codeButton()}
  <IconButton
    label={translate('phone.show-code')}
    icon={QrCode}
    onclick={() => (status?.presence === 'here' ? (unseating = true) : showCode())}
  />
{/snippet}

{#if showing === 'code'}
  <Screen title={gameTitle(game.view)} page>
    {#if status && link}
      <ShownCode {status} {link}>
        <button onclick={showGame}>{translate('action.continue')}</button>
      </ShownCode>
    {/if}
  </Screen>
{:else if showing === 'game' && game.view.unplaced}
  <Deployment view={game.view} {bridge} {deploy} tools={codeButton}>
    {#snippet status()}<PhonePresence view={game.view} />{/snippet}
  </Deployment>
{:else if showing === 'game'}
  <BattleScreen {game} {bridge} moreTools={codeButton}>
    {#snippet remoteStatus(view)}<PhonePresence {view} />{/snippet}
  </BattleScreen>
{/if}

{#if unseating}
  <Confirm
    title={translate('phone.unseat-question')}
    consequence={translate('phone.unseat-consequence')}
    action={translate('phone.new-code')}
    onconfirm={showCode}
    onclose={() => (unseating = false)}
  />
{/if}
