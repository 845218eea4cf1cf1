<!-- @component The board that `shooter` fires at, with its odds when the shot under review is its own. -->
<script lang="ts">
  import { firedBy, otherSide, type Side } from '../../../core/game/sides';
  import { say } from '../../../locales/say';
  import { isTwoPlayer } from '../../app/names';
  import { showsLetters } from '../../app/settings.svelte';
  import Board from '../../board/Board.svelte';
  import { boardTitle } from '../../board/labels';
  import { withChances } from '../../board/odds/heat';
  import Heat from '../../board/odds/Heat.svelte';
  import { enemyPicture, ownPicture, revealedPicture } from '../../board/picture';
  import Reticle from '../../board/Reticle.svelte';
  import Sea from '../../board/Sea.svelte';
  import Spot from '../../board/Spot.svelte';
  import type { Replay } from './replay.svelte';
  import { shooterOf, yourSide } from './shooters';

  const { replay, shooter }: { replay: Replay; shooter: Side } = $props();
  let board = $state<{ focus(): void }>();

  const { rules, side, layout, revealed } = $derived(replay.review.view);
  const label = $derived(
    yourSide(replay.review) === null
      ? say('board.named', { name: shooterOf(replay.review, otherSide(shooter)).name })
      : boardTitle(rules, shooter === side ? 'enemy' : 'own'),
  );
  const active = $derived(replay.shot?.by === shooter);
  const map = $derived(active && replay.retry !== 'choosing' ? replay.map : null);

  // Two people watch a review together, so there each fleet is somebody's enemy's.
  const ownInSight = $derived(rules.reveal || !isTwoPlayer(replay.review.view));

  // Ships stay hidden from the side that is aiming, and the enemy's until the end.
  const picture = $derived.by(() => {
    const shots = firedBy(replay.answered, shooter);
    if (shooter !== side && !active && ownInSight) return ownPicture(rules, layout, shots);
    if (revealed && !replay.shot) return revealedPicture(rules, revealed, shots);
    return withChances(enemyPicture(rules, shots), map);
  });

  const chosen = $derived.by(() => {
    if (!active || replay.retry === 'choosing') return undefined;
    return replay.retry?.cell ?? replay.shot?.cell;
  });
  const companions = $derived(active ? (replay.shot?.companions ?? []) : []);

  $effect(() => {
    if (active && replay.retry === 'choosing') board?.focus();
  });
</script>

<section class={{ active }}>
  <h2>{label}</h2>
  <Board
    bind:this={board}
    {label}
    {picture}
    {active}
    onselect={active && replay.retry ? (cell) => replay.choose(cell) : undefined}
  >
    <Sea {picture} letters={showsLetters(picture.rules)}>
      {#if map}<Heat {map} size={rules.size} />{/if}
      {#each companions as cell (cell)}
        <Spot size={rules.size} {cell}><Reticle kind="latest" /></Spot>
      {/each}
      {#if chosen !== undefined}
        <Spot size={rules.size} cell={chosen}><div class="chosen"></div></Spot>
      {/if}
    </Sea>
  </Board>
</section>

<style>
  h2 {
    margin-left: 1.4rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* Stacked, only one board is in sight: let it be the one under fire. */
  @media (width < 760px), (height < 360px) {
    .active {
      order: -1;
    }
  }

  .chosen {
    margin: -0.12rem;
    border: 0.22rem solid var(--brass-face);
    outline: 1px solid var(--on-brass);
  }
</style>
