<!-- @component Two solutions of an entered puzzle, with the cells where they differ marked and named. -->
<script lang="ts">
  import { cellLabel } from '../../../core/puzzles/labels';
  import { heightOf, widthOf, type Puzzle, type Solution } from '../../../core/puzzles/puzzle';
  import type { Cell } from '../../../core/rules/grid';
  import { list } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import LabelledFrame from '../../board/LabelledFrame.svelte';
  import { focused } from '../../ui/focus';
  import PuzzleSea from '../puzzle/PuzzleSea.svelte';

  interface Props {
    puzzle: Puzzle;
    first: Solution;
    second: Solution;
    onclose: () => void;
  }

  const { puzzle, first, second, onclose }: Props = $props();

  const [width, height] = $derived([widthOf(puzzle), heightOf(puzzle)]);
  const differing = $derived(
    [...first.keys()].filter((cell) => (first[cell] === 'water') !== (second[cell] === 'water')),
  );

  const named = (cells: readonly Cell[]): string =>
    list(cells.map((cell) => cellLabel(puzzle, cell)));
</script>

<div class="several">
  <div class="verdict">
    <div>
      <h2 tabindex="-1" {@attach focused}>{translate('puzzles.several')}</h2>
      <p class="soft">{translate('puzzles.several-advice')}</p>
    </div>
    <button class="primary" onclick={onclose}>{translate('puzzles.mend')}</button>
  </div>
  {#each [first, second] as solution, index (index)}
    {const own = $derived(differing.filter((cell) => solution[cell] !== 'water'))}
    <figure>
      <div class="room">
        <div class="board" style:--shape={width / height}>
          <LabelledFrame rules={{ size: width, letters: 'rows' }} rows={height}>
            <PuzzleSea
              {puzzle}
              marks={solution.map((piece) => (piece === 'water' ? 'water' : 'ship'))}
              highlight={differing}
            />
          </LabelledFrame>
        </div>
      </div>
      <figcaption>
        {translate('puzzles.only-here', { number: index + 1, cells: named(own) })}
      </figcaption>
    </figure>
  {/each}
</div>

<style>
  .several {
    display: grid;
    grid-template: auto minmax(11rem, 1fr) auto / repeat(2, minmax(0, 1fr));
    gap: var(--space-2) var(--space-5);
    max-width: 68rem;
    min-height: 100%;
    margin-inline: auto;
    padding: min(var(--space-5), 2vh) var(--space-4);
  }

  .verdict {
    display: flex;
    grid-column: 1 / -1;
    gap: var(--space-4);
    align-items: center;
    justify-content: space-between;
  }

  h2 {
    font-size: clamp(1.1rem, 3.2vh, 1.6rem);
  }

  figure {
    display: grid;
    grid-row: span 2;
    grid-template-rows: subgrid;
    text-align: center;
  }

  .room {
    container-type: size;
    display: grid;
    place-content: center;
  }

  .board {
    /* What LabelledFrame takes. */
    --frame: 1.9rem;

    width: min(100cqw, (100cqh - var(--frame)) * var(--shape) + var(--frame));
  }
</style>
