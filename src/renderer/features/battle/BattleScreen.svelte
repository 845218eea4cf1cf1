<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { commandFor } from '../../../contract/commands';
  import type { SeatedGame } from '../../../contract/play';
  import { firedBy, otherSide } from '../../../core/game/sides';
  import type { Cell } from '../../../core/rules/grid';
  import { say } from '../../../locales/say';
  import { api } from '../../app/api';
  import { clock } from '../../app/clock';
  import { screenKey, startsCoordinate } from '../../app/keys';
  import { gameTitle, isTwoPlayer, playerName } from '../../app/names';
  import { navigation } from '../../app/navigation.svelte';
  import { random } from '../../app/random';
  import Screen from '../../app/Screen.svelte';
  import { playSound } from '../../app/sound';
  import { boardTitle } from '../../board/labels';
  import { withChances } from '../../board/odds/heat';
  import { enemyPicture, ownPicture, revealedPicture, withMarked } from '../../board/picture';
  import { boardsAsText } from '../../board/text';
  import Banner from './Banner.svelte';
  import { Battle } from './battle.svelte';
  import BattleBoard from './BattleBoard.svelte';
  import { beatLength } from './beat-length';
  import Ending from './Ending.svelte';
  import FireControls from './FireControls.svelte';
  import Log from './Log.svelte';
  import Tools from './Tools.svelte';

  const { game }: { game: SeatedGame } = $props();
  const battle = new Battle(
    untrack(() => game),
    {
      bridge: api,
      clock,
      beatLength,
      playSound,
      random,
      reopen: () => void navigation.openGame(game.view.id),
    },
  );
  const { animator } = battle;
  const { rules, players, side, layout } = battle.view;
  const enemy = otherSide(side);
  const titles = $derived({ enemy: boardTitle(rules, 'enemy'), own: boardTitle(rules, 'own') });
  const yourTurn = $derived(
    isTwoPlayer(battle.view)
      ? say('battle.named-turn', { name: playerName(players[side]) })
      : say('battle.your-turn'),
  );

  let cursor = $state<Cell | null>(null);
  let targetBoard = $state<{ focus(): void }>();
  let fireControls = $state<{ focus(): void }>();

  const fired = $derived(firedBy(animator.shots, side));
  const revealed = $derived(animator.revealing ? battle.view.revealed : null);
  const theirs = $derived(
    revealed ? revealedPicture(rules, revealed, fired) : enemyPicture(rules, fired, battle.pencil),
  );
  const ours = $derived(ownPicture(rules, layout, firedBy(animator.shots, enemy)));

  function onkeydown(event: KeyboardEvent): void {
    const key = screenKey(event) ?? '';
    const inLog = event.target instanceof Element && event.target.role === 'log';
    if (commandFor('battle', key) === 'pencil' && cursor !== null) void battle.togglePencil(cursor);
    else if (key.startsWith('Arrow') && !inLog) targetBoard?.focus();
    else return startsCoordinate(key) ? fireControls?.focus() : undefined;
    event.preventDefault();
  }

  $effect(() => {
    if (battle.passed && animator.idle) navigation.handOver(battle.view);
  });

  onDestroy(() => battle.close());
</script>

<svelte:window
  {onkeydown}
  onkeydowncapture={() => animator.hurry()}
  onpointerdowncapture={() => animator.hurry()}
/>

<Screen
  title={gameTitle(battle.view)}
  tag={battle.view.assisted ? say('battle.assisted') : undefined}
  back={animator.outcome ? null : undefined}
>
  {#snippet tools()}
    <Tools {battle} asText={() => boardsAsText([titles.enemy, theirs], [titles.own, ours])} />
  {/snippet}
  <div class="battle">
    <BattleBoard
      bind:this={targetBoard}
      bind:cursor
      {animator}
      label={titles.enemy}
      picture={withMarked(withChances(theirs, battle.hint), battle.marked)}
      heat={battle.hint}
      shooter={side}
      from="right"
      turnLabel={yourTurn}
      aimed={battle.aimed}
      onselect={(cell, repeat) => repeat || battle.select(cell)}
      onsecondary={(cell) => battle.togglePencil(cell)}
    />
    <BattleBoard
      {animator}
      label={titles.own}
      picture={ours}
      shooter={enemy}
      from="left"
      turnLabel={say('battle.enemy-turn')}
      aimed={animator.enemyAim === null ? [] : [animator.enemyAim]}
    />
    <div class="console panel">
      {#if animator.outcome}
        <Ending view={battle.view} outcome={animator.outcome} />
      {:else}
        <FireControls bind:this={fireControls} {battle} />
      {/if}
      <Log entries={animator.log} />
    </div>
  </div>
  {#if animator.outcome && !game.view.outcome}<Banner won={animator.outcome.winner === side} />{/if}
</Screen>

<style>
  .battle {
    display: grid;
    grid-template-columns: repeat(2, min(50vw - 2rem, 100vh - 15.4rem));
    gap: var(--space-2) var(--space-5);
    place-content: center;
    min-height: 100%;
    padding-right: 1.4rem;
  }

  .console {
    display: grid;
    grid-column: 1 / -1;
    grid-template: 4.9rem / minmax(0, 1fr) 30%;
    gap: var(--space-4);
    margin-left: 1.4rem;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  }

  /* A low window has width to spare, so the console stands beside the boards. */
  @media (height < 700px) and (aspect-ratio >= 7/4) {
    .battle {
      grid-template-columns: repeat(2, min(50vw - 9.75rem, 100vh - 8.4rem)) minmax(0, 22rem);
      column-gap: var(--space-2);
      padding: 0 var(--space-3) 0 var(--space-1);
    }

    .console {
      grid-column: 3;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      gap: var(--space-2);
      margin: var(--space-2) 0 var(--space-2) var(--space-1);
      padding: var(--space-3);
      contain: size;
    }
  }

  /* Zoomed in, the boards stack, and the console stays in sight beside them. */
  @media (width < 760px), (height < 360px) {
    .battle {
      grid-template-columns: min(100vw - 17rem, 100vh - 5.4rem) minmax(0, 22rem);
      column-gap: var(--space-2);
      padding: 0 var(--space-2);
    }

    .console {
      position: sticky;
      top: var(--space-2);
      grid-area: 1 / 2 / span 2;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      gap: var(--space-2);
      height: min(100vh - 4rem, 24rem);
      margin: var(--space-2) 0 0;
      padding: var(--space-2);
    }
  }
</style>
