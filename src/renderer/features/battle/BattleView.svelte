<!-- @component What a battle is on any screen: boards, firing controls, score, log and keys. -->
<script lang="ts">
  import { untrack, type Component, type Snippet } from 'svelte';
  import { commandFor } from '../../../contract/commands';
  import { pointsOf } from '../../../core/game/arsenal';
  import { MODES, atOneKeyboard } from '../../../core/game/mode';
  import { otherSide, type Outcome } from '../../../core/game/sides';
  import type { View } from '../../../core/game/view';
  import type { Cell } from '../../../core/rules/grid';
  import { firesSalvos } from '../../../core/rules/rules';
  import { list, sentences } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { gameTitle, playerName } from '../../app/display-names';
  import { getExit } from '../../app/exit';
  import { screenKey, startsCoordinate } from '../../app/keys';
  import { ownShips } from '../../app/own-ships.svelte';
  import Screen from '../../app/Screen.svelte';
  import { playSurf } from '../../app/sound';
  import { announce } from '../../ui/announcer';
  import type { Battle } from './battle.svelte';
  import Boards from './Boards.svelte';
  import FireControls from './FireControls.svelte';
  import type { LayoutProps } from './layout';
  import Log from './log/Log.svelte';
  import { fleetsText, lastRoundText, battleSummaryText } from './log/narration';
  import { pointsText } from './points-text';
  import Scoreboard from './Scoreboard.svelte';
  import TurnPrompt from './TurnPrompt.svelte';

  interface Props {
    battle: Battle;
    Layout: Component<LayoutProps>;
    /** The ending, once there is one, lies over the boards. */
    covered: boolean;
    /** No shot can be taken for now, so none is asked for. */
    paused?: boolean;
    /** These three are given the view as far as it has been animated. */
    tools: Snippet<[View]>;
    status?: Snippet<[View]>;
    ending: Snippet<[View, Outcome]>;
    /** The rest are for a mission. This is the way out, in place of the menu. */
    back?: { label: string; go: () => void };
    /** Shown above the score, and spoken with each summary. */
    orders?: Snippet;
    briefing?: string;
    /** Advice in place of the usual prompt, what it draws on the enemy's sea, and what it says of a cell. */
    guidance?: Snippet;
    marks?: Snippet;
    cellNote?: (cell: Cell) => string | null;
  }

  const {
    battle,
    Layout,
    covered,
    paused = false,
    tools: ownTools,
    status,
    ending,
    back,
    orders,
    briefing,
    guidance,
    marks,
    cellNote,
  }: Props = $props();
  const { animator, view: opened } = untrack(() => battle);
  const { rules, players, mode } = opened;
  const { sharedScreen } = MODES[mode];
  const salvo = firesSalvos(rules);
  const { toMenu } = getExit();

  let boards = $state<ReturnType<typeof Boards>>();
  let fireControls = $state<{ focus(): void }>();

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
    if (unconfirmed === null && choice.weapon === 'shot') (back?.go ?? toMenu)?.();
    else battle.aiming.clear();
  }

  export const focusTarget = (): void => boards?.focusTarget();

  export const asText = (): string => boards?.asText() ?? '';

  $effect(playSurf);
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
  {#snippet tools()}{@render ownTools(shown)}{/snippet}
  <Layout
    {rules}
    even={sharedScreen}
    ended={animator.outcome !== null}
    covered={animator.outcome !== null && covered}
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
        {@render status?.({ ...shown, turn: animator.turn })}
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
        {#if !paused}<TurnPrompt {battle} {guidance} />{/if}
      </FireControls>
    {:else}
      {@render ending(shown, animator.outcome)}
    {/if}
    {#snippet log()}<Log entries={animator.log} />{/snippet}
  </Layout>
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
