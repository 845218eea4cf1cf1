<!-- @component The end of a mission: its stars, its lesson and the next step. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Bridge } from '../../../contract/operations';
  import type { MissionProgress } from '../../../contract/voyage';
  import type { View } from '../../../core/game/view';
  import { valueOf } from '../../../core/result';
  import type { MissionTerms } from '../../../core/voyage/mission';
  import { MISSIONS } from '../../../core/voyage/missions';
  import { sentences } from '../../../locales/format';
  import { missionText, translate } from '../../../locales/translate';
  import { clock } from '../../app/clock';
  import { navigation, routeTo, withoutMarks } from '../../app/navigation.svelte';
  import { playSound } from '../../app/sound';
  import Star from '../../art/Star.svelte';
  import { announce } from '../../ui/announcer';
  import { AnimationTimer, cssPhaseDuration } from '../battle/animation-timer';
  import EndingCard from '../battle/ending/EndingCard.svelte';
  import { statusText } from '../battle/log/narration';
  import { startMission } from '../new-game/start-game';
  import { starsText } from '../voyage/standing';
  import { goalText, starTexts } from '../voyage/terms-text';
  import { figureTexts } from './figure-text';
  import Finale from './Finale.svelte';
  import HabitChart from './HabitChart.svelte';
  import { StarTally } from './star-tally.svelte';
  import StarArch from './StarArch.svelte';

  interface Props {
    view: View;
    terms: MissionTerms;
    bridge: Bridge;
    /** The try has only just ended, so its stars are news. */
    fresh: boolean;
    /** The card is over the boards. */
    covering: boolean;
    onleave: () => void;
  }

  let { view, terms, bridge, fresh, covering = $bindable(), onleave }: Props = $props();

  const tally = untrack(() => new StarTally(view, terms));
  const { won } = tally;
  const mission = $derived(MISSIONS.find(({ id }) => id === terms.id));
  const endsVoyage = $derived(won && mission === MISSIONS.at(-1));
  const heading = $derived(translate(won ? 'debriefing.complete' : 'debriefing.failed'));
  const lesson = $derived(missionText(terms.id, 'lesson'));
  const needs = $derived(starTexts(view.rules, terms).with(0, goalText(view.rules)));
  const figures = $derived(figureTexts(view, terms, tally));

  /** How many of the stars have had their moment. */
  let arrived = $state(untrack(() => (fresh ? 0 : Infinity)));
  let progress = $state.raw<MissionProgress[] | null>(null);
  let closed = false;
  const timer = new AnimationTimer({ clock, phaseDuration: cssPhaseDuration });
  const lit = $derived(tally.stars.map((earned, star) => earned && star < arrived));

  const stateText = (star: number): string =>
    translate(tally.stars[star] ? 'star.earned' : 'star.missing');

  async function awardStars(judged: Promise<void>): Promise<void> {
    const until = timer.begin('sink');
    for (; arrived < needs.length; arrived++) {
      await until((arrived + 1) / needs.length);
      if (arrived === needs.length - 1) await judged;
      if (closed) return;
      if (tally.stars[arrived] && !timer.skipped && cssPhaseDuration('sink') > 0)
        playSound('right');
    }
    if (fresh && (endsVoyage || tally.stars.every(Boolean))) playSound('promotion');
  }

  async function tellStars(judged: Promise<void>): Promise<void> {
    await judged;
    if (endsVoyage) progress = valueOf(await bridge.voyage());
    if (closed) return;
    announce(
      sentences(
        ...needs.flatMap((need, star) => [stateText(star), need, figures[star]]),
        progress && translate('spoken.place', { place: translate('voyage.complete') }),
        progress && starsText(progress),
      ),
    );
  }

  onMount(() => {
    announce(sentences(translate('spoken.place', { place: heading }), statusText(view), lesson));
    const judged = tally.judge(bridge);
    void awardStars(judged);
    void tellStars(judged);
    return () => (closed = true);
  });
</script>

<svelte:window onkeydowncapture={() => timer.skip()} onpointerdowncapture={() => timer.skip()} />

<!-- Under the stars, the result would run into the picture's ships. -->
<EndingCard {view} {heading} result={covering ? '' : statusText(view)} {won} bind:covering>
  {#snippet crest()}<StarArch {lit} flourish={fresh} />{/snippet}
  {#if endsVoyage && covering}<Finale {progress} />{/if}
  {#if !won && covering}<p class="soft">{statusText(view)}</p>{/if}
  <ul>
    {#each needs as need, star (star)}
      <li>
        <Star lit={lit[star] === true} />
        <p>
          <span class="unseen">{stateText(star)}</span>
          <strong>{need}</strong>
          <span class="soft">{figures[star]}</span>
        </p>
      </li>
    {/each}
  </ul>
  <div class="lesson">
    <h3 class="eyebrow">{translate('lesson.title')}</h3>
    <p class={{ large: covering && !terms.habit }}>{lesson}</p>
    {#if terms.habit && covering}<HabitChart {view} habit={terms.habit} />{/if}
  </div>
  {#snippet actions()}
    {#if tally.next}
      <button
        class={{ primary: won }}
        onclick={() => navigation.go({ screen: 'voyage', mission: tally.next, played: terms.id })}
      >
        {translate('debriefing.next')}
      </button>
    {/if}
    {#if mission}
      <button class={{ primary: !won }} onclick={() => startMission(mission)}>
        {translate(won ? 'ending.play-again' : 'battle.try-again')}
      </button>
    {/if}
    <button
      onclick={() =>
        navigation.go({ screen: 'review', id: view.id, from: routeTo(withoutMarks(view)) })}
    >
      {translate('ending.review')}
    </button>
    <button class={{ primary: endsVoyage }} onclick={onleave}>{translate('voyage.title')}</button>
  {/snippet}
</EndingCard>

<style>
  ul {
    display: grid;
    gap: clamp(0.15rem, 2vh - 0.4rem, 0.6rem);
    margin: 0;
    padding: 0;
  }

  li {
    position: relative;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    font-size: clamp(1.5rem, 4.2vh, 2.1rem);

    p {
      font-size: clamp(0.95rem, 2.3vh, 1.1rem);
    }
  }

  strong {
    font-weight: 600;
  }

  .lesson {
    display: grid;
    grid-template: auto auto 1fr / minmax(0, 1fr) auto;
    row-gap: var(--space-1);
    padding-top: var(--space-3);
    border-top: 1px solid var(--rule);

    p {
      grid-column: 1;
      font-weight: 600;
    }

    .large {
      font: 700 clamp(1.1rem, 3.2vh, 1.5rem) / 1.3 var(--font-display);
    }
  }
</style>
