<!-- @component The end of a game: what it earned, or its figures beside the boards. -->
<script lang="ts">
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
  import { goToMenu, navigation, routeTo, withoutMarks } from '../../../app/navigation.svelte';
  import { settings } from '../../../app/settings.svelte';
  import { playSound } from '../../../app/sound';
  import { announce } from '../../../ui/announcer';
  import { playAgain } from '../../new-game/start-game';
  import OccasionItem from '../../progress/OccasionItem.svelte';
  import { occasionSentences } from '../../progress/occasion-text';
  import RankProgress from '../../progress/RankProgress.svelte';
  import { statusText } from '../log/narration';
  import Scoreboard from '../Scoreboard.svelte';
  import { takeUncelebrated } from './celebrations';
  import type { EndingStats } from './ending-stats.svelte';
  import EndingCard from './EndingCard.svelte';
  import EndingFigures from './EndingFigures.svelte';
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

  /** The occasions that are making their entrance. */
  let entering = $state.raw<readonly string[]>([]);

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

<EndingCard
  {view}
  {heading}
  {result}
  {won}
  tall={scored}
  waiting={!stats.ready}
  bind:covering
  onfold={() => (entering = [])}
>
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
  {#snippet actions()}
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
      <p {id} class={covering ? 'soft footnote' : 'unseen'}>{translate('ending.ordinary-game')}</p>
    {/if}
  {/snippet}
</EndingCard>

<style>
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

  .footnote {
    width: 100%;
    font-size: 0.85rem;
    line-height: 1.2;
  }
</style>
