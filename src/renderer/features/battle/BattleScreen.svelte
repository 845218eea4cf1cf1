<script lang="ts">
  import { onDestroy, tick, untrack, type Snippet } from 'svelte';
  import { commandFor } from '../../../contract/commands';
  import type { SeatedGame } from '../../../contract/play';
  import { challengeScoreOf } from '../../../core/challenges/score';
  import { pointsOf } from '../../../core/game/arsenal';
  import { MODES, atOneKeyboard } from '../../../core/game/mode';
  import { otherSide } from '../../../core/game/sides';
  import type { View } from '../../../core/game/view';
  import type { Cell } from '../../../core/rules/grid';
  import { firesSalvos } from '../../../core/rules/rules';
  import { list, sentences } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { clock } from '../../app/clock';
  import { screenKey, startsCoordinate } from '../../app/keys';
  import { gameTitle, playerName } from '../../app/display-names';
  import { goToMenu, navigation } from '../../app/navigation.svelte';
  import { ownShips } from '../../app/own-ships.svelte';
  import { random } from '../../app/random';
  import Screen from '../../app/Screen.svelte';
  import { settings } from '../../app/settings.svelte';
  import { playSound, playSurf } from '../../app/sound';
  import { announce } from '../../ui/announcer';
  import ChallengeResult from '../challenges/ChallengeResult.svelte';
  import { cssPhaseDuration } from './animation-timer';
  import { expectOccasions } from './ending/celebrations';
  import Ending from './ending/Ending.svelte';
  import { EndingStats, type EndingBridge } from './ending/ending-stats.svelte';
  import { celebrateLate } from './ending/late-occasions';
  import type { BattleBridge } from './game-sync.svelte';
  import TurnPrompt from './TurnPrompt.svelte';
  import { Battle } from './battle.svelte';
  import BattleLayout from './BattleLayout.svelte';
  import Boards from './Boards.svelte';
  import FireControls from './FireControls.svelte';
  import Log from './log/Log.svelte';
  import { fleetsText, lastRoundText, battleSummaryText } from './log/narration';
  import { pointsText } from './points-text';
  import Scoreboard from './Scoreboard.svelte';
  import BattleToolbar from './BattleToolbar.svelte';

  interface Props {
    game: SeatedGame;
    bridge: BattleBridge & EndingBridge;
    /** Extra controls for a remote game. Each snippet is given the view as far as it has been animated. */
    moreTools?: Snippet<[View]>;
    remoteStatus?: Snippet<[View]>;
    /** The rest are for a mission. This is the way out, in place of the menu. */
    back?: { label: string; go: () => void };
    /** Shown above the score, and spoken with each summary. */
    orders?: Snippet;
    briefing?: string;
    /** Advice in place of the usual prompt, what it draws on the enemy's sea, and what it says of a cell. */
    guidance?: Snippet;
    marks?: Snippet;
    cellNote?: (cell: Cell) => string | null;
    ending?: Snippet<[View, { covering: boolean }]>;
  }

  const {
    game,
    bridge,
    moreTools,
    remoteStatus,
    back,
    orders,
    briefing,
    guidance,
    marks,
    cellNote,
    ending,
  }: Props = $props();
  const deps = {
    clock,
    phaseDuration: cssPhaseDuration,
    playSound,
    announce,
    random,
    confirmsShots: () => settings.current.confirmShots,
  };
  export const battle = new Battle(
    untrack(() => game),
    {
      ...deps,
      bridge: untrack(() => bridge),
      reopen: () => void navigation.openGame(game.view.id),
    },
  );
  const { animator } = battle;
  const { rules, players, mode } = battle.view;
  const { sharedScreen } = MODES[mode];
  const salvo = firesSalvos(rules);

  let boards = $state<ReturnType<typeof Boards>>();
  let fireControls = $state<{ focus(): void }>();
  /** The ending's card is over the boards, once there is one, unless the player asked to see the fleet. */
  const card = $state({
    covering: battle.view.hunt?.open !== false || challengeScoreOf(battle.view) !== null,
  });

  const stats = untrack(() => new EndingStats(battle.view, bridge));
  expectOccasions(battle.view);

  /** The view, limited to the shots that have landed. */
  const shown = $derived({
    ...battle.view,
    ...animator.record,
    outcome: animator.outcome,
  });
  const stock = $derived(battle.stockShown(battle.view.side));

  const tag = $derived.by(() => {
    const { view } = battle;
    if (!atOneKeyboard(view)) return view.assisted ? translate('battle.assisted') : undefined;
    const names = view.hinted.map((side) => playerName(players[side]));
    return names.length > 0 ? translate('battle.hints-taken', { names: list(names) }) : undefined;
  });

  /** Any press fast-forwards the animation. Returns whether there was one to skip. */
  function skip(): boolean {
    const skipping = battle.busy;
    battle.aiming.skipping = skipping;
    animator.fastForward();
    return skipping;
  }

  /** A key that skips an animation must not also leave the screen, press a button or type. */
  function onkeydowncapture(event: KeyboardEvent): void {
    const { target } = event;
    const key = screenKey(event) ?? '';
    // On a board they fire only at the focused cell, and not where the pointer has drifted to.
    const aims =
      target instanceof HTMLElement &&
      (target.closest('form') !== null || target.dataset.cell === String(boards?.targetCursor()));
    const skipped = skip() && (key === 'Escape' || (!aims && (key === 'Enter' || key === ' ')));
    if (skipped || (key === ' ' && target instanceof HTMLInputElement && target.type === 'text'))
      event.preventDefault();
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = screenKey(event) ?? '';
    const command = commandFor('battle', key);
    const cursor = boards?.targetCursor() ?? null;
    const ownsArrows =
      event.target instanceof Element && event.target.matches('[role=log], .scrolls, [type=radio]');
    if (command === 'pencil' && cursor !== null) battle.aiming.togglePencil(cursor);
    else if (command === 'fire-salvo' && salvo) battle.aiming.enter('');
    else if (command === 'hide-ships' && !sharedScreen) ownShips.toggle();
    else if (command === 'repeat-turn')
      void announceShown((view) => sentences(lastRoundText(view), briefing));
    else if (command === 'tell-fleets')
      void announceShown((view) => sentences(fleetsText(view), pointsText(view)));
    else if (key.startsWith('Arrow') && !ownsArrows) boards?.focusTarget();
    else return startsCoordinate(key) ? fireControls?.focus() : undefined;
    event.preventDefault();
  }

  async function announceShown(text: typeof fleetsText): Promise<void> {
    // Waits for the fast-forward that the same key press has just started.
    await new Promise((resolve) => setTimeout(resolve));
    announce(text(shown));
  }

  function onescape(): void {
    const { unconfirmed, choice } = battle.aiming;
    if (unconfirmed === null && choice.weapon === 'shot') (back?.go ?? goToMenu)();
    else battle.aiming.clear();
  }

  async function changeSeats(): Promise<void> {
    const onBoard = document.activeElement?.role === 'gridcell';
    await battle.changeSeats();
    await tick();
    if (onBoard) boards?.focusTarget();
  }

  $effect(() => {
    if (!battle.game.needsHandover || !animator.idle) return;
    if (sharedScreen) untrack(() => void changeSeats());
    else navigation.handOver(battle.view);
  });

  // Opened again, the game shows its ending with the hunt's score.
  $effect(() => {
    if (battle.huntIsOver) untrack(() => void navigation.openGame(game.view.id));
  });

  $effect(() => {
    if (battle.view.outcome) untrack(() => void stats.prepare());
  });

  $effect(playSurf);

  onDestroy(() => {
    if (battle.view.outcome) void celebrateLate(stats);
    battle.close();
  });
