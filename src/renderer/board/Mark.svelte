<!-- What a cell shows. Every kind has its own shape, so none depends on colour. -->
<script lang="ts">
  import type { MarkKind } from './picture';
  import {
    merge,
    oval,
    transformPoint,
    polygon,
    noise,
    spread,
    type Point,
  } from '../art/geometry/shapes';

  const { kind }: { kind: MarkKind } = $props();

  const FLAME =
    'M2-31C4-20 13-17 15-7C17-9 18-12 18-15C28 0 22 22 0 22C-20 22-26 3-16-12C-16-7-14-4-11-3C-14-15-7-25 2-31Z';
  const TONGUE =
    'M1-13C3-5 13 0 12 10C11 17 6 20 0 20C-8 20-13 14-12 5C-10 8-8 8-7 8C-8 0-5-8 1-13Z';
  const HEART = 'M0 4C3 8 6 11 5 15C4 20-4 20-5 15C-6 11-2 9 0 4Z';
  const CROSS =
    'M-18-18L-7-11L0-7L8-12L18-18L12-7L7 0L11 8L18 18L7 12L0 7L-8 11L-18 18L-12 7L-7 0L-11-8Z';
  const WISP = 'M3-13C-7-21 1-27 7-30C12-33 13-37 11-42C22-35 20-26 13-23C7-20 5-18 3-13Z';
  const RING = 'M14-31C-8-40-34-24-33 2C-32 24-12 36 7 33C27 30 37 10 32-8C28-22 14-31-6-28';
  const HATCH = 'M-50-17-17-50M-50 17 17-50M-50 50 50-50M-17 50 50-17M17 50 50 17';
  const QUERY = 'M-10-8C-10-20 11-20 11-8C11 0 0 0 0 8M0 18v0.1';

  /** A ragged star, its tips reaching `outer` at most. */
  function star(tips: number, inner: number, outer: number): string {
    return polygon(
      spread(0, 360, tips * 2).map((turn, n): Point => {
        const reach = n % 2 ? inner : outer - noise(n + tips) * (outer - inner) * 0.55;
        return transformPoint([reach, 0], { x: 0, turn });
      }),
    );
  }

  function specks(count: number, distance: number, size: number): string {
    return merge(spread(10, 370, count), (turn, n) =>
      oval(
        ...transformPoint([distance + noise(n) * 4, 0], { x: 0, turn }),
        size * (0.6 + noise(turn) * 0.6),
      ),
    );
  }
</script>

{#snippet flame(transform: string)}
  <g {transform}>
    <path d={FLAME} fill="var(--flame)" stroke="var(--char)" stroke-width="2.5" />
    <path d={TONGUE} fill="var(--fire-core)" />
    <path d={HEART} fill="var(--flame-heart)" />
  </g>
{/snippet}

<!-- Empty water fades into the table, so that the cells still worth a shot stand out. -->
{#snippet spent()}
  <path class="spent" d="M-50-50H50V50H-50Z" fill="var(--table)" opacity="0.45" />
{/snippet}

<svg viewBox="0 0 100 100" width="100%" height="100%" aria-hidden="true">
  <g transform="translate(50 50)" fill="none" stroke-linecap="round" stroke-linejoin="round">
    {#if kind === 'miss'}
      {@render spent()}
      <path class="plain" d="M0 0h0" stroke="var(--spent-foam)" stroke-width="17" opacity="0.8" />
    {:else if kind === 'hit'}
      <circle r="42" fill="var(--flame)" opacity="0.16" />
      <path class="edged" d={star(11, 28, 49)} fill="var(--flame-deep)" />
      <path d={star(9, 22, 41)} fill="var(--flame)" />
      <path d={specks(7, 39, 2.2)} fill="var(--fire)" />
      <circle r="21" cy="3" fill="var(--flame-deep)" />
      {@render flame('translate(0 1) scale(0.95)')}
    {:else if kind === 'damage'}
      <path d={star(13, 26, 42)} fill="var(--char)" opacity="0.6" />
      <path
        class="edged"
        d={star(8, 21, 30)}
        fill="var(--char)"
        stroke="var(--flame-deep)"
        stroke-width="4"
      />
      <path d={specks(6, 28, 2.2)} fill="var(--fire-core)" />
      {@render flame('translate(0 -5) scale(0.9)')}
    {:else if kind === 'sunk'}
      <g transform="scale(0.72)">
        <path d={WISP} fill="var(--smoke)" opacity="0.4" />
        <path class="edged" d={CROSS} stroke="var(--char)" stroke-width="7" />
        <path d={CROSS} fill="var(--flame-deep)" />
        <path d={CROSS} transform="scale(0.45)" fill="var(--flame)" />
      </g>
    {:else if kind === 'water'}
      {@render spent()}
      <path class="plain" d={HATCH} stroke="var(--spent-foam)" stroke-width="3" opacity="0.6" />
    {:else}
      <g class="plain" stroke="var(--brass)">
        <path d={RING} stroke-width="3.4" />
        <path d={QUERY} stroke-width="5.5" />
      </g>
    {/if}
  </g>
</svg>

<style>
  svg {
    display: block;
  }

  @media (forced-colors: active) {
    .spent {
      display: none;
    }

    .plain {
      stroke: CanvasText;
    }

    .edged {
      stroke: CanvasText;
      stroke-width: 3;
    }
  }
</style>
