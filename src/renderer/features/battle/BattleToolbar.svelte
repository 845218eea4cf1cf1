<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Flag from '@lucide/svelte/icons/flag';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Settings from '@lucide/svelte/icons/settings';
  import type { Bridge } from '../../../contract/operations';
  import { isPureChance } from '../../../core/rules/rules';
  import { MODES, atOneKeyboard, type Mode } from '../../../core/game/mode';
  import { isHalted } from '../../../core/game/view';
  import { translate, type Label } from '../../../locales/translate';
  import { copy } from '../../app/clipboard';
  import { closeDialogs } from '../../app/dialogs';
  import { navigation } from '../../app/navigation.svelte';
  import { ownShips } from '../../app/own-ships.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import ShareButton from '../challenges/ShareButton.svelte';
  import type { Battle } from './battle.svelte';

  const {
    battle,
    bridge,
    asText,
  }: { battle: Battle; bridge: Pick<Bridge, 'on'>; asText: () => string } = $props();
  const { view } = $derived(battle);
  const hunting = $derived(view.hunt !== undefined && !view.outcome);
  const RESIGNING: Partial<Record<Mode, Label>> = {
    daily: 'battle.resign-daily',
    mission: 'battle.resign-mission',
  };
  let question = $state<'hint' | 'resign' | null>(null);

  function hint(): void {
    if (!MODES[view.mode].hints) battle.notice.show(translate('battle.no-remote-hint'));
    else if (isPureChance(view.rules)) battle.notice.show(translate('battle.no-hint'));
    else if (view.hinted.includes(view.side) || (view.assisted && !atOneKeyboard(view)))
      void battle.hint.press();
    else question = 'hint';
  }

  const copyBoards = (): Promise<boolean> => copy(asText(), translate('battle.boards-copied'));

  $effect(() =>
    bridge.on('command', (command) => {
      if (command === 'copy-boards') void copyBoards();
      if (command === 'hint' && question !== 'hint') void closeDialogs().then(hint);
    }),
  );
</script>

{#if !battle.animator.revealing}
  {#if !isPureChance(view.rules) && MODES[view.mode].hints}
    <button
      class="quiet"
      title={translate('battle.hint-title')}
      aria-pressed={battle.hint.showing}
      onclick={hint}
    >
      <Lightbulb />{translate('battle.hint')}
    </button>
  {/if}
  {#if !isHalted(view)}
    <button class="quiet danger" onclick={() => (question = 'resign')}>
      <Flag />{translate(hunting ? 'hunt.show-fleet' : 'battle.resign')}
    </button>
  {/if}
{:else if view.mode === 'solo'}
  <!-- A challenge's is beside its score. -->
  <ShareButton {view} />
{/if}
{#if !MODES[view.mode].sharedScreen}
  <IconButton
    label={translate('battle.hide-ships')}
    icon={ownShips.hidden ? EyeOff : Eye}
    aria-pressed={ownShips.hidden}
    onclick={() => ownShips.toggle()}
  />
{/if}
<IconButton label={translate('battle.copy-boards')} icon={Copy} onclick={copyBoards} />
<IconButton
  label={translate('battle.shortcuts')}
  icon={Keyboard}
  onclick={() => (navigation.dialog = 'shortcuts')}
/>
<IconButton
  label={translate('battle.settings')}
  icon={Settings}
  onclick={() => (navigation.dialog = 'settings')}
/>

{#if question === 'hint' && !battle.animator.revealing}
  <Confirm
    title={translate('battle.hint-question')}
    consequence={translate(view.mission ? 'battle.hint-costs-star' : 'battle.hint-consequence')}
    action={translate('battle.show-hint')}
    harmless
    onconfirm={() => battle.hint.press()}
    onclose={() => (question = null)}
  />
{:else if question === 'resign' && hunting}
  <Confirm
    title={translate('hunt.give-up-question')}
    consequence={translate('hunt.give-up-consequence')}
    action={translate('hunt.show-fleet')}
    onconfirm={() => battle.resign()}
    onclose={() => (question = null)}
  />
{:else if question === 'resign' && !battle.animator.revealing}
  <Confirm
    title={translate('battle.resign-question')}
    consequence={translate(RESIGNING[view.mode] ?? 'battle.resign-consequence')}
    action={translate('battle.resign')}
    onconfirm={() => battle.resign()}
    onclose={() => (question = null)}
  />
{/if}
