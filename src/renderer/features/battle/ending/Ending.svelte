<!-- @component The end of a game: a card over the boards, which folds away into its figures beside them. -->
<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { isRankable } from '../../../../core/coach/rank';
  import { couldHunt } from '../../../../core/game/hunt';
  import { MODES } from '../../../../core/game/mode';
  import { shotsOrTurnsOf } from '../../../../core/game/score';
  import { LEVELS, type Outcome } from '../../../../core/game/sides';
  import type { View } from '../../../../core/game/view';
  import { rulesKey } from '../../../../core/rules/rules';
  import { sentences } from '../../../../locales/format';
  import { levelName, translate } from '../../../../locales/translate';
  import { screenKey } from '../../../app/keys';
  import { goToMenu, navigation, routeTo, withoutMarks } from '../../../app/navigation.svelte';
  import { settings } from '../../../app/settings.svelte';
  import { playSound } from '../../../app/sound';
  import { announce } from '../../../ui/announcer';
  import { focused } from '../../../ui/focus';
  import { playAgain } from '../../new-game/start-game';
  import OccasionItem from '../../progress/OccasionItem.svelte';
  import { occasionSentences } from '../../progress/occasion-text';
  import RankProgress from '../../progress/RankProgress.svelte';
  import { statusText } from '../log/narration';
  import Scoreboard from '../Scoreboard.svelte';
  import { takeUncelebrated } from './celebrations';
  import type { EndingStats } from './ending-stats.svelte';
  import EndingFigures from './EndingFigures.svelte';
  import EndingScene from './EndingScene.svelte';
  import EndingTally from './EndingTally.svelte';
  import { bestWeaponText, highlightOf } from './highlight';

  interface Props {
    view: View;
    stats: EndingStats;
    outcome: Outcome;
    /** The card is over the boards. */
    covering: boolean;
    children: Snippet;
  }

  let { view, stats, outcome, covering = $bindable(), children }: Props = $props();
  const id = $props.id();

  const disputed = $derived(Boolean(view.remote?.dispute));
  const won = $derived(outcome.winner === view.side && !disputed);
  const heading = $derived(
    translate(disputed ? 'dispute.heading' : won ? 'battle.victory' : 'battle.defeat'),
  );
  /** A Chinese or Japanese character is as wide as two letters. */
  const longestWord = $derived(
    Math.max(...heading.split(' ').map((word) => word.replace(/\p{sc=Han}/gu, 'mm').length)),
  );
  const result = $derived(statusText({ ...view, outcome }));
  const highlight = $derived(
    disputed ? null : sentences(highlightOf(view, outcome), bestWeaponText(view)),
  );
  const { finishHunt, finishHuntMentioned } = settings.current;
  const mentionsHunt =
    !finishHunt && !finishHuntMentioned && untrack(() => !view.hunt && couldHunt(view));

  const { occasions, standing, countsForRank } = $derived(stats);
  /** It is settled as the card opens, so that an occasion that comes later does not resize it. */
  const storyLeads = $derived(stats.ready && untrack(() => occasions.length === 0));
  /** Known at once, so the rank's words take their room before the game is counted. */
  const rankable = $derived(
    isRankable({
      ...view,
      key: rulesKey(view.rules),
      shots: shotsOrTurnsOf(view, view.side),
    }),
  );
  const beaten = $derived(occasions.find((occasion) => occasion.kind === 'first-win'));
  const nextLevel = $derived(beaten && LEVELS[LEVELS.indexOf(beaten.level) + 1]);
  /** The children show a score, or offer the hunt that gives one. */
  const scored = $derived(MODES[view.mode].fixedFleet || view.hunt !== undefined);
  /** Sharing a daily, or finishing a hunt, is the next step. */
  const childLeads = $derived(view.mode === 'daily' || view.hunt?.open === true);

  /** Until the card has settled, a press that was meant to hurry the last shot only hurries it. */
  let arriving = $state(true);
  /** The occasions that are making their entrance. */
  let entering = $state.raw<readonly string[]>([]);

  function onkeydowncapture(event: KeyboardEvent): void {
    if (arriving && screenKey(event) === 'Escape') event.preventDefault();
    arriving = false;
  }

  /** An animation of no length may send no `animationend`. */
  function settles(sheet: Element): void {
    const entrance = sheet.getAnimations().map(({ finished }) => finished);
    void Promise.allSettled(entrance).then(() => (arriving = false));
  }

  function fold(): void {
    covering = !covering;
    entering = [];
  }

  function review(): void {
    navigation.go({ screen: 'review', id: view.id, from: routeTo(withoutMarks(view)) });
  }

  onMount(() => {
    announce(sentences(translate('spoken.place', { place: heading }), result, highlight));
    void stats.load();
    if (mentionsHunt) void settings.change({ finishHuntMentioned: true });
    return () => stats.close();
  });

  $effect(() => {
    const earned = takeUncelebrated(occasions);
    if (earned.length === 0) return;
    untrack(() => {
      entering = [...entering, ...earned.map(({ kind }) => kind)];
      playSound('promotion');
      announce(sentences(...earned.map(occasionSentences)));
    });
  });
