<!-- @component A grade's emblem: a sea that is rougher for each. It fills its parent. -->
<script lang="ts">
  import { PUZZLE_GRADES, type PuzzleGrade } from '../../../core/puzzles/puzzle';

  const { grade }: { grade: PuzzleGrade } = $props();

  const force = $derived(PUZZLE_GRADES.indexOf(grade));

  /** Crests from edge to edge, which stand higher and lean further with the wind. */
  function swell(level: number, shift: number): string {
    const [width, height, lean] = [30 + force * 9, 3 + force * 6.5, force * 4];
    const rise = `c${width * 0.3} 0 ${width * 0.35} ${-height} ${width / 2 + lean} ${-height}`;
    const fall = `c${-lean * 1.6} ${height * 0.3} ${-lean} ${height} ${width / 2 - lean} ${height}`;
    return `M${-shift * width} ${level}${(rise + fall).repeat(11)}V100H-60Z`;
  }
</script>

<svg viewBox="0 0 280 100" preserveAspectRatio="xMidYMax slice">
  {#each [62, 77, 92] as level, row (level)}
    <path class="swell" d={swell(level, 0.2 + row * 0.37)} />
  {/each}
  {#each { length: force + 1 }, pip (pip)}
    <path class="pip" d="M{140 + (pip - force / 2) * 19} 12l7 10-7 10-7-10Z" />
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    inset: 0;
    stroke-linejoin: round;
  }

  .swell {
    fill: color-mix(in srgb, var(--scene-shoal) 35%, var(--water-deep));
    stroke: var(--foam);
    stroke-width: 1.2;
  }

  .pip {
    fill: var(--brass-face);
    stroke: var(--brass);
  }
</style>
