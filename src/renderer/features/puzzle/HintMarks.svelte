<!-- @component What a page of a hint draws over the sea. Ghosts are hollow and brass, unlike any mark. -->
<script lang="ts">
  import {
    cellsOfLine,
    heightOf,
    widthOf,
    type Place,
    type Puzzle,
  } from '../../../core/puzzles/puzzle';
  import { fillPath, outlinePath } from '../../board/outline';
  import type { HintPage } from './hint-pages';
  import { boxOf, onCells, SHAPES } from './shapes';

  const { puzzle, page }: { puzzle: Puzzle; page: HintPage } = $props();

  const CROSS = 'm-.24-.24l.48 .48m0-.48l-.48 .48';
  const SMALL_CROSS = 'm-.08-.08l.16 .16m0-.16l-.16 .16';
  const width = $derived(widthOf(puzzle));

  /** Places that overlap are drawn one inside another. */
  function insetsOf(places: readonly Place[]): number[] {
    const depths: number[] = [];
    for (const place of places) {
      const taken = depths.filter((_, other) => places[other]?.some((it) => place.includes(it)));
      depths.push([0, 1, 2, 3].find((depth) => !taken.includes(depth)) ?? 0);
    }
    return depths.map((depth) => 0.1 + depth * 0.09);
  }

  const outlined = $derived([...page.places, ...page.ruledOut]);
  const insets = $derived(insetsOf(outlined));
</script>

<svg viewBox="0 0 {width} {heightOf(puzzle)}" aria-hidden="true">
  {#if page.line}<path class="line" d={outlinePath(width, cellsOfLine(puzzle, page.line))} />{/if}
  {#each ['water', 'ship'] as const as mark (mark)}
    {#each page.ghosts[mark] as cell (cell)}
      <g class={['ghost', mark, { fresh: page.fresh[mark].includes(cell) }]}>
        <path class="wash" d={fillPath(width, [cell])} />
        <path class="shape" d={onCells(width, [cell], SHAPES[mark])} />
      </g>
    {/each}
  {/each}
  {#each outlined as place, index (index)}
    {const inset = $derived(insets[index] ?? 0)}
    {const box = $derived(boxOf(width, place, inset))}
    {const out = $derived(index >= page.places.length)}
    <g class={out ? 'ruled-out' : 'place'}>
      <rect {...box} rx={0.5 - inset} />
      {#if out}<path d="M{box.x + box.width / 2} {box.y + box.height / 2}{SMALL_CROSS}" />{/if}
    </g>
  {/each}
  <path class="halo" d={onCells(width, page.wrong, CROSS)} />
  <path class="wrong" d={outlinePath(width, page.wrong) + onCells(width, page.wrong, CROSS)} />
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    overflow: visible;
    fill: none;
    stroke-width: 0.06;
    stroke-linecap: round;
    pointer-events: none;
  }

  .line,
  .shape {
    stroke: var(--brass);
  }

  .ship .shape {
    fill: var(--brass-face);
    fill-opacity: 0.3;
    stroke-dasharray: 0.09 0.11;
  }

  .fresh {
    stroke-width: 0.08;
    animation: appear var(--phase-glide);

    .wash {
      fill: var(--brass-face);
      opacity: 0.3;
    }
  }

  .place {
    fill: var(--good);
    fill-opacity: 0.1;
    stroke: var(--good);
  }

  .ruled-out {
    stroke: var(--bad);

    /* Fine, since many may overlap. */
    rect {
      fill: var(--bad);
      fill-opacity: 0.06;
      stroke-width: 0.025;
    }
  }

  .halo {
    stroke: var(--panel);
    stroke-width: 0.22;
  }

  .wrong {
    stroke: var(--bad);
    stroke-width: 0.1;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @media (forced-colors: active) {
    svg {
      --brass: Highlight;
      --brass-face: Highlight;
      --good: CanvasText;
      --bad: CanvasText;
      --panel: Canvas;
    }
  }
</style>
