<!-- @component A size's emblem: its fleet on its grid, larger for each size. It fills a size container. -->
<script lang="ts">
  import { PUZZLE_FLEETS, type Puzzle, type PuzzleSize } from '../../../core/puzzles/puzzle';
  import PuzzleSea from '../puzzle/PuzzleSea.svelte';

  const { size }: { size: PuzzleSize } = $props();

  const FLEETS: Record<PuzzleSize, string> = {
    6: 'xxx..x ...... x...xx x.x... ...... ...x..',
    8: 'xxxx.x.x .......x x.xxx... x.....x. x.x.x.x. ....x... .x...... ...x....',
    10: `.xxxx...x. ........x. x..x....x. x....xx... .......... ..x....... ..x..x.... ..x.......
      .....xx..x x.........`,
    12: `.xxxxx..x..x ........x... x..xx...x.x. x.....x...x. x.x......... x....xxxx..x ...........x
      ......x....x .x....x.x... ............ ...xxx....xx ............`,
  };

  const cells = $derived(FLEETS[size].match(/\S/g) ?? []);
  const unnumbered = $derived(Array<null>(size).fill(null));
  const puzzle: Puzzle = $derived({
    fleet: PUZZLE_FLEETS[size],
    rows: unnumbered,
    columns: unnumbered,
    givens: cells.map(() => null),
  });
</script>

<div style:--size={size}>
  <PuzzleSea {puzzle} marks={cells.map((cell) => (cell === 'x' ? 'ship' : 'water'))} />
</div>

<style>
  div {
    position: absolute;
    top: 50%;
    left: 50%;
    width: calc(min(100cqw, 100cqh) * (0.4 + var(--size) * 0.043));
    outline: 1px solid var(--ink-soft);
    box-shadow: 0 0.2rem 0.8rem var(--shadow);
    translate: -50% -50%;
  }
</style>
