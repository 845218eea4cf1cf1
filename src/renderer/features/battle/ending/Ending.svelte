<!-- @component The result of a game, its statistics as they arrive, and what to do next. -->
<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { isPureChance } from '../../../../core/rules/rules';
  import { MODES, atOneKeyboard } from '../../../../core/game/mode';
  import { scoreOf } from '../../../../core/game/score';
  import type { Outcome } from '../../../../core/game/sides';
  import type { View } from '../../../../core/game/view';
  import { decimal, sentences, signed } from '../../../../locales/format';
  import { translate } from '../../../../locales/translate';
  import { goToMenu, navigation, routeTo, withoutMarks } from '../../../app/navigation.svelte';
  import { settings } from '../../../app/settings.svelte';
  import Emblem from '../../../art/Emblem.svelte';
  import { announce } from '../../../ui/announcer';
  import { focused } from '../../../ui/focus';
  import Switch from '../../../ui/Switch.svelte';
  import { jointSubjectOf } from '../log/entries';
  import { statusText } from '../log/narration';
  import { playAgain } from '../../new-game/start-game';
  import StatTiles from './StatTiles.svelte';
  import { EndingStats, type EndingBridge } from './ending-stats.svelte';
  import { highlightOf } from './highlight';

  interface Props {
    view: View;
    bridge: EndingBridge;
    outcome: Outcome;
    /** The player lost, and could go on firing at the fleet that is left. */
    canHunt: boolean;
    /** Leaves out the figures, to make room for the children. */
    brief: boolean;
    onreview: () => void;
    children: Snippet;
  }

  const { view, bridge, outcome, canHunt, brief, onreview, children }: Props = $props();
  const id = $props.id();

  const disputed = $derived(Boolean(view.remote?.dispute));
  const won = $derived(outcome.winner === view.side && !disputed);
  const emblemSide = $derived(disputed ? view.side : outcome.winner);
  /** Whose figures these are. */
  const owner = $derived(jointSubjectOf(view, view.side));
  const heading = $derived(
    translate(disputed ? 'dispute.heading' : won ? 'battle.victory' : 'battle.defeat'),
  );
  const longestWord = $derived(
    Math.max(...heading.split(' ').map((word) => word.replace(/\P{L}/gu, '').length)),
  );
  const result = $derived(statusText({ ...view, outcome }));
  const { finishHunt, finishHuntMentioned } = settings.current;
  const mentionsHunt = !finishHunt && !finishHuntMentioned && untrack(() => canHunt);

  const stats = untrack(() => new EndingStats(view, bridge));
  const { earlier, accuracy, luck, hiding, hasLesson, admiralsShots, recognised, daily } =
    $derived(stats);
  const highlight = $derived(
    disputed ? null : highlightOf(view, outcome, earlier?.fewestShots ?? null),
  );
  /** A friend's fleet comes only after the end, if at all. */
  const fleetKnown = $derived(view.remote?.verified ?? true);
  const { shots } = $derived(scoreOf(view.shots, view.side));

  const admiralsLine = $derived.by(() => {
    if (!fleetKnown || admiralsShots === null) return '';
    if (admiralsShots === undefined) return translate('ending.admiral-working');
    if (view.mode !== 'daily')
      return translate('ending.admiral', { ...owner, shots: Math.round(admiralsShots) });
    const underPar = won && !view.assisted && shots < admiralsShots;
    return translate(underPar ? 'ending.under-par' : 'ending.par', { par: decimal(admiralsShots) });
  });

  function announceResult(): void {
    const known = recognised && translate('ending.recognised', { what: recognised });
    announce(
      sentences(translate('spoken.place', { place: heading }), result, highlight?.text, known),
    );
  }

  function review(): void {
    onreview();
    navigation.go({ screen: 'review', id: view.id, from: routeTo(withoutMarks(view)) });
  }

  $effect(() => {
    if (fleetKnown && recognised !== undefined) void stats.loadAdmiralsShots();
  });

  onMount(() => {
    let here = true;
    void stats.load().then(() => here && announceResult());
    if (mentionsHunt) void settings.change({ finishHuntMentioned: true });
    return () => {
      here = false;
      stats.close();
    };
  });
</script>