</script>

<svelte:window {onkeydowncapture} onpointerupcapture={() => (arriving = false)} />

<div
  class={['ending', covering ? 'card' : 'folded', { won, arriving, scored, waiting: !stats.ready }]}
>
  <div class="sheet" {@attach settles}>
    <header style:--letters={longestWord}>
      {#if covering}<EndingScene {view} {won} />{/if}
      <h2 tabindex="-1" {@attach focused}>{heading}</h2>
      <p>{result}</p>
    </header>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
    <section class="scrolls" tabindex="0" aria-label={translate('ending.summary')}>
      {#if covering && occasions.length > 0}
        <ul class={{ several: occasions.length > 1 }}>
          {#each occasions as occasion (occasion.kind)}
            <OccasionItem {occasion} entering={entering.includes(occasion.kind)} />
          {/each}
        </ul>
      {/if}
      {#if covering && highlight}
        <p class={{ story: storyLeads && !scored }}>{highlight}</p>
        {#if storyLeads && !scored}<EndingTally {view} />{/if}
      {/if}
      {#if covering && (!MODES[view.mode].rank || !highlight) && !scored}
        <Scoreboard rules={view.rules} players={view.players} shots={view.shots} top={view.side} />
      {/if}
      {@render children()}
      {#if !covering}
        <EndingFigures {view} {stats} {won} />
      {:else}
        {#if standing}
          <div class="rank">
            <h3 class="eyebrow">{translate('rank.title')}</h3>
            <RankProgress
              {standing}
              skipped={!rankable || countsForRank === false}
              pending={rankable && countsForRank === undefined}
            />
          </div>
        {/if}
        {#if mentionsHunt}<p class="soft aside">{translate('ending.hunt-mention')}</p>{/if}
      {/if}
    </section>
    <footer>
      <button class="quiet fold" onclick={fold}>
        {#if covering}<Grid />{:else}<Award />{/if}
        {translate(covering ? 'ending.boards' : 'ending.result')}
      </button>
      {#if covering && nextLevel && !childLeads}
        <button
          class="primary"
          onclick={() =>
            playAgain({
              ...view,
              players: [view.players[0], { kind: 'computer', level: nextLevel }],
            })}
        >
          {translate('ending.next-opponent', { opponent: levelName(nextLevel) })}
        </button>
      {/if}
      <button
        class={{ primary: !childLeads && !(covering && nextLevel) }}
        aria-describedby={MODES[view.mode].fixedFleet ? id : undefined}
        onclick={() => playAgain(view)}
      >
        {translate('ending.play-again')}
      </button>
      <button onclick={review}>{translate('ending.review')}</button>
      <button onclick={goToMenu}>{translate('ending.menu')}</button>
      {#if MODES[view.mode].fixedFleet}
        <p {id} class={covering ? 'soft' : 'unseen'}>{translate('ending.ordinary-game')}</p>
      {/if}
    </footer>
  </div>
</div>

<style>
  .ending,
  .sheet,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 0;
  }

  header {
    container-type: inline-size;
    overflow-wrap: anywhere;

    p {
      font-weight: 600;
    }
  }

  h2 {
    /* A long word is made smaller, so that it is not broken. */
    font-size: min(var(--result-size), 140cqw / var(--letters));
    line-height: 1.3;

    &:focus-visible {
      text-decoration: none;
    }
  }

  .won h2 {
    color: var(--brass);
  }

  section {
    grid-auto-rows: max-content;
    overflow: hidden auto;
    line-height: 1.25;
    outline-offset: -0.15rem;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }

  footer {
    display: flex;
    flex-wrap: wrap;

    .soft {
      width: 100%;
      font-size: 0.85rem;
      line-height: 1.2;
    }
  }

  .folded {
    --result-size: 2rem;

    .sheet {
      grid-template-rows: auto minmax(0, 1fr) auto;
      gap: var(--space-2);
    }

    section {
      gap: var(--space-2);
      font-size: 0.95rem;
    }

    footer {
      gap: var(--space-1);
    }

    :global(button) {
      flex: 1 1 auto;
      padding-inline: var(--space-2);
    }

    footer button {
      flex-basis: 40%;
    }
  }

  /* The screen's tools stay within reach above the card. */
  :global(main:has(.ending)) {
    anchor-name: --battle;
  }

  .card {
    --result-size: 5.5rem;
    --gap: clamp(0.5rem, 100vh / 12 - 1.9rem, 1.4rem);

    position: fixed;
    inset: anchor(--battle top) 0 0;
    z-index: 2;
    grid-template: minmax(0, 33rem) / minmax(0, 62rem);
    place-content: center;
    padding: var(--gap);
    background: color-mix(in srgb, var(--table) 72%, transparent);

    .sheet {
      grid-template: minmax(0, 1fr) auto / minmax(0, 9fr) minmax(0, 11fr);
      overflow: hidden;
      border: 1px solid var(--rule);
      border-radius: calc(2 * var(--radius));
      background: var(--panel);
      box-shadow: 0 1rem 3rem var(--shadow);
    }

    &.scored {
      grid-template-rows: minmax(0, 38rem);
    }

    &.won .sheet {
      border-color: var(--brass-face-deep);
    }

    header {
      position: relative;
      isolation: isolate;
      padding: calc(1.5 * var(--gap)) var(--space-5);
      text-align: center;

      p {
        font-size: 1.2rem;
      }
    }

    section {
      gap: var(--gap);
      align-content: safe center;
      padding: var(--gap) calc(var(--gap) + var(--space-2));
    }

    ul {
      --emblem: clamp(3.4rem, 13vh, 6rem);
      --title-size: clamp(1.25rem, 4vh, 1.9rem);

      display: grid;
      gap: calc(var(--gap) / 2);
    }

    .several {
      --emblem: clamp(2.6rem, 8vh, 3.8rem);
      --title-size: clamp(1.05rem, 3vh, 1.35rem);
    }

    footer {
      grid-column: 1 / -1;
      gap: var(--space-1) var(--space-2);
      justify-content: end;
      padding: calc(0.7 * var(--gap)) var(--gap);
      border-top: 1px solid var(--rule);
      text-align: right;
    }

    .fold {
      margin-right: auto;
    }

    /* Zoomed in, the card is one column that scrolls. */
    @media (width < 700px) {
      --result-size: 3rem;

      .sheet {
        grid-template: repeat(3, max-content) / minmax(0, 1fr);
        overflow-y: auto;
      }

      header :global(svg) {
        display: none;
      }
    }
  }

  .rank {
    display: grid;
    gap: calc(var(--gap) / 2);
    padding-top: var(--gap);
    border-top: 1px solid var(--rule);
  }

  .aside {
    font-size: 0.85rem;
  }

  .story {
    font: 700 clamp(1.2rem, 4vh, 1.9rem) / 1.25 var(--font-display);
  }

  /* What the game earned decides the layout of these, and the main action. */
  .card.waiting :is(section, footer) {
    opacity: 0;
    pointer-events: none;
  }

  .arriving .sheet {
    pointer-events: none;
    animation: arrive calc(var(--phase-sink) / 3) var(--ease-out);
  }

  @keyframes arrive {
    from {
      opacity: 0;
      transform: translateY(1.5rem) scale(0.94);
    }
  }
</style>
