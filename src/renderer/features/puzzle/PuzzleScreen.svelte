<!-- @component Playing a puzzle, or the tutorial. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { onDestroy, onMount, untrack } from 'svelte';
  import type { SavedPuzzle } from '../../../contract/puzzles';
  import { cellLabel } from '../../../core/puzzles/labels';
  import { widthOf, type Line } from '../../../core/puzzles/puzzle';
  import { flooded, readMarks } from '../../../core/puzzles/reading';
  import { formatPuzzle } from '../../../core/puzzles/text';
  import { TUTORIAL_PUZZLE, tutorialPrompt } from '../../../core/puzzles/tutorial';
  import { columnOf, rowOf, type Cell } from '../../../core/rules/grid';
  import { sentences } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { copy } from '../../app/clipboard';
  import { closeDialogs } from '../../app/dialogs';
  import { screenKey } from '../../app/keys';
  import { navigation } from '../../app/navigation.svelte';
  import Screen from '../../app/Screen.svelte';
  import { playSound } from '../../app/sound';
  import Alert from '../../ui/Alert.svelte';
  import { announce } from '../../ui/announcer';
  import IconButton from '../../ui/IconButton.svelte';
  import { toast } from '../../ui/notice.svelte';
  import { Brush } from './brush';
  import { faultsOf, feedbackOf, fleetText } from './feedback';
  import Gleam from './Gleam.svelte';
  import Guidance from './Guidance.svelte';
  import { supposedMarks } from './hint-pages';
  import { HintStages } from './hint-stages.svelte';
  import HintCard from './HintCard.svelte';
  import HintMarks from './HintMarks.svelte';
  import { lessonText } from './lesson-text';
  import { watchPresence } from './presence';
  import { puzzleCommandOf, type PuzzleCommand } from './puzzle-keys';
  import { PuzzleSession, type MarksChange } from './puzzle-session.svelte';
  import { kindName, lineText } from './puzzle-text';
  import PuzzleBoard from './PuzzleBoard.svelte';
  import PuzzleClock from './PuzzleClock.svelte';
  import PuzzleFleet from './PuzzleFleet.svelte';
  import PuzzleLayout from './PuzzleLayout.svelte';
  import Solved from './Solved.svelte';

  const props: { saved: SavedPuzzle } = $props();
  const saved = untrack(() => props.saved);
  const { puzzle } = saved;
  const session = new PuzzleSession(saved, api, onchange);
  const brush = new Brush(session);
  const hint = new HintStages(session);
  // One from another release, or from an import, may be another puzzle than the lessons are about.
  const teaching = saved.origin === 'tutorial' && formatPuzzle(puzzle) === TUTORIAL_PUZZLE;
  const title = $derived(teaching ? translate('puzzle.tutorial') : kindName(saved));

  let grid: PuzzleBoard | undefined;
  let cursor = $state<Cell | null>(null);
  const result = $derived(session.progress.result);
  const marks = $derived(result ? flooded(session.history.marks) : session.history.marks);
  const reading = $derived(readMarks(puzzle, marks));
  const faults = $derived(faultsOf(puzzle, reading));
  const prompt = $derived(teaching && !result && !hint.stage ? tutorialPrompt(marks) : null);
  const lesson = $derived(prompt && lessonText(puzzle, prompt));
  const mistake = $derived(prompt?.wrong && !prompt.wrong.halfway ? [prompt.wrong.cell] : null);
  const page = $derived(result ? null : hint.page);
  const supposed = $derived(
    page?.premise ? readMarks(puzzle, supposedMarks(marks, page)) : reading,
  );
  const spokenLesson = $derived(sentences(lesson?.rule, lesson?.how));

  function onchange(change: MarksChange): void {
    hint.follow(change);
    if (session.progress.result) return;
    const { text, sound } = feedbackOf(puzzle, change);
    if (hint.stage !== 'cells') announce(text);
    if (sound) playSound(sound);
  }

  const linesThrough = (cell: Cell): [Line, Line] => [
    { axis: 'row', index: rowOf(widthOf(puzzle), cell) },
    { axis: 'column', index: columnOf(widthOf(puzzle), cell) },
  ];

  function tell(lines: readonly Line[]): void {
    const asked = reading.lines.filter(({ axis, index }) =>
      lines.some((line) => line.axis === axis && line.index === index),
    );
    announce(sentences(...asked.map(lineText)));
  }

  function fill(line: Line): void {
    if (!brush.fill(line)) tell([line]);
  }

  function tellIfGiven(cell: Cell): void {
    if (puzzle.givens[cell]) announce(translate('puzzle.given', { cell: cellLabel(puzzle, cell) }));
  }

  /** With no cursor on the grid, the first press only puts one there. */
  const atCursor = (act: (cell: Cell) => unknown) => (): void => {
    if (cursor === null) grid?.focus();
    else act(cursor);
  };

  const setting = (mark: 'water' | 'ship' | null): (() => void) =>
    atCursor((cell) => brush.set(cell, mark) || tellIfGiven(cell));

  const COMMANDS: Record<PuzzleCommand, () => unknown> = {
    'mark-water': setting('water'),
    'mark-ship': setting('ship'),
    'clear-mark': setting(null),
    'fill-row': atCursor((cell) => fill(linesThrough(cell)[0])),
    'fill-column': atCursor((cell) => fill(linesThrough(cell)[1])),
    'undo-mark': () => session.play({ kind: 'undo' }),
    'redo-mark': () => session.play({ kind: 'redo' }),
    'puzzle-hint': () => hint.press(),
    'previous-step': () => hint.turn(-1),
    'next-step': () => hint.turn(1),
    'tell-lines': atCursor((cell) => tell(linesThrough(cell))),
    'tell-fleet': () => announce(sentences(fleetText(reading), ...faults)),
  };

  function onkeydown(event: KeyboardEvent): void {
    // A stroke of the keyboard lasts from one press of Shift to the next.
    if (event.key === 'Shift') brush.lift();
    const command = puzzleCommandOf(event);
    const inText = document.activeElement?.closest('section') !== null;
    if (command) COMMANDS[command]();
    else if (screenKey(event)?.startsWith('Arrow') && !inText && !result) grid?.focus();
    else return;
    event.preventDefault();
  }

  const leave = (): void => navigation.go({ screen: 'puzzles' });
  const copyPuzzle = (): Promise<boolean> => copy(formatPuzzle(puzzle), translate('puzzle.copied'));

  function dismissHint(): void {
    if (hint.stage === 'waiting') void api.cancelPuzzleWork();
    hint.drop();
  }

  function restart(): void {
    if (brush.clear()) toast.show(translate('puzzle.restarted'));
  }

  onMount(() => {
    if (result) return;
    grid?.focus();
    if (!document.activeElement?.matches(':focus-visible')) cursor = null;
  });
  onMount(() => watchPresence((present) => void session.setClock(present)));
  onMount(() =>
    api.on('command', (command) => {
      if (command === 'hint') void closeDialogs().then(() => hint.press());
      if (command === 'copy-boards') void copyPuzzle();
    }),
  );
  onDestroy(dismissHint);
  $effect(() => announce(spokenLesson));
