<!-- @component The first side's chance of winning after each move. Choosing a point goes to that move. -->
<script lang="ts">
  import {
    lastChanceOf,
    swingsOf,
    turningPointOf,
    type Forecast,
    type NoForecast,
  } from '../../../core/coach/forecast';
  import type { PublicView } from '../../../core/game/view';
  import { percent, spaceAfter } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import Plot from '../../ui/charts/Plot.svelte';
  import ChanceArea from './ChanceArea.svelte';
  import { ForecastText } from './forecast-text';

  interface Props {
    view: PublicView;
    forecast: Forecast | NoForecast;
    someoneElses: boolean;
    /** The review's step that is on show. */
    step: number;
    onchoose: (step: number) => void;
  }

  const { view, forecast, someoneElses, step, onchoose }: Props = $props();
  const id = $props.id();

  const text = $derived(new ForecastText(view, someoneElses));

  /** A stop for each step, with the chance that its move left, and one for the end. */
  const stopsOf = (drawn: Forecast): { x: number; chance: number; lines: string[] }[] =>
    [
      ...swingsOf(drawn).flatMap((swing) => {
        const stop = { chance: swing.after.chance, lines: text.lines(swing) };
        return Array.from({ length: swing.after.step - swing.before.step }, () => stop);
      }),
      { chance: lastChanceOf(drawn), lines: text.endLines(drawn) },
    ].map((stop, x) => ({ ...stop, x }));
</script>

{#snippet title()}<h2 {id} class="eyebrow">{translate('forecast.title')}</h2>{/snippet}

<section aria-labelledby={id}>
  {#if typeof forecast === 'string'}
    {@render title()}
    <p class="soft">{translate(`forecast.${forecast}`)}</p>
  {:else}
    {const turningPoint = $derived(turningPointOf(forecast))}
    {const resignation = $derived(text.resignation(forecast))}
    {const stops = $derived(stopsOf(forecast))}
    <header>
      {@render title()}
      {#if turningPoint}
        <button class="quiet" onclick={() => onchoose(turningPoint.before.step)}>
          <i></i>{text.turningPoint(turningPoint)}
        </button>
      {:else if !resignation}
        <p>{text.noTurningPoint(forecast)}</p>
      {/if}
    </header>
    <p class="soft">
      {#if resignation}<strong>{resignation}</strong>{spaceAfter(resignation)}{/if}{text.assumption(
        forecast,
      )}
    </p>
    {#if stops.length > 1}
      <Plot
        label={text.title}
        x={{ domain: [0, stops.length - 1], ticks: [] }}
        y={{ domain: [0, 1], ticks: [0, 0.5, 1], format: percent }}
        {stops}
        choice={{ index: step, choose: onchoose }}
      >
        {#snippet children(x, y)}
          <ChanceArea
            points={stops.map((stop) => [x(stop.x), y(stop.chance)])}
            marked={turningPoint && [x(turningPoint.before.step), y(turningPoint.after.chance)]}
          />
        {/snippet}
      </Plot>
    {/if}
  {/if}
</section>

<style>
  section {
    --plot-bottom: 0.4rem;
    --plot-height: 3.5rem;

    display: grid;
    grid-template: auto auto 1fr / minmax(0, 1fr);
    height: 100%;
    overflow-wrap: anywhere;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
  }

  button.quiet {
    min-height: max(24px, 1.5rem);
    padding: 0 var(--space-1);
    font-size: 0.85rem;
    text-align: start;
    white-space: normal;
  }

  i {
    flex: none;
    width: 0.85rem;
    height: 0.85rem;
    border: 0.2rem solid var(--ink);
    border-radius: 50%;
  }

  p {
    font-size: 0.8rem;
  }

  strong {
    color: var(--ink);
  }
</style>
