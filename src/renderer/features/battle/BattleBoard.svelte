<!-- @component One side of the battle: a titled board under fire, and its fleet list. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { firedBy, type Side } from '../../../core/game/sides';
  import type { Cell } from '../../../core/rules/grid';
  import { say } from '../../../locales/say';
  import { showsLetters } from '../../app/settings.svelte';
  import Board from '../../board/Board.svelte';
  import FleetList from '../../board/FleetList.svelte';
  import type { HeatMap } from '../../board/odds/heat';
  import Heat from '../../board/odds/Heat.svelte';
  import Reticle from '../../board/Reticle.svelte';
  import Sea from '../../board/Sea.svelte';
  import Spot from '../../board/Spot.svelte';
  import Effect from './Effect.svelte';
  import type { ShotAnimator } from './shot-animator.svelte';

  interface Props extends Omit<ComponentProps<typeof Board>, 'children' | 'active'> {
    animator: ShotAnimator;
    /** The side that fires at this board, and where its shells come from. */
    shooter: Side;
    from: 'left' | 'right';
    /** Shown while it is the shooter's turn. */
    turnLabel: string;
    aimed: readonly Cell[];
    heat?: HeatMap | null;
  }

  let {
    animator,
    shooter,
    from,
    turnLabel,
    aimed,
    heat = null,
    cursor = $bindable(null),
    ...board
  }: Props = $props();

  const rules = $derived(board.picture.rules);
  const shots = $derived(firedBy(animator.shots, shooter));
  const latest = $derived(shots.filter(({ move }) => move === shots.at(-1)?.move));
  const active = $derived(animator.turn === shooter && !animator.revealing);
  const effects = $derived(animator.effects.filter(({ by }) => by === shooter));
  const sinking = $derived(
    effects.flatMap((effect) => (effect.kind === 'sinking' ? effect.ship.cells : [])),
  );
  let grid = $state<{ focus(): void }>();

  export function focus(): void {
    grid?.focus();
  }
</script>

<section>
  <header>
    <h2>{board.label}</h2>
    {#if active}<p class={['eyebrow', { yours: board.onselect }]}>{turnLabel}</p>{/if}
  </header>
  <Board bind:this={grid} bind:cursor active={active && board.onselect !== undefined} {...board}>
    <Sea
      picture={board.picture}
      letters={showsLetters(rules)}
      surfacing={animator.revealing}
      {sinking}
    >
      {#if heat}<Heat map={heat} size={rules.size} />{/if}
      {#each latest as { cell } (cell)}
        <Spot size={rules.size} {cell}><Reticle kind="latest" /></Spot>
      {/each}
      <div class="moving">
        {#each aimed as cell, index (index)}
          <Spot size={rules.size} {cell} glide={from === 'left' ? '--quick' : undefined}>
            <Reticle kind="aim" />
          </Spot>
        {/each}
        {#each effects as effect (effect)}
          <Effect {effect} size={rules.size} {from} onend={() => animator.endEffect(effect)} />
        {/each}
      </div>
    </Sea>
  </Board>
  <footer>
    <FleetList {rules} {shots} label={say('fleet-list.label', { board: board.label })} />
  </footer>
</section>

<style>
  /* Painted last: whatever lay over an animation would take a layer as large as the board. */
  .moving {
    --height: 1;

    display: contents;
  }

  header,
  footer {
    margin-left: 1.4rem;
  }

  header {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    height: 1.7rem;
  }

  h2 {
    white-space: nowrap;
  }

  p {
    padding: 0.1rem var(--space-3);
    overflow: hidden;
    border: 1px solid var(--bad);
    border-radius: 1rem;
    color: var(--bad);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .yours {
    border-color: var(--brass);
    background: var(--brass-face);
    color: var(--on-brass);
  }

  footer {
    height: 3.1rem;
    padding-top: var(--space-2);
  }
</style>