</script>

<svelte:window {onkeydown} />

<Screen
  {title}
  tag={saved.origin === 'daily' ? translate('puzzle.daily') : undefined}
  back={{ label: translate('puzzle.back'), go: leave }}
  onescape={() => (hint.stage && !result ? dismissHint() : leave())}
  spokenSummary={() =>
    sentences(translate('spoken.place', { place: title }), !result && fleetText(reading))}
>
  {#snippet tools()}
    {#if !result}
      {#if !teaching}<PuzzleClock playMs={session.progress.playMs} running={session.running} />{/if}
      <IconButton label={translate('puzzle.restart')} icon={Eraser} onclick={restart} />
    {/if}
    <IconButton label={translate('puzzle.copy')} icon={Copy} onclick={copyPuzzle} />
  {/snippet}

  <PuzzleLayout>
    {#snippet board()}
      <PuzzleBoard
        bind:this={grid}
        bind:cursor
        {puzzle}
        {marks}
        highlight={page?.look ?? mistake ?? prompt?.lesson.cells}
        litLine={page?.line ?? (mistake ? null : prompt?.lesson.line)}
        onpress={(cell, secondary) => brush.press(cell, secondary) || tellIfGiven(cell)}
        ondrag={(cells) => brush.drag(cells)}
        onstep={(from, to, { shiftKey }) => (shiftKey ? brush.spread(from, to) : brush.lift())}
        online={fill}
      >
        {#if page}<HintMarks {puzzle} {page} />{/if}
        {#if result && !saved.result}<Gleam />{/if}
      </PuzzleBoard>
    {/snippet}

    {#if result}
      <Solved saved={{ ...saved, ...session.progress }} {result} fresh={!saved.result} />
    {:else}
      <PuzzleFleet fleet={puzzle.fleet} left={reading.left} supposedLeft={supposed.left} />
      <div class="words">
        {#if hint.stage}<HintCard {hint} />{:else}<Guidance {lesson} {faults} />{/if}
      </div>
      <div class={{ unseen: !session.failure.current }}><Alert notice={session.failure} /></div>
      <div class="actions">
        <button class="primary" onclick={COMMANDS['puzzle-hint']}>
          <Lightbulb />{translate('battle.hint')}
        </button>
        <button aria-disabled={!session.history.undo} onclick={COMMANDS['undo-mark']}>
          <Undo />{translate('placement.undo')}
        </button>
        <IconButton
          class=""
          label={translate('menu-bar.redo')}
          icon={Redo}
          aria-disabled={!session.history.redo}
          onclick={COMMANDS['redo-mark']}
        />
      </div>
    {/if}
  </PuzzleLayout>
</Screen>

<style>
  .words {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .primary {
    flex: auto;
  }
</style>
