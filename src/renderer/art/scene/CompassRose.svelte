<!-- A compass rose about the origin, with rhumb lines running out across the chart. -->
<script lang="ts">
  import { translate } from '../../../locales/translate';
  import { line, merge, oval, polygon } from '../geometry/shapes';

  const bearings = (count: number, first = 0): number[] =>
    Array.from({ length: count }, (_, n) => first + (n * 360) / count);

  function rays(count: number, from: number, to: number): string {
    return merge(bearings(count), (turn) =>
      line(
        [
          [from, 0],
          [to, 0],
        ],
        { x: 0, turn },
      ),
    );
  }

  /** One face of each point in a ring; `half` is negative for the lit face. */
  function faces(turns: number[], reach: number, half: number): string {
    return merge(turns, (turn) =>
      polygon(
        [
          [0, 0],
          [Math.abs(half), half],
          [reach, 0],
        ],
        { x: 0, turn },
      ),
    );
  }

  const RINGS = [
    { turns: bearings(8, 22.5), reach: 60, half: 8 },
    { turns: bearings(4, 45), reach: 78, half: 11 },
    { turns: bearings(4), reach: 114, half: 14 },
  ];
  const LETTERS = [
    { letter: 'art.north', x: 0, y: -123 },
    { letter: 'art.east', x: 131, y: 7 },
    { letter: 'art.south', x: 0, y: 138 },
    { letter: 'art.west', x: -133, y: 7 },
  ] as const;
</script>

<g stroke="var(--brass)">
  <path d={rays(32, 150, 1700)} opacity="0.17" />
  <circle r="106" fill="var(--table)" fill-opacity="0.45" stroke-width="2" />
  <path
    d={oval(0, 0, 101) + oval(0, 0, 86) + oval(0, 0, 48) + rays(120, 96, 101) + rays(24, 86, 101)}
    stroke-width="0.8"
    opacity="0.8"
  />
  {#each RINGS as { turns, reach, half } (reach)}
    <path d={faces(turns, reach, half)} fill="var(--table)" />
    <path d={faces(turns, reach, -half)} fill="var(--brass)" />
  {/each}
  <circle r="5" fill="var(--table)" stroke-width="2" />
</g>
{#each LETTERS as { letter, x, y } (letter)}
  <text {x} {y} fill="var(--brass)" text-anchor="middle">{translate(letter)}</text>
{/each}

<style>
  text {
    font: 800 20px var(--font-display);
  }
</style>
