<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Command } from '../../contract/commands';
  import Battle from '../features/battle/Battle.svelte';
  import Handover from '../features/battle/Handover.svelte';
  import Daily from '../features/challenges/Daily.svelte';
  import EnterCode from '../features/challenges/EnterCode.svelte';
  import HowToPlay from '../features/help/HowToPlay.svelte';
  import Shortcuts from '../features/help/Shortcuts.svelte';
  import HouseRules from '../features/house-rules/HouseRules.svelte';
  import Menu from '../features/menu/Menu.svelte';
  import NewGame from '../features/new-game/NewGame.svelte';
  import Placement from '../features/placement/Placement.svelte';
  import Resume from '../features/resume/Resume.svelte';
  import Review from '../features/review/Review.svelte';
  import Settings from '../features/settings/Settings.svelte';
  import Statistics from '../features/statistics/Statistics.svelte';
  import DropZone from '../features/transfer/DropZone.svelte';
  import { transfer } from '../features/transfer/transfer.svelte';
  import TransferDialog from '../features/transfer/TransferDialog.svelte';
  import { toast } from '../ui/notice.svelte';
  import Toast from '../ui/Toast.svelte';
  import { api } from './api';
  import { screenKey } from './keys';
  import { navigation } from './navigation.svelte';
  import { guardPresses } from './presses';
  import { settings } from './settings.svelte';

  const DIALOGS = { settings: Settings, shortcuts: Shortcuts, daily: Daily, code: EnterCode };
  const route = $derived(navigation.route);

  function obey(command: Command): void {
    if (transfer.progress) return;
    if (command === 'import-games') void transfer.import();
    else if (command === 'export-games') void transfer.export();
    else if (command === 'settings' || command === 'shortcuts') navigation.dialog = command;
    else if (command !== 'copy-boards' && command !== 'hint') navigation.go({ screen: command });
    else if (route.screen !== 'battle') toast.show('That works only during a battle.');
  }

  function onkeydown(event: KeyboardEvent): void {
    if (screenKey(event) !== '?') return;
    event.preventDefault();
    navigation.dialog = 'shortcuts';
  }

  $effect(guardPresses);
  $effect(() => api.on('command', obey));
  $effect(() => {
    const speed = prefersReducedMotion.current ? 'instant' : settings.current.speed;
    document.documentElement.dataset.speed = speed;
  });
</script>

<svelte:window {onkeydown} />

{#key route}
  {#if route.screen === 'menu'}
    <Menu />
  {:else if route.screen === 'new-game'}
    <NewGame />
  {:else if route.screen === 'placement'}
    <Placement request={route.request} />
  {:else if route.screen === 'house-rules'}
    <HouseRules preset={route.preset} />
  {:else if route.screen === 'handover'}
    <Handover handover={route.handover} />
  {:else if route.screen === 'battle'}
    <Battle game={route.game} />
  {:else if route.screen === 'review'}
    <Review id={route.id} from={route.from} />
  {:else if route.screen === 'resume'}
    <Resume />
  {:else if route.screen === 'statistics'}
    <Statistics />
  {:else}
    <HowToPlay />
  {/if}
{/key}

{#if navigation.dialog}
  {const Dialog = $derived(DIALOGS[navigation.dialog])}
  <Dialog onclose={() => (navigation.dialog = null)} />
{/if}

<DropZone />
<TransferDialog />
<Toast />
