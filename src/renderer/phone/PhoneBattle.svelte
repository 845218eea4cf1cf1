<!-- @component A battle on a phone, with its few tools and its ending. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Flag from '@lucide/svelte/icons/flag';
  import Volume from '@lucide/svelte/icons/volume-2';
  import VolumeOff from '@lucide/svelte/icons/volume-off';
  import { untrack } from 'svelte';
  import type { SeatedGame } from '../../contract/play';
  import { mayFire } from '../../core/game/view';
  import { translate } from '../../locales/translate';
  import { playerName } from '../app/display-names';
  import { ownShips } from '../app/own-ships.svelte';
  import BattleView from '../features/battle/BattleView.svelte';
  import { liveBattle } from '../features/battle/live-battle';
  import Confirm from '../ui/Confirm.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import HandheldLayout from './HandheldLayout.svelte';
  import PhoneEnding from './PhoneEnding.svelte';
  import type { Session } from './session.svelte';
  import { stored } from './stored.svelte';

  const { session, game }: { session: Session; game: SeatedGame } = $props();
  const battle = untrack(() => liveBattle(game, session.bridge, () => void session.reopen()));
  const { animator } = battle;
  const { muted } = $derived(stored.current);
  const paused = $derived(
    session.state.is === 'down' && session.state.reason === 'phone-game-closed',
  );
  let covering = $state(true);
  let resigning = $state(false);
</script>

<BattleView {battle} Layout={HandheldLayout} covered={covering} {paused}>
  {#snippet tools()}
    <IconButton
      label={translate('settings.mute')}
      icon={muted ? VolumeOff : Volume}
      aria-pressed={muted}
      onclick={() => stored.change({ muted: !muted })}
    />
    <IconButton
      label={translate('battle.hide-ships')}
      icon={ownShips.hidden ? EyeOff : Eye}
      aria-pressed={ownShips.hidden}
      onclick={() => ownShips.toggle()}
    />
    {#if !animator.revealing}
      <IconButton
        class="quiet danger"
        label={translate('battle.resign')}
        icon={Flag}
        onclick={() => (resigning = true)}
      />
    {/if}
  {/snippet}
  {#snippet guidance()}
    {#if animator.idle && !battle.view.outcome}
      <p class="soft">
        {mayFire(battle.view)
          ? translate('phone.prompt')
          : translate('presence.aiming', { name: playerName(battle.view.players[0]) })}
      </p>
    {/if}
  {/snippet}
  {#snippet ending(view, outcome)}
    <PhoneEnding
      {view}
      {outcome}
      rematch={session.seat?.rematch ?? null}
      onagain={() => session.link.request('playAgain', undefined)}
      bind:covering
    />
  {/snippet}
</BattleView>

{#if resigning && !animator.revealing}
  <Confirm
    title={translate('battle.resign-question')}
    consequence={translate('battle.resign-consequence')}
    action={translate('battle.resign')}
    onconfirm={() => battle.resign()}
    onclose={() => (resigning = false)}
  />
{/if}