</script>

<svelte:window {onkeydown} {onkeydowncapture} onpointerdowncapture={skip} />

<Screen
  title={gameTitle(battle.view)}
  {tag}
  back={animator.outcome ? null : back}
  spokenSummary={() =>
    battle.resigning && !animator.outcome
      ? ''
      : sentences(battleSummaryText(shown), pointsText(shown), briefing)}
  {onescape}
>
  {#snippet tools()}
    {@render moreTools?.(shown)}
    <BattleToolbar {battle} {bridge} asText={() => boards?.asText() ?? ''} />
  {/snippet}
  <BattleLayout
    {rules}
    even={sharedScreen}
    ended={animator.outcome !== null}
    covered={animator.outcome !== null && card.covering}
  >
    {#snippet pair()}
      <Boards bind:this={boards} {battle} {marks} {cellNote} />
    {/snippet}
    {#if !animator.outcome}
      <div class="standing">
        {@render orders?.()}
        <Scoreboard
          {rules}
          points={(stock ?? battle.stockShown(otherSide(battle.view.side)))
            ? (side) => pointsOf(shown, side)
            : undefined}
          players={battle.view.players}
          shots={animator.shots}
          top={sharedScreen ? 0 : battle.view.side}
        />
        {@render remoteStatus?.({ ...shown, turn: animator.turn })}
      </div>
      <FireControls
        advising={battle.hint.showing}
        bind:this={fireControls}
        aiming={battle.aiming}
        notice={battle.notice}
        onretry={battle.game.stalled ? () => battle.continueGame() : undefined}
        {salvo}
        armed={stock && { rules, stock }}
      >
        <TurnPrompt {battle} {guidance} />
      </FireControls>
    {:else if ending}
      {@render ending(battle.view, card)}
    {:else}
      <Ending {stats} view={battle.view} outcome={animator.outcome} bind:covering={card.covering}>
        {@render remoteStatus?.(shown)}
        <ChallengeResult view={battle.view} />
      </Ending>
    {/if}
    {#snippet log()}<Log entries={animator.log} />{/snippet}
  </BattleLayout>
</Screen>

<style>
  .standing {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    align-content: start;
    padding-bottom: 0.15rem;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  /* A low window keeps no empty lines for advice, where a friend's status or a mission's orders need them. */
  @media (height < 560px) {
    .standing:has(> :global(:nth-child(2))) + :global(*) {
      --advice-height: 0;
    }
  }
</style>
