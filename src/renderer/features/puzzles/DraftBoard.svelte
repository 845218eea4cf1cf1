<!-- @component The grid of a puzzle being entered: a box for each number, and given cells by press or by key. -->
<script lang="ts">
  import { cellLabel } from '../../../core/puzzles/labels';
  import { givenMarks } from '../../../core/puzzles/marks';
  import { cellsOfLine, type Given, type Line } from '../../../core/puzzles/puzzle';
  import { formatGrid } from '../../../core/puzzles/text';
  import type { Cell } from '../../../core/rules/grid';
  import { screenKey } from '../../app/keys';
  import { announce } from '../../ui/announcer';
  import { pieceName } from '../puzzle/puzzle-text';
  import PuzzleBoard from '../puzzle/PuzzleBoard.svelte';
  import { withGiven } from './draft';
  import { entry } from './entry.svelte';
  import NumberBox from './NumberBox.svelte';
  import { PALETTE } from './Palette.svelte';

  interface Props {
    wrong?: Line;
    /** The ids of the sentences that say what is wrong with that line, and how to type. */
    problem: string;
    help: string;
  }

  const { wrong, problem, help }: Props = $props();
  const { puzzle } = $derived(entry);
  let cursor = $state<Cell | null>(null);

  /** Each piece by its digit, and by its symbol in a puzzle's text. */
  const KEYS = new Map<string | undefined, Given | null>([
    ['Delete', null],
    ['Backspace', null],
    ...PALETTE.flatMap((piece, digit) =>
      [String(digit), formatGrid(1, [piece])].map((key) => [key, piece] as const),
    ),
  ]);

  function give(cell: Cell, given: Given | null): void {
    entry.draft = withGiven(entry.draft, cell, given);
    announce(`${cellLabel(puzzle, cell)} ${pieceName(given)}`);
  }

  function onpress(cell: Cell, secondary: boolean): void {
    give(cell, secondary || puzzle.givens[cell] === entry.piece ? null : entry.piece);
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = screenKey(event)?.normalize('NFKC');
    // Some layouts have a symbol on a digit's key without Shift, and it is not that digit.
    const given = KEYS.get(key && KEYS.has(event.key) ? event.key : key);
    if (given === undefined || cursor === null || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    give(cursor, given);
  }
</script>

<div role="presentation" {onkeydown}>
  <PuzzleBoard
    {puzzle}
    marks={givenMarks(puzzle)}
    highlight={wrong && cellsOfLine(puzzle, wrong)}
    bind:cursor
    {onpress}
  >
    {#snippet number({ axis, index })}
      {const isWrong = $derived(wrong?.axis === axis && wrong.index === index)}
      <NumberBox line={{ axis, index }} problem={isWrong ? problem : undefined} {help} />
    {/snippet}
  </PuzzleBoard>
</div>
