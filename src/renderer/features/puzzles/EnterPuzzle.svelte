<!-- @component Copying a puzzle from a newspaper, on the grid or as text, to play it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import { tick } from 'svelte';
  import type { PuzzleVerdict } from '../../../contract/puzzles';
  import { AXES, numbersOf, type Puzzle } from '../../../core/puzzles/puzzle';
  import { formatPuzzle } from '../../../core/puzzles/text';
  import { sumOf, totalOf } from '../../../core/sums';
  import { sentences } from '../../../locales/format';
  import { translate, translateRefusal } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { copy } from '../../app/clipboard';
  import { navigation } from '../../app/navigation.svelte';
  import Screen from '../../app/Screen.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import { toast } from '../../ui/notice.svelte';
  import { boxOf, isBlank, mostShipCellsIn, problemIn } from './draft';
  import DraftBoard from './DraftBoard.svelte';
  import { entry } from './entry.svelte';
  import Palette from './Palette.svelte';
  import SizeAndFleet from './SizeAndFleet.svelte';
  import TextBox from './TextBox.svelte';
  import TwoSolutions from './TwoSolutions.svelte';
  import Work from './Work.svelte';

  const id = $props.id();
  const { draft, puzzle } = $derived(entry);

  /** The last press of Play, which says nothing of the puzzle once that is edited. */
  let tried = $state.raw<{ puzzle: Puzzle; verdict?: PuzzleVerdict }>();
  let clearing = $state(false);
  let work: Work;
  let text = $state<TextBox>();
  let playButton = $state<HTMLElement>();

  const attempt = $derived(tried?.puzzle === puzzle ? tried : undefined);
  const several = $derived(attempt?.verdict?.solutions === 2 ? attempt.verdict : undefined);
  const problem = $derived(problemIn(puzzle));
  const complaint = $derived.by(() => {
    if (attempt?.verdict?.solutions === 0) return translate('puzzles.no-solution');
    if (!problem) return '';
    // Numbers that are still being typed do not add up, and the sums show that already.
    const unfinished = problem.refusal.code === 'puzzle-sum' && !attempt && !entry.followsText;
    return unfinished ? '' : translateRefusal(problem.refusal);
  });
  const help = $derived(
    sentences(
      translate('puzzles.typing'),
      mostShipCellsIn(Math.max(draft.width, draft.height)) > 9 && translate('puzzles.typing-large'),
    ),
  );

  async function play(): Promise<void> {
    if (entry.unreadable) return text?.focus();
    const asked = puzzle;
    tried = { puzzle: asked };
    if (problem) return problem.line && document.getElementById(boxOf(problem.line))?.focus();
    const verdict = toast.unwrap(
      await work.run(() => api.enterPuzzle({ text: formatPuzzle(asked) })),
    );
    if (verdict?.solutions === 1) entry.release();
    if (verdict?.solutions !== 1) tried = { puzzle: asked, verdict };
    else if (navigation.route.screen === 'enter-puzzle')
      navigation.go({ screen: 'puzzle', saved: verdict.saved });
    else await api.setPuzzleClock({ id: verdict.saved.id, running: false });
  }

  async function mend(): Promise<void> {
    tried = undefined;
    await tick();
    playButton?.focus();
  }

  function goBack(): void {
    if (several) void mend();
    else navigation.go({ screen: 'puzzles' });
  }
</script>

<Screen title={translate('puzzles.enter')} back={{ label: translate('action.back'), go: goBack }}>
  {#snippet tools()}
    <button class="quiet" onclick={() => copy(formatPuzzle(puzzle), translate('puzzles.copied'))}>
      <Copy />{translate('puzzles.copy')}
    </button>
    <button
      class="quiet danger"
      aria-disabled={isBlank(draft)}
      onclick={() => (clearing = !isBlank(draft))}
    >
      {translate('puzzles.clear')}
    </button>
  {/snippet}
  {#if several}
    <TwoSolutions {puzzle} {...several} onclose={mend} />
  {:else}
    <div class="editor">
      <div class="setting stack"><SizeAndFleet /></div>
      <div class="room">
        <DraftBoard wrong={problem?.line} problem="{id}-problem" help="{id}-help" />
      </div>
      <div class="pieces">
        <Palette bind:chosen={entry.piece} />
        <TextBox bind:this={text} />
      </div>
      <div class="foot">
        <p id="{id}-help" class="soft help" hidden={complaint !== ''}>{help}</p>
        <p id="{id}-problem" class="complaint" role="alert">
          {#key attempt}<span>{complaint}</span>{/key}
        </p>
        <ul id="{id}-sums">
          {#each AXES as axis (axis)}
            {const sum = $derived(sumOf(numbersOf(puzzle, axis), (number) => number ?? 0))}
            {const cells = $derived(totalOf(puzzle.fleet))}
            <li class={{ met: sum === cells, over: sum > cells }}>
              {translate('puzzles.sum', { axis, sum, cells })}{#if sum === cells}<Check />{/if}
            </li>
          {/each}
        </ul>
        <button bind:this={playButton} class="primary" aria-describedby="{id}-sums" onclick={play}>
          {translate('puzzles.play')}
        </button>
      </div>
    </div>
  {/if}
</Screen>
<Work bind:this={work} title="puzzles.solving" />
{#if clearing}
  <Confirm
    title={translate('puzzles.clear-question')}
    consequence={translate('puzzles.clear-consequence')}
    action={translate('puzzles.clear')}
    onconfirm={() => entry.clear()}
    onclose={() => (clearing = false)}
  />
{/if}

<style>
  .editor {
    --gap: clamp(var(--space-1), 4vh - 0.8rem, var(--space-5));

    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) 28rem;
    gap: var(--gap) min(var(--space-6), 2vw);
    max-width: 76rem;
    height: min(100%, 48rem);
    margin: max(0px, 50vh - 25.5rem) auto 0;
    padding: var(--gap) var(--space-3);
    line-height: 1.2;
  }

  .room {
    container-type: size;
    display: grid;
    grid-area: 1 / 1 / span 3;
    place-content: center;
  }

  .setting {
    grid-area: 1 / 2;
    gap: var(--gap);
  }

  .pieces {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    /* Room for the ring of the focus. */
    margin-inline: -0.3rem;
    padding-inline: 0.3rem;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .foot {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: var(--space-3);
    align-items: center;

    p {
      grid-column: 1 / -1;
      font-size: 0.9rem;
    }
  }

  .complaint {
    margin-bottom: var(--gap);
    color: var(--bad);
    font-weight: 600;
  }

  li {
    display: flex;
    gap: var(--space-1);
    font-weight: 600;
  }

  .met {
    color: var(--good);
  }

  .over {
    color: var(--bad);
  }

  .primary {
    min-width: 12rem;
    min-height: clamp(2.6rem, 7vh, 3.4rem);
    font: 700 1.2rem var(--font-display);
  }

  /* Zoomed in, it is one column that scrolls. */
  @media (width < 760px), (height < 360px) {
    .editor {
      --gap: var(--space-2);

      display: flex;
      flex-direction: column;
      height: auto;
    }

    .room {
      height: 26rem;
    }
  }
</style>
