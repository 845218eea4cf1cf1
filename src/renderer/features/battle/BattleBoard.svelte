<!-- @component One side of the battle: a titled board under fire, the latest result, and its fleet list. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { latestMove } from '../../../core/game/score';
  import { firedBy, otherSide, type Seat, type Side } from '../../../core/game/sides';
  import type { Cell } from '../../../core/rules/grid';
  import { translate } from '../../../locales/translate';
  import { showsLetters } from '../../app/settings.svelte';
  import Emblem from '../../art/Emblem.svelte';
  import Board from '../../board/Board.svelte';
  import FleetList from '../../board/FleetList.svelte';
  import type { HeatMap } from '../../board/heat-map';
  import HeatOverlay from '../../board/HeatOverlay.svelte';
  import Reticle from '../../board/Reticle.svelte';
  import Sea from '../../board/Sea.svelte';
  import CellOverlay from '../../board/CellOverlay.svelte';
  import Effect from './Effect.svelte';
  import LatestResult from './LatestResult.svelte';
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
    heat?: HeatMap | null;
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
    heat = null,
    cursor = $bindable(null),
    ...board
  }: Props = $props();

  const rules = $derived(board.picture.rules);
  const shots = $derived(firedBy(animator.shots, shooter));
  const latest = $derived(latestMove(animator.shots, shooter));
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
      {#if note}<span class="soft">{note}</span>{/if}
    </div>
    {#if turnLabel}<p class={['eyebrow', { yours: board.onselect }]}>{turnLabel}</p>{/if}
  </header>
  <Board bind:this={grid} bind:cursor active={Boolean(turnLabel && board.onselect)} {...board}>
    <Sea picture={board.picture} letters={showsLetters(rules)} {surfacing} {sinking}>
      {#if heat}<HeatOverlay map={heat} size={rules.size} />{/if}
      {#each latest as { cell } (cell)}
        <CellOverlay size={rules.size} {cell}><Reticle kind="latest" /></CellOverlay>
      {/each}
      <div class="moving">
        {#each aimed as cell, index (index)}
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
  <footer>
    <LatestResult {rules} ticker={animator.reportOf(shooter)} move={latest} />
    <FleetList {rules} {shots} label={translate('fleet-list.label', { board: board.label })} />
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

  header,
  footer {
    margin-left: 1.4rem;
  }

  header {
    container-type: inline-size;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    height: var(--title-height);
    white-space: nowrap;

    --emblem: calc(var(--title-height) - 0.2rem);

    > :global(svg) {
      flex: none;
    }
  }

  .title {
    display: flex;
    flex: auto;
    column-gap: var(--space-2);
    align-items: center;
    min-width: 0;
  }

  h2 {
    min-width: 0;
    overflow-x: clip;
    text-overflow: ellipsis;
  }

  /* A long name gives way before the title or the turn. */
  span {
    flex: 1 1 0;
    min-width: 0;
    overflow-x: clip;
    text-overflow: ellipsis;
  }

  p {
    flex-shrink: 20;
    min-width: 6rem;
    margin-left: auto;
    padding: 0.1rem var(--space-2);
    overflow: hidden;
    border: 1px solid var(--bad);
    border-radius: 1rem;
    color: var(--bad);
    letter-spacing: 0.06em;
    text-align: center;
    text-overflow: ellipsis;
  }

  .yours {
    border-color: var(--brass);
    background: var(--brass-face);
    color: var(--on-brass);
  }

  /* A narrow board's title, name and turn share one line, in any language. */
  @media (width < 1100px), (height < 560px) {
    header {
      gap: 0.3rem;
    }

    h2 {
      font-size: 0.95rem;
    }

    p {
      min-width: 4.5rem;
      letter-spacing: 0;
      text-transform: none;
    }
  }

  /* The narrowest put the name under the title. */
  @container (width < 26rem) {
    .title {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
    }

    h2,
    span {
      line-height: 1;
    }

    span {
      font-size: 0.75rem;
    }
  }

  /* The turn takes two lines, so that the title keeps its one. */
  @container (width < 18rem) {
    .title {
      flex: 1 0 auto;
      max-width: calc(100% - 6.5rem);
    }

    p {
      padding: 0.15rem 0.3rem;
      font-size: 0.7rem;
      line-height: 1;
      white-space: normal;
    }
  }

  footer {
    container-type: inline-size;
    display: grid;
    grid-template: auto 2.55rem / minmax(0, 1fr);
    gap: var(--space-1);
    padding-top: var(--space-1);
  }
</style>
