<!-- @component A chart's axes, grid and tooltip. Its children draw the marks on the scales. -->
<script lang="ts" module>
  export interface Axis {
    readonly label?: string;
    readonly domain: readonly [number, number];
    readonly format?: (value: number) => string;
    /** By default, round whole numbers. */
    readonly ticks?: readonly number[];
  }

  /** A place along the x axis that can be pointed at, and its tooltip. */
  export interface Stop {
    readonly x: number;
    readonly lines: readonly string[];
  }

  export type Scale = (value: number) => number;
</script>

<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import type { Snippet } from 'svelte';
  import { compact, count, list } from '../../../locales/format';

  interface Props {
    label: string;
    x: Axis;
    y: Axis;
    stops: readonly Stop[];
    /** Makes the plot a control: a press or an arrow key chooses a stop, and the chosen one is marked. */
    choice?: { readonly index: number; readonly choose: (index: number) => void };
    children: Snippet<[x: Scale, y: Scale]>;
  }

  const { label, x, y, stops, choice, children }: Props = $props();
  let index = $state<number | null>(null);

  // Marks are drawn in a square of 100 that stretches to the chart's size.
  const toX = $derived(scaleLinear(x.domain, [0, 100]));
  const toY = $derived(scaleLinear(y.domain, [100, 0]));
  const stop = $derived(index === null ? undefined : stops[index]);
  const chosen = $derived(choice && stops[choice.index]);
  const spoken = $derived(chosen ?? stop);
  const ticksOf = ({ ticks, domain }: Axis): readonly number[] =>
    ticks ?? scaleLinear(domain, [0, 1]).ticks(4).filter(Number.isInteger);

  function point(event: PointerEvent & { currentTarget: Element }): void {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const at = toX.invert(((event.x - left) / width) * 100);
    const distances = stops.map((stop) => Math.abs(stop.x - at));
    index = distances.indexOf(Math.min(...distances));
    if (event.buttons === 1 && event.currentTarget.hasPointerCapture(event.pointerId))
      choice?.choose(index);
  }

  /** Holding the press scrubs. */
  function press(event: PointerEvent & { currentTarget: Element }): void {
    if (choice) event.currentTarget.setPointerCapture(event.pointerId);
    point(event);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (choice) index = null;
    if (!step) return;
    event.preventDefault();
    const from = choice?.index ?? index ?? stops.length;
    index = Math.max(0, Math.min(stops.length - 1, from + step));
    choice?.choose(index);
  }
</script>

<div class="plot">
  <span class="y-label">{y.label}</span>
  <div
    class={['area', { choosing: choice }]}
    role="slider"
    tabindex="0"
    aria-label={label}
    aria-valuemax={Math.max(0, stops.length - 1)}
    aria-valuenow={choice?.index ?? index ?? 0}
    aria-valuetext={spoken && list(spoken.lines)}
    onpointerdown={press}
    onpointermove={point}
    onpointerleave={() => (index = null)}
    onfocus={() => (index ??= choice?.index ?? stops.length - 1)}
    onblur={() => (index = null)}
    {onkeydown}
  >
    {#each ticksOf(y) as tick (tick)}
      <span class="y tick" style:top="{toY(tick)}%">{y.format?.(tick) ?? compact(tick)}</span>
    {/each}
    {#each ticksOf(x) as tick (tick)}
      <span class="x tick" style:left="{toX(tick)}%">{x.format?.(tick) ?? count(tick)}</span>
    {/each}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      {#each ticksOf(y) as tick (tick)}<path class="grid" d="M0 {toY(tick)}H100" />{/each}
      {#if chosen}<path class="chosen" d="M{toX(chosen.x)} 0V100" />{/if}
      {@render children(toX, toY)}
      {#if stop}<path class="pointer" d="M{toX(stop.x)} 0V100" />{/if}
    </svg>
    {#if stop}
      <div class="tooltip" role="tooltip" style:--at="{toX(stop.x)}%">
        {#each stop.lines as line, number (number)}<p>{line}</p>{/each}
      </div>
    {/if}
  </div>
  <span class="x-label">{x.label}</span>
</div>

<style>
  .plot {
    display: grid;
    grid-template: minmax(var(--plot-height, 4rem), 1fr) auto / auto minmax(0, 1fr);
    height: 100%;
    color: var(--ink-soft);
    font-size: 0.8rem;
  }

  .y-label {
    text-align: center;
    transform: rotate(180deg);
    writing-mode: vertical-rl;
  }

  .x-label {
    grid-column: 2;
    text-align: center;
  }

  .area {
    position: relative;
    margin: 0.5rem var(--plot-right, 0.75rem) var(--plot-bottom, 1.2rem) var(--plot-left, 2.1rem);
    border: solid var(--ink-soft);
    border-width: 0 0 1px 1px;
  }

  .choosing {
    cursor: pointer;
    touch-action: pan-y;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  svg :global(*) {
    vector-effect: non-scaling-stroke;
  }

  .grid {
    stroke: var(--rule);
    stroke-opacity: 0.6;
  }

  .pointer {
    stroke: var(--ink-soft);
  }

  .chosen {
    stroke: var(--ink);
    stroke-width: 1.5;
  }

  .tick {
    position: absolute;
    white-space: nowrap;
  }

  .y {
    right: calc(100% + 0.3rem);
    transform: translateY(-50%);
  }

  .x {
    top: calc(100% + 0.1rem);
    transform: translateX(-50%);
  }

  .tooltip {
    position: absolute;
    bottom: 100%;
    left: var(--at);
    z-index: 1;
    width: max-content;
    max-width: 100%;
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--panel-raised);
    color: var(--ink);
    transform: translateX(calc(-1 * var(--at)));
    pointer-events: none;
  }

  .tooltip p:first-child {
    font-weight: 600;
  }
</style>
