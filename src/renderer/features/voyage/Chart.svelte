<!-- @component The sheet, with the route, the fog, the player's ship and a button for each mission. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { translate } from '../../../locales/translate';
  import { track } from '../../art/voyage/course';
  import Fog from '../../art/voyage/Fog.svelte';
  import { SEAS, SHEET } from '../../art/voyage/seas';
  import Sheet from '../../art/voyage/Sheet.svelte';
  import Flagship from './Flagship.svelte';
  import Marker from './Marker.svelte';
  import type { Stop } from './stops';

  interface Props {
    stops: readonly Stop[];
    /** Where the ship lies, and where it sails from as the chart opens. */
    berth: Stop;
    departure: Stop | undefined;
    chosen: Stop;
    onchoose: (stop: Stop) => void;
  }

  const { stops, berth, departure, chosen, onchoose }: Props = $props();

  const reached = $derived(berth.mission.sea);
  const sailed = $derived(track(0, berth.place));
  const ahead = $derived(track(berth.place, stops.at(-1)?.place ?? berth.place));
  /** The sea that the ship is just entering. */
  const clearing = $derived(
    departure && departure.mission.sea < reached ? SEAS[reached - 1] : undefined,
  );
</script>

{#snippet layer(drawing: Snippet, lifting = false)}
  <svg viewBox="0 0 {SHEET.width} {SHEET.height}" class={{ lifting }} aria-hidden="true">
    {@render drawing()}
  </svg>
{/snippet}

{#snippet printed()}
  <g class="art">
    <Sheet />
    {#each SEAS.slice(reached) as sea (sea)}<Fog {sea} />{/each}
  </g>
  <path class="ahead" d={ahead} />
  <path class="sailed glow" d={sailed} />
  <path class="sailed" d={sailed} />
{/snippet}

{#snippet lastFog()}
  {#if clearing}<g class="art"><Fog sea={clearing} /></g>{/if}
{/snippet}

<div class="room" style:--width={SHEET.width} style:--height={SHEET.height}>
  <div class="sheet">
    {@render layer(printed)}
    {#if clearing}{@render layer(lastFog, true)}{/if}
    <Flagship from={departure?.place} to={berth.place} />
    {#each SEAS as { number, middle } (number)}
      <hgroup class={{ fogged: number > reached }} style:--x={middle[0]} style:--y={middle[1]}>
        <h2>{translate(`voyage.sea-${number}`)}</h2>
        <p>{translate(`voyage.teaches-${number}`)}</p>
      </hgroup>
      {#each stops.filter(({ mission }) => mission.sea === number) as stop (stop.id)}
        <Marker
          {stop}
          next={stop === berth}
          chosen={stop === chosen}
          onclick={() => onchoose(stop)}
        />
      {/each}
    {/each}
  </div>
</div>

<style>
  .room {
    display: grid;
    place-content: center;
    container-type: size;
  }

  .sheet {
    /* One unit of the drawing. Whatever lies on the sheet is placed and sized in these. */
    --unit: min(100cqw / var(--width), 100cqh / var(--height));

    position: relative;
    width: calc(var(--width) * var(--unit));
    height: calc(var(--height) * var(--unit));
  }

  svg {
    position: absolute;
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }

  .ahead {
    stroke: var(--ink-soft);
    stroke-width: 3;
    stroke-dasharray: 0.1 11;
  }

  .sailed {
    stroke: var(--brass);
    stroke-width: 3.5;
  }

  .glow {
    stroke: var(--brass-wash);
    stroke-width: 13;
  }

  .lifting {
    animation: lift var(--phase-loss) ease-in forwards;
  }

  @keyframes lift {
    to {
      opacity: 0;
    }
  }

  hgroup {
    position: absolute;
    top: calc(var(--y) * var(--unit));
    left: calc(var(--x) * var(--unit));
    width: calc(250 * var(--unit));
    color: var(--ink);
    text-align: center;
    translate: -50% -50%;
  }

  .fogged {
    color: var(--ink-soft);
  }

  h2 {
    font-size: calc(25 * var(--unit));
    letter-spacing: 0.03em;
  }

  p {
    font-size: calc(17 * var(--unit));
    font-style: italic;
  }

  @container (width < 700px) {
    p {
      display: none;
    }
  }

  @media (forced-colors: active) {
    .art,
    .glow {
      display: none;
    }

    .ahead,
    .sailed {
      stroke: CanvasText;
    }
  }
</style>
