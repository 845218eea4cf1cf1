<!-- Breaks the ship drawn by its children in two, chars it and leaves it awash in oil. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { breadthAt, outline, type Hull } from '../geometry/hulls';
  import {
    blob,
    box,
    line,
    merge,
    points,
    polygon,
    noise,
    spread,
    type Point,
  } from '../geometry/shapes';

  let { hull, children }: { hull: Hull; children: Snippet } = $props();
  const { length, width, beam, scale } = $derived(hull);
  const id = $props.id();

  const TEAR = points('3 -1.6, -3 -1, 4 -0.62, -5 -0.3, 5 0.05, -4 0.35, 3 0.7, -2 1, 2 1.6');

  const SCORCH = points('-18 -2, -6 -5, -4 -14, 4 -5, 17 -8, 9 2, 12 11, 0 6, -9 12, -8 3');

  // The break falls between two cells, where no mark covers it.
  const split = $derived(length === 1 ? 40 : Math.floor(length / 2) * 100);
  const tear = $derived(TEAR.map(([x, y]): Point => [split + x * scale, y * beam]));
  const halves = $derived(
    [
      { name: 'aft', side: -1, end: -10, middle: split / 2, run: split },
      { name: 'fore', side: 1, end: width + 10, middle: (split + width) / 2, run: width - split },
    ].map(({ name, side, end, middle, run }) => ({
      name,
      clip: polygon([[end, -50], ...tear, [end, 50]]),
      list: `translate(${side * 4.5 * scale} 0) rotate(${side * Math.min(8, 750 / run)} ${middle} 0)`,
    })),
  );

  const slick = $derived.by(() => {
    const xs = spread(-4, width + 4, length * 2 + 2);
    const shore = (side: number): Point[] =>
      xs.map((x) => [x, side * (beam * 0.8 + 9 + noise(x + side) * 16)]);
    return blob([[-2, 0], ...shore(-1), [width + 2, 0], ...shore(1).reverse()]);
  });
  const debris = $derived(
    merge(spread(14, width - 14, length * 3), (x, n) => {
      const y = (n % 2 ? 1 : -1) * Math.min(43, beam + 9 + noise(x) * 8);
      return box(-4, -1.2, 5 + noise(n) * 5, 2.4, { x, y, turn: noise(x + 1) * 180 });
    }),
  );
  const scorches = $derived(
    merge(spread(width * 0.1, width * 0.85, length * 2), (x) => {
      const room = breadthAt(hull, x);
      return blob(SCORCH, { x, y: (noise(x) - 0.5) * room * 0.7, scale: room / 22, turn: x * 7 });
    }),
  );
  const flood = $derived(`M${20 + length * 9} -50q-14 14 -3 27t-2 25t3 24t-6 24H-10V-50Z`);
</script>

<defs>
  <clipPath id="{id}-hull"><path d={outline(hull)} /></clipPath>
  <g id="{id}-ship" class="charred">
    <path
      d={outline(hull)}
      stroke="var(--wash)"
      stroke-width="8"
      stroke-dasharray="26 9 8 14"
      opacity="0.55"
    />
    {@render children()}
    <path d={scorches} fill="var(--char)" opacity="0.5" />
    <g clip-path="url(#{id}-hull)">
      <path
        d={flood}
        fill="var(--water)"
        fill-opacity="0.5"
        stroke="var(--wash)"
        stroke-width="1.4"
        stroke-opacity="0.7"
      />
      <path d={line(tear)} stroke="var(--char)" stroke-width={14 * scale} />
      <path d={line(tear)} stroke="var(--wreck-ash)" stroke-width="2.6" />
    </g>
  </g>
</defs>

<path
  d={slick}
  fill="var(--oil)"
  stroke="var(--oil-sheen)"
  stroke-width="1.2"
  stroke-opacity="0.5"
  stroke-dasharray="50 16 14 22"
/>
{#each halves as { name, clip, list } (name)}
  <clipPath id="{id}-{name}"><path d={clip} /></clipPath>
  <use href="#{id}-ship" clip-path="url(#{id}-{name})" transform={list} />
{/each}
<path d={debris} fill="var(--wreck-ash)" stroke="var(--char)" stroke-width="0.6" />

<style>
  .charred {
    --ship-line: var(--char);
    --ship-light: var(--wreck-ash);
    --ship-steel: var(--wreck-steel);
    --ship-shade: var(--wreck-shade);
    --ship-dark: var(--char);
    --ship-glass: var(--char);
    --ship-canvas: var(--char);
    --ship-trim: var(--wreck-ash);
    --deck-teak: var(--wreck-shade);
    --deck-mahogany: var(--wreck-deck);
    --deck-flight: var(--wreck-deck);
    --deck-blue: var(--wreck-deck);
    --deck-sage: var(--wreck-deck);
    --deck-olive: var(--wreck-deck);
    --deck-submarine: var(--wreck-deck);
  }
</style>
