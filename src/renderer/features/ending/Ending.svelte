<!-- @component Who won, how it went, and what to do next. The slower figures arrive as they are ready. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { AdmiralsPart, EarlierGames, SkillAndLuck } from '../../../contract/ending';
  import { scoreOf } from '../../../core/game/score';
  import type { Outcome } from '../../../core/game/sides';
  import type { View } from '../../../core/game/view';
  import { say } from '../../../locales/say';
  import { api } from '../../app/api';
  import { isTwoPlayer } from '../../app/names';
  import { goToMenu, navigation } from '../../app/navigation.svelte';
  import { settings } from '../../app/settings.svelte';
  import Emblem from '../../art/Emblem.svelte';
  import { announce } from '../../ui/announcer';
  import { focused } from '../../ui/focus';
  import Switch from '../../ui/Switch.svelte';
  import { leavesHunt } from '../battle/hunt.svelte';
  import { endEntry, jointSubjectOf } from '../battle/log-entries';
  import { entryText } from '../battle/log-text';
  import { playAgain } from '../new-game/start-game';
  import Figures from './Figures.svelte';
  import { storyOf } from './story';

  interface Props {
    view: View;
    outcome: Outcome;
    /** Leaves out the figures, to make room for the children. */
    brief: boolean;
    onreview: () => void;
    children: Snippet;
  }

  const { view, outcome, brief, onreview, children }: Props = $props();
  const id = $props.id();

  const game = { id: untrack(() => view.id) };
  const won = $derived(outcome.winner === view.side);
  /** Whose figures these are. */
  const owner = $derived(jointSubjectOf(view, view.side));
  const heading = $derived(say(won ? 'battle.victory' : 'battle.defeat'));
  const result = $derived(entryText(endEntry(view, outcome)));
  const { finishHunt, finishHuntMentioned } = settings.current;
  const mentionsHunt = !finishHunt && !finishHuntMentioned && untrack(() => leavesHunt(view));

  // Each is undefined until it comes, and null if there is none.
  let earlier = $state.raw<EarlierGames | null>();
  let figures = $state.raw<SkillAndLuck>();
  let admiral = $state.raw<AdmiralsPart | null>();
  const story = $derived(storyOf(view, outcome, earlier?.fewestShots ?? null));

  /** A daily has its par, which is the same figure over more hunts. */
  async function askAdmiral(): Promise<AdmiralsPart | null> {
    if (view.daily) {
      const par = await api.dailyPar({ date: view.daily });
      return par.ok ? { shots: par.value, recognised: null } : null;
    }
    const part = await api.admiralsPart(game);
    return part.ok ? part.value : null;
  }

  async function gather(): Promise<void> {
    void askAdmiral().then((part) => (admiral = part));
    const before = isTwoPlayer(view) ? null : await api.earlierGames(game);
    earlier = before?.ok ? before.value : null;
    announce(`${say('spoken.place', { place: heading })} ${result} ${story}`);
    const measured = await api.skillAndLuck(game);
    figures = measured.ok ? measured.value : { accuracy: null, luck: null };
  }

  function review(): void {
    onreview();
    const from = { screen: 'battle', game: { view, pencil: [], marked: [] } } as const;
    navigation.go({ screen: 'review', id: view.id, from });
  }

  onMount(() => {
    void gather();
    if (mentionsHunt) void settings.change({ finishHuntMentioned: true });
    return () => void api.leaveEnding(game);
  });
</script>

<div class={['ending', { won }]}>
  <header>
    <Emblem seat={view.players[outcome.winner]} side={outcome.winner} />
    <h2 tabindex="-1" {@attach focused}>{heading}</h2>
    <p>{result}</p>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
  <section class="scrolls" tabindex="0" aria-label={say('ending.summary')}>
    {#if !brief}
      <p class="story">{earlier === undefined ? '' : story}</p>
    {/if}
    {@render children()}
    {#if !brief}
      {#if admiral?.recognised}
        <div class="note">
          <p>{say('ending.recognised', { what: admiral.recognised })}</p>
          <Switch
            label={say('ending.learning')}
            checked={settings.current.learning}
            onchange={(learning) => settings.change({ learning })}
          />
        </div>
      {/if}
      {#if isTwoPlayer(view)}<h3 class="eyebrow">{say('ending.figures-of', owner)}</h3>{/if}
      <Figures
        shots={scoreOf(view.shots, view.side).shots}
        {won}
        {figures}
        usual={earlier?.usual}
      />
      {#if admiral !== null}
        <p class="admiral">
          {admiral
            ? say('ending.admiral', { ...owner, shots: Math.round(admiral.shots) })
            : say('ending.admiral-working')}
        </p>
      {/if}
      {#if mentionsHunt}<p class="soft">{say('ending.hunt-mention')}</p>{/if}
    {/if}
  </section>
  <footer>
    <button
      class="primary"
      aria-describedby={view.challenge ? id : undefined}
      onclick={() => playAgain(view)}
    >
      {say('ending.play-again')}
    </button>
    <button onclick={review}>{say('ending.review')}</button>
    <button onclick={goToMenu}>{say('ending.menu')}</button>
    {#if view.challenge}<p {id} class="soft">{say('ending.ordinary-game')}</p>{/if}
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
    font-size: calc(var(--emblem) * 0.64);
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
    align-content: start;
    overflow-y: auto;
    font-size: 0.95rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }

  /* Each keeps its lines from the start, so that the buttons do not move under the pointer. */
  .story {
    min-height: 2lh;
    font: 700 clamp(0.95rem, 3cqh, 1.2rem) / 1.25 var(--font-display);
  }

  .admiral {
    min-height: 2lh;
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

      grid-template: minmax(0, 1fr) auto / 16rem minmax(0, 1fr);
      column-gap: var(--space-4);
    }

    header {
      align-content: center;
    }

    section {
      grid-area: 1 / 2 / span 2;
    }

    .story,
    .admiral {
      min-height: 0;
    }
  }
</style>