<div class={['ending', { won }]}>
  <header>
    <Emblem seat={view.players[emblemSide]} side={emblemSide} />
    <h2 tabindex="-1" style:--letters={longestWord} {@attach focused}>{heading}</h2>
    <p>{result}</p>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
  <section class="scrolls" tabindex="0" aria-label={translate('ending.summary')}>
    {#if !brief && highlight && earlier !== undefined}
      <p class={['story', { feat: highlight.feat }]}>
        {#if highlight.feat}<Award />{/if}{highlight.text}
      </p>
    {/if}
    {@render children()}
    {#if !brief}
      {#if mentionsHunt}<p class="soft">{translate('ending.hunt-mention')}</p>{/if}
      {#if recognised}
        <div class="note">
          <p>{translate('ending.recognised', { what: recognised })}</p>
          <Switch
            label={translate('ending.learning')}
            checked={settings.current.learning}
            onchange={(learning) => settings.change({ learning })}
          />
        </div>
      {/if}
      {#if shots > 0}
        {#if atOneKeyboard(view)}<h3 class="eyebrow">
            {translate('ending.figures-of', owner)}
          </h3>{/if}
        <StatTiles
          {shots}
          {won}
          {accuracy}
          {luck}
          usual={earlier?.usual}
          graded={!isPureChance(view.rules)}
        />
      {/if}
      {#if hiding !== undefined}<p>{translate('ending.hiding', { hits: signed(hiding) })}</p>{/if}
      <p>{admiralsLine}</p>
      {#if !won && hasLesson}<p>{translate('ending.lesson')}</p>{/if}
      {#if daily}
        <p>
          {daily.late
            ? translate('ending.late')
            : translate('daily.streak', { days: daily.streak })}
        </p>
      {/if}
    {/if}
  </section>
  <footer>
    <button
      class="primary"
      aria-describedby={MODES[view.mode].fixedFleet ? id : undefined}
      onclick={() => playAgain(view)}
    >
      {translate('ending.play-again')}
    </button>
    <button onclick={review}>{translate('ending.review')}</button>
    <button onclick={goToMenu}>{translate('ending.menu')}</button>
    {#if MODES[view.mode].fixedFleet}<p {id} class="soft">
        {translate('ending.ordinary-game')}
      </p>{/if}
  </footer>
</div>

<style>
  .ending {
    --emblem: clamp(2.6rem, 11cqh, 4.4rem);
    --gap: clamp(0.35rem, 1.8cqh, 0.9rem);

    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--gap);
    min-height: 0;
  }

  header {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: var(--space-3);
    align-items: center;
    overflow-wrap: anywhere;

    > :global(svg) {
      grid-row: span 2;
    }
  }

  h2 {
    /* A long word is made smaller, so that it is not broken. */
    font-size: min(
      var(--emblem) * 0.64,
      (var(--heading-width, 100cqw) - var(--emblem) - var(--space-3)) / var(--letters) * 1.5
    );
    line-height: 1.1;

    &:focus-visible {
      text-decoration: none;
    }
  }

  .won h2 {
    color: var(--brass);
  }

  header p {
    font-weight: 600;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    grid-auto-rows: max-content;
    align-content: start;
    overflow-y: auto;
    font-size: 0.95rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }

  .story {
    font: 700 clamp(0.95rem, 3cqh, 1.2rem) / 1.25 var(--font-display);
  }

  .feat {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--gap);
    border-block: 0.2rem double var(--brass);
    background: var(--brass-wash);
    color: var(--brass);

    > :global(svg) {
      font-size: 2em;
    }
  }

  .note {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--brass-wash);
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);

    p {
      width: 100%;
      font-size: 0.85rem;
      line-height: 1.2;
    }
  }

  .ending :global(button) {
    flex: 1 1 auto;
    padding-inline: var(--space-2);
  }

  @container console (width >= 30rem) {
    .ending {
      --emblem: 3.6rem;
      --heading-width: 15rem;

      grid-template: minmax(0, 1fr) auto / var(--heading-width) minmax(0, 1fr);
      column-gap: var(--space-4);
    }

    header {
      align-content: center;
    }

    section {
      grid-area: 1 / 2 / span 2;
    }
  }
</style>
