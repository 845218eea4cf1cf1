<!-- @component A drill about hiding: the player places one ship, and watches Admiral hunt the fleet. -->
<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { untrack } from 'svelte';
  import { commandFor } from '../../../contract/commands';
  import type { HidingQuestion } from '../../../contract/training';
  import type { Cell } from '../../../core/rules/grid';
  import { count, directionWords } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { clock } from '../../app/clock';
  import { screenKey, startsCoordinate } from '../../app/keys';
  import { showsLetters } from '../../app/preferences';
  import { playSound } from '../../app/sound';
  import Insignia from '../../art/Insignia.svelte';
  import Ship from '../../art/ships/Ship.svelte';
  import Board from '../../board/Board.svelte';
  import CellOverlay from '../../board/CellOverlay.svelte';
  import Impact from '../../board/Impact.svelte';
  import { boardTitle } from '../../board/labels';
  import { ownPicture } from '../../board/picture';
  import Sea from '../../board/Sea.svelte';
  import Alert from '../../ui/Alert.svelte';
  import { announce } from '../../ui/announcer';
  import CoordinateBox from '../../ui/CoordinateBox.svelte';
  import { AnimationTimer, cssPhaseDuration } from '../battle/animation-timer';
  import PlacementPreview from '../placement/PlacementPreview.svelte';
  import type { DrillSession } from './drill-session.svelte';
  import type { Answer, JudgedHiding } from './drill-text';
  import { HidingEditor } from './hiding-editor.svelte';
  import HidingFeedback from './HidingFeedback.svelte';
  import NextButton from './NextButton.svelte';
  import Stage from './Stage.svelte';

  const REPLAY_STEP_MS = 30;

  const { question, session }: { question: HidingQuestion; session: DrillSession } = $props();
  const { rules, given } = untrack(() => question);
  const editor = new HidingEditor(rules, given);
  const ship = editor.next ?? { name: '', length: 0 };

  let cursor = $state<Cell | null>(null);
  let board = $state<{ focus(): void }>();
  let box = $state<{ focus(): void }>();
  /** The share of Admiral's hunts that are done, and the shots shown of the one that is replayed. */
  let hunted = $state(0);
  let replayed = $state(0);

  const ofHiding = (answer: Answer | null): JudgedHiding | null =>
    answer && 'hunt' in answer ? answer : null;
  const answer = $derived(ofHiding(session.answer));
  const playing = $derived(ofHiding(session.playing));
  const open = $derived(!answer && !session.judging);
  const shots = $derived(answer?.hunt ?? playing?.hunt.slice(0, replayed) ?? []);
  const fleet = $derived(ownPicture(rules, editor.draft, shots));
  const overShip = $derived(fleet.ships.some(({ cells }) => cells.includes(cursor ?? -1)));
  const preview = $derived(
    open && cursor !== null && !overShip
      ? editor.previewAt(cursor)
      : answer?.better && { ...ship, ...answer.better.placement, problem: null },
  );

  function send(): void {
    const { placement } = editor;
    if (!placement) return void editor.finish();
    announce(translate('training.hunting'));
    void session.hide(placement);
  }

  function onenter(text: string): boolean {
    if (text.trim() !== '' || !editor.placement) return editor.enter(text);
    send();
    return true;
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = (open && screenKey(event)) || '';
    if (commandFor('placement', key) === 'rotate') editor.rotate();
    else if (key.startsWith('Arrow')) board?.focus();
    else return startsCoordinate(key) ? box?.focus() : undefined;
    event.preventDefault();
  }

  $effect(() => api.on('hidingProgress', (share) => (hunted = share)));

  $effect(() => {
    const edit = editor.lastEdit;
    untrack(() => {
      if (edit?.code === 'turned') announce(translate('placement.turned', edit));
      if (edit?.code !== 'placed') return;
      announce(translate('placement.placed', edit));
      playSound('place');
    });
  });

  $effect(() => {
    if (!playing) return;
    const { length } = playing.hunt;
    const timer = new AnimationTimer({ clock, phaseDuration: cssPhaseDuration });
    void timer
      .run('sink', REPLAY_STEP_MS, (share) => (replayed = Math.ceil(share * length)))
      .then(() => timer.skipped || session.reveal());
    return () => timer.skip();
  });
</script>

<svelte:window {onkeydown} />

<Stage>
  {#snippet picture()}
    <Board
      bind:this={board}
      bind:cursor
      label={boardTitle(rules, 'own')}
      picture={fleet}
      active={open}
      onselect={open ? (cell) => editor.putDown(cell) : undefined}
      onsecondary={open ? () => editor.rotate() : undefined}
    >
      <Sea picture={fleet} letters={showsLetters(rules)}>
        {#each playing ? shots.slice(-3) : [] as { cell, answer } (cell)}
          <CellOverlay size={rules.size} {cell}>
            <Impact kind={answer === 'miss' ? 'splash' : 'burst'} />
          </CellOverlay>
        {/each}
        {#if preview}<PlacementPreview {preview} size={rules.size} />{/if}
      </Sea>
    </Board>
  {/snippet}
  <h2 class={{ unseen: answer }}>{translate('training.topic.hiding')}</h2>
  {#if answer}
    <HidingFeedback {answer} />
    <Alert notice={session.notice} />
    <div class="actions"><NextButton {session} /></div>
  {:else if session.judging}
    <p id="hunting">{translate('training.hunting')}</p>
    <div class="art admiral">
      <Insignia level="admiral" />
      {#if playing}
        <b aria-hidden="true">{count(replayed)}</b>
      {:else}
        <progress value={hunted} aria-labelledby="hunting"></progress>
      {/if}
    </div>
  {:else}
    <p id="hiding-task">{translate('training.task.hiding', { ship: ship.name })}</p>
    <div class="art">
      <div class={['hull', editor.direction]} style:--length={ship.length}>
        <Ship name={ship.name} length={ship.length} />
      </div>
    </div>
    <CoordinateBox
      bind:this={box}
      label={translate('placement.position-label')}
      placeholder={translate('placement.example', { length: ship.length })}
      aria-describedby="hiding-task"
      size={4}
      oninput={() => editor.notice.clear()}
      words={Object.values(directionWords()).flat()}
      {onenter}
    />
    <Alert notice={session.notice.current ? session.notice : editor.notice} />
    <div class="actions">
      <button onclick={() => editor.rotate()}><RotateCw />{translate('placement.rotate')}</button>
      <button class="primary" onclick={send}>{translate('training.send-admiral')}</button>
    </div>
  {/if}
</Stage>

<style>
  .art {
    container-type: size;
    display: flex;
    flex: 1 0 2rem;
    gap: var(--space-5);
    align-items: center;
    justify-content: center;
  }

  .hull {
    width: min(100cqh, 60cqw);
    height: calc(min(100cqh, 60cqw) / var(--length));
    transition: transform var(--quick) var(--ease-out);
  }

  .down {
    transform: rotate(90deg);
  }

  .admiral {
    --emblem: min(60cqh, 10rem);
  }

  .admiral > :is(b, progress) {
    width: 45%;
  }

  b {
    font: 700 calc(var(--emblem) * 0.8) / 1 var(--font-display);
  }
</style>
