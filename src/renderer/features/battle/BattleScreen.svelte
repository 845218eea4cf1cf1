<!-- @component A battle in the window, with its tools, handovers, hunts and ending. -->
<script lang="ts">
  import { onDestroy, tick, untrack, type ComponentProps, type Snippet } from 'svelte';
  import type { Bridge } from '../../../contract/operations';
  import type { SeatedGame } from '../../../contract/play';
  import { challengeScoreOf } from '../../../core/challenges/score';
  import { MODES } from '../../../core/game/mode';
  import type { View } from '../../../core/game/view';
  import { navigation } from '../../app/navigation.svelte';
  import ChallengeResult from '../challenges/ChallengeResult.svelte';
  import BattleLayout from './BattleLayout.svelte';
  import BattleToolbar from './BattleToolbar.svelte';
  import BattleView from './BattleView.svelte';
  import { expectOccasions } from './ending/celebrations';
  import Ending from './ending/Ending.svelte';
  import { EndingStats, type EndingBridge } from './ending/ending-stats.svelte';
  import { celebrateLate } from './ending/late-occasions';
  import type { BattleBridge } from './game-sync.svelte';
  import { liveBattle } from './live-battle';

  type ForMissions = 'back' | 'orders' | 'briefing' | 'guidance' | 'marks' | 'cellNote';

  interface Props extends Pick<ComponentProps<typeof BattleView>, ForMissions> {
    game: SeatedGame;
    bridge: BattleBridge & EndingBridge & Pick<Bridge, 'on'>;
    /** For a game on two screens. Each snippet is given the view as far as it has been animated. */
    moreTools?: Snippet<[View]>;
    remoteStatus?: Snippet<[View]>;
    /** In place of the usual one. */
    ending?: Snippet<[View, { covering: boolean }]>;
  }

  const { game, bridge, moreTools, remoteStatus, ending: ownEnding, ...mission }: Props = $props();
  const reopen = (): void => void navigation.openGame(game.view.id);
  export const battle = untrack(() => liveBattle(game, bridge, reopen));
  const { sharedScreen } = MODES[battle.view.mode];

  let screen = $state<ReturnType<typeof BattleView>>();
  /** The ending's card is over the boards, once there is one, unless the player asked to see the fleet. */
  const card = $state({
    covering: battle.view.hunt?.open !== false || challengeScoreOf(battle.view) !== null,
  });

  const stats = untrack(() => new EndingStats(battle.view, bridge));
  expectOccasions(battle.view);

  async function changeSeats(): Promise<void> {
    const onBoard = document.activeElement?.role === 'gridcell';
    await battle.changeSeats();
    await tick();
    if (onBoard) screen?.focusTarget();
  }

  $effect(() => {
    if (!battle.game.needsHandover || !battle.animator.idle) return;
    if (sharedScreen) untrack(() => void changeSeats());
    else navigation.handOver(battle.view);
  });

  // Opened again, the game shows its ending with the hunt's score.
  $effect(() => {
    if (battle.huntIsOver) untrack(reopen);
  });

  $effect(() => {
    if (battle.view.outcome) untrack(() => void stats.prepare());
  });

  onDestroy(() => {
    if (battle.view.outcome) void celebrateLate(stats);
  });
</script>

<BattleView
  bind:this={screen}
  {battle}
  Layout={BattleLayout}
  covered={card.covering}
  status={remoteStatus}
  {...mission}
>
  {#snippet tools(shown)}
    {@render moreTools?.(shown)}
    <BattleToolbar {battle} {bridge} asText={() => screen?.asText() ?? ''} />
  {/snippet}
  {#snippet ending(shown, outcome)}
    {#if ownEnding}
      {@render ownEnding(battle.view, card)}
    {:else}
      <Ending {stats} view={battle.view} {outcome} bind:covering={card.covering}>
        {@render remoteStatus?.(shown)}
        <ChallengeResult view={battle.view} />
      </Ending>
    {/if}
  {/snippet}
</BattleView>
