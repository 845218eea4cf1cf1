<!-- @component The chart of the Voyage, beside the card of the chosen mission. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { screenKey } from '../../app/keys';
  import Screen from '../../app/Screen.svelte';
  import Star from '../../art/Star.svelte';
  import { toast } from '../../ui/notice.svelte';
  import Chart from './Chart.svelte';
  import MissionCard from './MissionCard.svelte';
  import { berthOf, starsText } from './standing';
  import { stopsOf, type Stop } from './stops';

  const { mission, played }: { mission?: string; played?: string } = $props();

  let stops = $state.raw<Stop[]>([]);
  let chosenId = $state(untrack(() => mission));
  let card = $state<{ focus(): void }>();

  const berth = $derived(stops[berthOf(stops)]);
  const chosen = $derived(stops.find(({ id }) => id === chosenId) ?? berth);
  /** The ship sails only from the mission just before its berth. */
  const departure = $derived(
    stops.find(({ id, number }) => id === played && number + 1 === berth?.number),
  );

  async function refresh(): Promise<void> {
    stops = stopsOf(toast.unwrap(await api.voyage()) ?? []);
  }

  async function focusCard(): Promise<void> {
    await tick();
    card?.focus();
  }

  function onchoose({ id }: Stop): void {
    chosenId = id;
    void focusCard();
  }

  /** The arrows go along the route. Those that would scroll the card are left to it. */
  function onkeydown(event: KeyboardEvent): void {
    if (!chosen || !(event.target instanceof HTMLButtonElement)) return;
    const [next, previous] = [stops[chosen.number], stops[chosen.number - 2]];
    const moves: Partial<Record<string, Stop>> = {
      ArrowRight: next,
      ArrowDown: next,
      ArrowLeft: previous,
      ArrowUp: previous,
      Home: stops[0],
      End: berth,
    };
    const stop = moves[screenKey(event) ?? ''];
    if (!stop) return;
    event.preventDefault();
    chosenId = stop.id;
    document.getElementById(`mission-${stop.id}`)?.focus();
  }

  $effect(() => api.on('historyChanged', () => void refresh()));
  void refresh().then(focusCard);
</script>

<svelte:window {onkeydown} />

<Screen title={translate('voyage.title')}>
  {#snippet tools()}
    {#if berth}<strong class="total"><Star lit />{starsText(stops)}</strong>{/if}
  {/snippet}
  {#if berth && chosen}
    <div class="voyage">
      <Chart {stops} {berth} {departure} {chosen} {onchoose} />
      <MissionCard bind:this={card} stop={chosen} />
    </div>
  {/if}
</Screen>

<style>
  .total {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding-inline: var(--space-3);
    font: 700 1.1rem var(--font-display);
  }

  .voyage {
    --border: 0.3rem;
    --bars: var(--panel) 0 2.5rem, color-mix(in srgb, var(--brass) 65%, var(--panel)) 0 5rem;

    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(19rem, 27vw, 23rem);
    height: 100%;
    padding: var(--border);
    overflow: clip;
    background: light-dark(var(--scene-sea), var(--water-deep));

    /* A chart's graduated border. */
    &::after {
      content: '';
      position: absolute;
      inset: 0;
      border: 1px solid var(--rule);
      outline: 1px solid var(--rule);
      outline-offset: calc(-1 * var(--border) - 1px);
      background:
        repeating-linear-gradient(90deg, var(--bars)) top / 100% var(--border) no-repeat,
        repeating-linear-gradient(90deg, var(--bars)) bottom / 100% var(--border) no-repeat,
        repeating-linear-gradient(var(--bars)) left / var(--border) 100% no-repeat,
        repeating-linear-gradient(var(--bars)) right / var(--border) 100% no-repeat;
      pointer-events: none;
    }
  }

  /* Zoomed in, the card is below the chart, and the page scrolls. */
  @media (width < 760px), (height < 360px) {
    .voyage {
      grid-template: 66vw auto / minmax(0, 1fr);
      height: auto;
      min-height: 100%;
    }

    .total {
      font-size: 0.9rem;
    }
  }
</style>
