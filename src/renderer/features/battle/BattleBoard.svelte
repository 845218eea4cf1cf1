<!-- @component One side of the battle: a titled board under fire, the latest result, and its fleet list. A layout places its parts. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { firedBy, otherSide, type Seat, type Side } from '../../../core/game/sides';
  import type { Cell } from '../../../core/rules/grid';
  import { translate } from '../../../locales/translate';
  import { showsLetters } from '../../app/preferences';
  import Emblem from '../../art/Emblem.svelte';
  import Board from '../../board/Board.svelte';
  import Fires from '../../board/Fires.svelte';
  import FleetList from '../../board/FleetList.svelte';
  import type { HeatMap } from '../../board/heat-map';
  import HeatOverlay from '../../board/HeatOverlay.svelte';
  import HintMark from '../../board/HintMark.svelte';
  import Reticle from '../../board/Reticle.svelte';
  import SalvoMark from '../../board/SalvoMark.svelte';
  import Sea from '../../board/Sea.svelte';
  import CellOverlay from '../../board/CellOverlay.svelte';
  import Effect from './Effect.svelte';
  import LatestResult from './LatestResult.svelte';
  import MoveMarks from './MoveMarks.svelte';
  import type { ShotAnimator } from './shot-animator.svelte';

  interface Props extends Omit<ComponentProps<typeof Board>, 'children' | 'active'> {
    animator: ShotAnimator;
    /** The side that fires at this board, and where its shells come from. */
    shooter: Side;
    from: 'left' | 'right';
    owner: Seat;
    /** A word or two beside the title. */
    note?: string;
    /** Set while it is the shooter's turn. */
    turnLabel: string | null;
    /** Ships that appear now rise out of the water. */
    surfacing: boolean;
    aimed: readonly Cell[];
    /** The cells chosen for a salvo, in order. */
    marked: readonly Cell[];
    /** The cells that a hint advises. */
    advised: readonly Cell[];
    heat?: HeatMap | null;
    /** What the owner has to spend on weapons. */
    points?: number;
    /** Drawn on the sea, under whatever moves. */
    overlay?: Snippet;
  }

  let {
    animator,
    shooter,
    from,
    owner,
    note,
    turnLabel,
    surfacing,
    aimed,
    marked,
    advised,
    heat = null,
    points,
    overlay,
    cursor = $bindable(null),
    ...board
  }: Props = $props();

  const rules = $derived(board.picture.rules);
  const shots = $derived(firedBy(animator.shots, shooter));
  const latest = $derived(animator.latestMove(shooter));
  const effects = $derived(animator.effects.filter(({ by }) => by === shooter));
  const sinking = $derived(
    effects.flatMap((effect) => (effect.kind === 'sinking' ? effect.ship.cells : [])),
  );
  let grid = $state<{ focus(): void }>();

  export function focus(): void {
    grid?.focus();
  }
</script>

<section class={{ home: from === 'left' }}>
  <header>
    <Emblem seat={owner} side={otherSide(shooter)} />
    <div class="title">
      <h2>{board.label}</h2>
      <span class="soft">{note}</span>
      {#if turnLabel}<p class={{ yours: board.onselect }}>{turnLabel}</p>{/if}
    </div>
  </header>
  <div class="waters">
    <div class="board">
      <Board bind:this={grid} bind:cursor active={Boolean(turnLabel && board.onselect)} {...board}>
        <Sea picture={board.picture} letters={showsLetters(rules)} {surfacing} {sinking}>
          {#if heat}<HeatOverlay map={heat} size={rules.size} />{/if}
          {#each advised as cell (cell)}
            <CellOverlay size={rules.size} {cell}><HintMark /></CellOverlay>
          {/each}
          {#if latest}<MoveMarks size={rules.size} move={latest} />{/if}
          {#each marked as cell, index (cell)}
            <CellOverlay size={rules.size} {cell}><SalvoMark order={index + 1} /></CellOverlay>
          {/each}
          {@render overlay?.()}
          <div class="moving">
            <Fires picture={board.picture} />
            {#each aimed.filter((cell) => !marked.includes(cell)) as cell, index (index)}
              <CellOverlay size={rules.size} {cell} glide={board.onselect ? undefined : '--quick'}>
                <Reticle kind="aim" />
              </CellOverlay>
            {/each}
            {#each effects as effect (effect)}
              <Effect {effect} size={rules.size} {from} onend={() => animator.endEffect(effect)} />
            {/each}
          </div>
        </Sea>
      </Board>
    </div>
    <div class="result">
      <LatestResult {rules} ticker={animator.reportOf(shooter)} move={latest?.shots ?? []} />
    </div>
  </div>
  <footer>
    <FleetList
      {rules}
      {shots}
      {points}
      label={translate('fleet-list.label', { board: board.label })}
    />
  </footer>
</section>

<style>
  /* Painted last: whatever lay over an animation would take a layer as large as the board. */
  .moving {
    --height: 1;

    display: contents;
  }

  .home {
    --water: var(--home-water);
    --water-deep: var(--home-water-deep);
  }

  /* In line with the sea, and not with its labels. */
  header,
  footer {
    margin-left: var(--indent, 1.4rem);
  }

  header {
    --emblem: calc(var(--title-height) - 0.3rem);

    container-type: inline-size;
    display: flex;
    grid-area: title;
    gap: var(--space-2);
    align-items: center;
    height: var(--title-height);
    font-size: calc(0.3rem + var(--title-height) * 0.2);
    white-space: nowrap;

    > :global(svg) {
      flex: none;
    }
  }

  .title {
    display: flex;
    flex: auto;
    flex-wrap: wrap;
    gap: calc((var(--title-height) - 2.5rem) * 0.3) var(--space-1);
    align-items: center;
    min-width: 0;

    > * {
      min-width: 0;
      overflow-x: clip;
      text-overflow: ellipsis;
    }
  }

  h2 {
    width: 100%;
    font-size: 1.3em;
    line-height: 1.25;
  }

  @container (width >= 29rem) {
    .title {
      flex-wrap: nowrap;
      column-gap: var(--space-2);
    }

    h2 {
      width: auto;
    }
  }

  /* A long name gives way before the turn. */
  span {
    flex: 1 1 0;
    height: 1lh;
    line-height: 1.4;
  }

  p {
    max-width: calc(100% - var(--space-2));
    margin-left: auto;
    padding: 0 0.6em;
    border-radius: 1rem;
    outline: 1px solid var(--bad);
    outline-offset: -1px;
    color: var(--bad);
    font-size: max(0.8rem, 0.88em);
    font-weight: 600;
    line-height: 1.4;
  }

  .yours {
    outline-color: var(--brass);
    background: var(--brass-face);
    color: var(--on-brass);
  }

  .waters {
    grid-area: sea;
    align-self: center;
  }

  .board {
    width: var(--board-width, auto);
    margin-inline: auto;
  }

  .result {
    container-type: inline-size;
    height: var(--report-height);
    margin-left: var(--result-indent, var(--indent, 1.4rem));
    padding-top: var(--space-1);
  }

  footer {
    --fleet-height: 100%;

    grid-area: fleet;
    min-height: 0;
    padding-block: var(--space-1);
  }
</style>
