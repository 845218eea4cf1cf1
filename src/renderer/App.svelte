<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Command } from '../contract/operations';
  import { api } from './api';
  import Daily from './challenges/Daily.svelte';
  import EnterCode from './challenges/EnterCode.svelte';
  import Toast from './components/Toast.svelte';
  import { screenKey } from './keys';
  import { navigation } from './navigation.svelte';
  import { toast } from './notice.svelte';
  import { guardPresses } from './presses';
  import Battle from './screens/Battle.svelte';
  import Handover from './screens/Handover.svelte';
  import HouseRules from './screens/HouseRules.svelte';
  import HowToPlay from './screens/HowToPlay.svelte';
  import Menu from './screens/Menu.svelte';
  import NewGame from './screens/NewGame.svelte';
  import Placement from './screens/Placement.svelte';
  import Resume from './screens/Resume.svelte';
  import Review from './screens/Review.svelte';
  import Settings from './screens/Settings.svelte';
  import Shortcuts from './screens/Shortcuts.svelte';
  import Statistics from './screens/Statistics.svelte';
  import { settings } from './settings.svelte';
  import DropZone from './transfer/DropZone.svelte';
  import { transfer } from './transfer/transfer.svelte';
  import TransferDialog from './transfer/TransferDialog.svelte';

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
    <Placement muster={route.muster} />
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
