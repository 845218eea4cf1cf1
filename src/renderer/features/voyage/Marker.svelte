<!-- @component A mission's button on the chart, under an arch of its stars. -->
<script lang="ts">
  import { count } from '../../../locales/format';
  import { missionText, translate } from '../../../locales/translate';
  import Star from '../../art/Star.svelte';
  import { abeamOf, pointAt } from '../../art/voyage/course';
  import { stateText, type Stop } from './stops';

  interface Props {
    stop: Stop;
    /** The ship lies here, so the button stands beside the route. */
    next: boolean;
    chosen: boolean;
    onclick: () => void;
  }

  const { stop, next, chosen, onclick }: Props = $props();
  const { id, number, open, stars, place } = $derived(stop);

  const [x, y] = $derived(next ? abeamOf(place) : pointAt(place));
  const mission = $derived(
    translate('voyage.mission-named', { number, name: missionText(id, 'name') }),
  );
</script>

<button
  id="mission-{id}"
  class={{ next, locked: !open, won: stars[0], perfect: stars.every(Boolean) }}
  style:--x={x}
  style:--y={y}
  aria-label={translate('voyage.marker', { mission, state: stateText(stop) })}
  aria-current={chosen}
  {onclick}
>
  {count(number)}
  {#if open && (stars[0] || !next)}
    {#each stars as lit, star (star)}
      <span class={{ lit }} style:rotate="{(star - 1) * 44}deg"><Star {lit} /></span>
    {/each}
  {/if}
</button>

<style>
  button {
    --size: max(24px, 50 * var(--unit));

    position: absolute;
    top: calc(var(--y) * var(--unit));
    left: calc(var(--x) * var(--unit));
    width: var(--size);
    height: var(--size);
    min-height: 0;
    padding: 0;
    border: calc(var(--size) / 20) solid var(--brass);
    border-radius: 50%;
    background: var(--panel);
    box-shadow: 0 0.1em 0.3em var(--shadow);
    color: var(--ink);
    font: 700 calc(var(--size) * 0.46) / 1 var(--font-display);
    translate: -50% -50%;

    &:hover {
      background: var(--panel-raised);
      transform: scale(1.1);
    }

    &[aria-current='true']::before {
      content: '';
      position: absolute;
      inset: -0.42em;
      border: 0.11em solid var(--ink);
      border-radius: 50%;
    }

    &:focus-visible {
      outline-offset: 0.45em;
    }
  }

  .locked {
    --size: max(24px, 40 * var(--unit));

    border: 1px solid color-mix(in srgb, var(--ink-soft) 55%, transparent);
    box-shadow: none;
    color: var(--ink-soft);
  }

  .won {
    box-shadow:
      inset 0 0 0 0.1em var(--panel),
      inset 0 0 0 0.15em var(--brass),
      0 0.1em 0.3em var(--shadow);
  }

  .next,
  .perfect {
    &,
    &:hover {
      border-color: var(--brass-face-deep);
      background: linear-gradient(var(--brass-face), var(--brass-face-deep));
      color: var(--on-brass);
    }
  }

  .next {
    --size: max(26px, 56 * var(--unit));

    box-shadow: 0 0 1.2em 0.25em color-mix(in srgb, var(--brass-face) 60%, transparent);
  }

  /* Each turns about the button's centre. */
  span {
    position: absolute;
    inset: -0.88em;
    display: grid;
    place-content: start center;
    font-size: 1.15em;
    pointer-events: none;

    &:not(.lit) > :global(svg) {
      scale: 0.7;
    }
  }
</style>
