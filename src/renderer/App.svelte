<!-- @component The router. Every screen and dialog except the menu is loaded when it is first used. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { SvelteMap } from 'svelte/reactivity';
  import { commandFor, MENU_COMMANDS, type Command } from '../contract/commands';
  import type { Bridge } from '../contract/operations';
  import { translate } from '../locales/translate';
  import Menu from './features/menu/Menu.svelte';
  import DropZone from './features/transfer/DropZone.svelte';
  import { transfer } from './features/transfer/transfer.svelte';
  import { announce } from './ui/announcer';
  import { toast } from './ui/notice.svelte';
  import Toast from './ui/Toast.svelte';
  import { api } from './app/api';
  import { closeDialogs } from './app/dialogs';
  import { setExit } from './app/exit';
  import { InputBuffer } from './app/input-buffer';
  import { screenKey, isScrollKey } from './app/keys';
  import {
    goToMenu,
    isBattle,
    navigation,
    type DialogName,
    type Route,
  } from './app/navigation.svelte';
  import { guardInput } from './app/input-guards';
  import { online } from './app/online.svelte';
  import { settings } from './app/settings.svelte';

  type Loader<Props extends object> = () => Promise<{
    default: Component<Props> | Component<Props & { bridge: Bridge }>;
  }>;

  /** A screen's props are the fields of its route, and the bridge. */
  const SCREENS: {
    [To in Route as To['screen']]: Loader<Omit<To, 'screen'>>;
  } = {
    menu: () => Promise.resolve({ default: Menu }),
    'new-game': () => import('./features/new-game/NewGame.svelte'),
    'house-rules': () => import('./features/house-rules/HouseRules.svelte'),
    placement: () => import('./features/placement/Placement.svelte'),
    handover: () => import('./features/battle/Handover.svelte'),
    battle: () => import('./features/battle/BattleScreen.svelte'),
    friends: () => import('./features/friends/PlayAFriend.svelte'),
    invite: () => import('./features/remote/Invite.svelte'),
    join: () => import('./features/remote/Join.svelte'),
    'challenge-friend': () => import('./features/friends/ChallengeFriend.svelte'),
    'remote-game': () => import('./features/remote/RemoteGame.svelte'),
    phone: () => import('./features/phone/InvitePhone.svelte'),
    'phone-game': () => import('./features/phone/PhoneGame.svelte'),
    puzzle: () => import('./features/puzzle/PuzzleScreen.svelte'),
    review: () => import('./features/review/Review.svelte'),
    daily: () => import('./features/challenges/Daily.svelte'),
    voyage: () => import('./features/voyage/Voyage.svelte'),
    mission: () => import('./features/mission/MissionGame.svelte'),
    puzzles: () => import('./features/puzzles/Puzzles.svelte'),
    'enter-puzzle': () => import('./features/puzzles/EnterPuzzle.svelte'),
    resume: () => import('./features/resume/Resume.svelte'),
    training: () => import('./features/training/Training.svelte'),
    statistics: () => import('./features/statistics/Statistics.svelte'),
  };
  const DIALOGS: Record<DialogName, Loader<{ onclose: () => void }>> = {
    settings: () => import('./features/settings/Settings.svelte'),
    shortcuts: () => import('./features/help/Shortcuts.svelte'),
    code: () => import('./features/challenges/EnterCode.svelte'),
  };
  const LOADERS = {
    ...SCREENS,
    ...DIALOGS,
    help: () => import('./features/help/HowToPlay.svelte'),
  };
  type ComponentName = keyof typeof LOADERS;

  setExit({ toMenu: goToMenu });

  const loaded = new SvelteMap<ComponentName, unknown>([['menu', Menu]]);
  const input = new InputBuffer();
  const missing = $derived(
    [navigation.route.screen, navigation.dialog ?? [], navigation.helpOpen ? ('help' as const) : []]
      .flat()
      .filter((name) => !loaded.has(name)),
  );

  /** The route and dialog on show. They stay until the components for the next ones have loaded. */
  let ready: { route: Route; dialog: DialogName | null } | undefined;
  const { route, dialog } = $derived.by((): Partial<NonNullable<typeof ready>> => {
    if (missing.length === 0) ready = { route: navigation.route, dialog: navigation.dialog };
    return ready ?? {};
  });

  async function load(name: ComponentName): Promise<void> {
    try {
      loaded.set(name, (await LOADERS[name]()).default);
    } catch (error) {
      if (missing.includes(name)) navigation.go(route ?? { screen: 'menu' });
      throw error;
    }
  }

  const transferring = $derived(
    Boolean(transfer.progress ?? transfer.outcome) || transfer.question !== null,
  );

  /** A command takes the place of any open dialog, so that dialogs never pile up. */
  async function runCommand(command: Command): Promise<void> {
    if (transfer.progress || command === navigation.dialog) return;
    if (command === 'hint' || command === 'copy-boards') {
      // The battle and puzzle screens handle these. A hint may need to open its own dialog.
      if (!isBattle(navigation.route) && navigation.route.screen !== 'puzzle')
        toast.show(translate('app.only-in-battle'));
      else if (command === 'hint') await closeDialogs();
      return;
    }
    await closeDialogs('dialog[open]:not(.help)');
    if (command === 'import-games') void transfer.import();
    else if (command === 'export-games') void transfer.export();
    else if (command === 'settings' || command === 'shortcuts') navigation.dialog = command;
    else openScreen(command);
  }

  function openScreen(screen: Command & (Route['screen'] | 'how-to-play')): void {
    const { route } = navigation;
    if (screen === 'how-to-play') navigation.helpOpen = true;
    // From a review, Statistics is the way back to the same place in the history.
    else if (route.screen === 'review' && route.from.screen === screen) navigation.go(route.from);
    else navigation.go({ screen });
    // A screen reader can miss the change of focus that follows a shortcut.
    announce(translate('spoken.place', { place: translate(MENU_COMMANDS[screen].label) }));
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = screenKey(event);
    // A new page's heading has the focus, and is not in the part that scrolls.
    if (isScrollKey(key) && event.target instanceof Element && event.target.closest('header'))
      document.querySelector<HTMLElement>('main[tabindex]')?.focus();
    if (commandFor('anywhere', key) !== 'list-shortcuts') return;
    event.preventDefault();
    navigation.dialog = 'shortcuts';
  }

  $effect(() => {
    void input.set(missing.length > 0);
    for (const name of missing) void load(name);
  });
  // Closes a dialog that was opened just before the transfer's own appeared.
  $effect(() => {
    if (transferring && navigation.dialog) navigation.dialog = null;
  });
  $effect(guardInput);
  $effect(() => api.on('command', (command) => void runCommand(command)));
  $effect(() => api.on('transferProgress', (progress) => transfer.setProgress(progress)));
  $effect(() => {
    const speed = prefersReducedMotion.current ? 'instant' : settings.current.speed;
    document.documentElement.dataset.speed = speed;
  });
</script>

<svelte:window onkeydowncapture={(event: KeyboardEvent) => input.onkeydown(event)} {onkeydown} />

{#each route ? [route] : [] as shown (shown)}
  {const Screen = loaded.get(shown.screen) as Component<Route & { bridge: Bridge }>}
  <Screen {...shown} bridge={api} />
{/each}

{#if navigation.helpOpen && loaded.has('help')}
  {const HowToPlay = loaded.get('help') as Component}
  <HowToPlay />
{/if}

{#if dialog}
  {const Dialog = $derived(loaded.get(dialog) as Component<{ onclose: () => void }>)}
  <Dialog onclose={() => (navigation.dialog = null)} />
{/if}

{#if online.isOn}
  {#await import('./features/friends/OnlineLamp.svelte') then { default: OnlineLamp }}
    <OnlineLamp />
  {/await}
{/if}

<DropZone />
{#if transferring}
  {#await import('./features/transfer/TransferDialog.svelte') then { default: TransferDialog }}
    <TransferDialog />
  {/await}
{/if}
<Toast />
