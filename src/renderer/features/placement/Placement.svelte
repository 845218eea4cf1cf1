<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { commandFor, KEY_COMMANDS } from '../../../contract/commands';
  import type { Cell } from '../../../core/rules/grid';
  import { sentences } from '../../../locales/format';
  import { missionText, personName, translate } from '../../../locales/translate';
  import { screenKey, startsCoordinate } from '../../app/keys';
  import type { PlacementRequest } from '../../app/navigation.svelte';
  import { random } from '../../app/random';
  import Screen from '../../app/Screen.svelte';
  import { showsLetters } from '../../app/preferences';
  import { playSound } from '../../app/sound';
  import Board from '../../board/Board.svelte';
  import { boardTitle } from '../../board/labels';
  import { ownPicture } from '../../board/picture';
  import Sea from '../../board/Sea.svelte';
  import { usesTouch } from '../../ui/focus';
  import { keyName } from '../../ui/key-names';
  import { saveDraft, loadDraft, type PlacementBridge } from './drafts';
  import DraggedShip from './DraggedShip.svelte';
  import { FleetEditor } from './fleet-editor.svelte';
  import FleetTools from './FleetTools.svelte';
  import NoTouchZone from './NoTouchZone.svelte';
  import PlacementPreview from './PlacementPreview.svelte';
  import PositionForm from './PositionForm.svelte';
  import ShipTray from './ShipTray.svelte';

  interface Props {
    request: PlacementRequest;
    bridge: PlacementBridge;
    /** Goes in the header. */
    children?: Snippet;
  }

  const { request, bridge, children }: Props = $props();
  const { rules, owner, mission, action, onready, FriendStatus } = untrack(() => request);
  const draftKey = { rules, owner };
  const editor = new FleetEditor(rules, random, loadDraft(draftKey));
  const back = $derived(
    request.goBack && { label: translate('placement.back'), go: request.goBack },
  );

  const title = $derived.by(() => {
    if (owner) return translate('placement.named-title', { name: personName(owner) });
    return mission
      ? translate('placement.mission-title', { mission: missionText(mission, 'name') })
      : translate('placement.title');
  });

  let cursor = $state<Cell | null>(null);
  let board = $state<{ focus(): void }>();
  let form = $state<{ focus(): void }>();
  let startButton = $state<HTMLElement>();
  /** Where the press that picked up the ship in hand began. */
  let pressed: Cell | 'tray' | null = null;
  let starting = false;

  const shown = $derived(editor.shown);
  const picture = $derived(ownPicture(rules, shown, []));
  const lifted = $derived(editor.held?.index.toString());
  const overShip = $derived(picture.ships.some(({ cells }) => cells.includes(cursor ?? -1)));
  const preview = $derived(
    cursor === null || (overShip && !editor.held) ? null : editor.previewAt(cursor),
  );

  /** The instructions are split at this placeholder, where the key's name goes in its own element. */
  const KEY = '\uFFFC';
  const [beforeKey, afterKey] = $derived(
    sentences(
      translate('placement.instructions'),
      translate('placement.how-to-rotate', { key: KEY }),
    ).split(KEY),
  );

  function onpress(cell: Cell): void {
    pressed = editor.pickUpAt(cell) ? cell : null;
  }

  function onrelease(cell: Cell): void {
    if (pressed === null || pressed === cell) return;
    pressed = null;
    editor.drop(cell);
  }

  // A click that picked a ship up leaves it in hand, for a second click to put down.
  function onselect(cell: Cell, repeat: boolean): void {
    if (repeat && editor.held) editor.putBack();
    else if (!repeat && pressed !== cell && !editor.pickUpAt(cell)) editor.putDown(cell);
    pressed = null;
  }

  // A release on the board has been dealt with by now; one elsewhere abandons the drag.
  function onpointerup({ target }: PointerEvent): void {
    const inTray = target instanceof Element && target.closest('[aria-pressed=true]');
    if (pressed !== null && cursor === null && !inTray) editor.putBack();
    if (pressed === 'tray' || cursor === null) pressed = null;
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = screenKey(event) ?? '';
    if (commandFor('placement', key) === 'rotate') editor.rotate(cursor);
    else if (key.startsWith('Arrow')) board?.focus();
    else if (commandFor('placement', key)) return;
    else return startsCoordinate(key) ? form?.focus() : undefined;
    event.preventDefault();
  }

  async function start(): Promise<void> {
    const layout = starting ? undefined : editor.finish();
    if (!layout) return;
    starting = true;
    // The draft is deleted first, so that a fleet in play is never offered again, even after a crash.
    saveDraft(bridge, draftKey, []);
    if (editor.notice.unwrap(await onready(layout)) !== undefined) return;
    saveDraft(bridge, draftKey, editor.shown);
    starting = false;
  }

  $effect(() => {
    const draft = shown;
    if (!starting) saveDraft(bridge, draftKey, draft);
  });
  $effect(() => {
    const code = editor.lastEdit?.code;
    const lifts = code === 'holding' || code === 'turned' || code === 'cleared';
    if (code) untrack(() => playSound(lifts ? 'lift' : 'place'));
  });
  $effect(() => {
    if (editor.notice.current) untrack(() => playSound('wrong'));
  });
</script>

<svelte:window {onkeydown} {onpointerup} />

<Screen {title} {back} onescape={() => (editor.held ? editor.putBack() : back?.go())}>
  {#snippet tools()}{#if FriendStatus}<FriendStatus />{/if}{@render children?.()}{/snippet}
  <div class="editor">
    <div class="board">
      <Board
        bind:this={board}
        bind:cursor
        label={boardTitle(rules, 'own')}
        {picture}
        active
        {onpress}
        {onrelease}
        {onselect}
        onsecondary={(cell) => editor.rotate(cell)}
      >
        <Sea {picture} letters={showsLetters(picture.rules)} {lifted}>
          {#if !rules.touching}<NoTouchZone
              ships={picture.ships.filter(({ key }) => key !== lifted)}
              size={rules.size}
            />{/if}
          {#if preview}<PlacementPreview {preview} size={rules.size} />{/if}
        </Sea>
      </Board>
    </div>
    <div class="controls panel">
      <p class="soft">
        {#if usesTouch()}
          {translate('placement.touch-instructions')}
        {:else if editor.canRotate}
          {beforeKey}<kbd>{keyName(KEY_COMMANDS.rotate.keys[0])}</kbd>{afterKey}
        {:else}
          {translate('placement.instructions')}
        {/if}
      </p>
      <ShipTray {editor} ondrag={() => (pressed = 'tray')} onpick={() => board?.focus()} />
      <FleetTools {editor} />
      <PositionForm bind:this={form} {editor} onready={() => startButton?.focus()} />
      <button bind:this={startButton} class="primary start" onclick={start}>
        {translate(action ?? 'placement.start')}
      </button>
    </div>
  </div>
</Screen>

{#if editor.held && editor.next && cursor === null}
  <DraggedShip ship={editor.next} direction={editor.direction} />
{/if}

<style>
  .editor {
    display: flex;
    gap: var(--space-5);
    place-content: center;
    align-items: center;
    min-height: 100%;
    padding: var(--space-3);
  }

  .board {
    width: max(20rem, min(100vh - 5.5rem, 100vw - 30rem));
  }

  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    width: 26rem;
  }

  .start {
    min-height: 3rem;
    font-size: 1.15rem;
  }

  /* With room to spare, the fleet lies in a dock that makes the column as tall as the board. */
  @media (width >= 1040px) and (height >= 600px) {
    .editor {
      --side: min(100vh - 5.5rem, 100vw - 32rem);
    }

    .board {
      width: var(--side);
    }

    .controls {
      grid-template-rows: auto 1fr;
      width: 28rem;
      min-height: var(--side);
      padding: 0;
      border: 0;
      background: none;
    }

    .start {
      min-height: 3.4rem;
      font: 700 1.4rem var(--font-display);
    }
  }

  /* A low and narrow window has room for one column of controls, set close. */
  @media (760px <= width < 1040px) and (360px <= height < 600px) {
    .editor {
      gap: var(--space-2);
      padding: var(--space-1) var(--space-2);
    }

    .board {
      flex: none;
      width: min(100vh - 4.4rem, 100vw - 30rem);
    }

    .controls {
      --close: clamp(var(--space-1), (100vh - 27rem) / 12, var(--space-3));

      gap: var(--close);
      width: 34rem;
      min-width: 0;
      padding: var(--close) var(--space-2);
    }

    .controls > p {
      font-size: 0.85rem;
      line-height: 1.2;
    }

    .controls :global(button:not(.quiet)) {
      min-height: 2.1rem;
    }
  }

  /* In a low and wide window the fleet has a column of its own. */
  @media (width >= 1040px) and (360px <= height < 600px) {
    .editor {
      gap: var(--space-4);
      padding-block: var(--space-2);
    }

    .board {
      flex: none;
      width: min(100vh - 4.4rem, 100vw - 43rem);
    }

    .controls {
      grid-template-columns: minmax(0, 1fr) 19rem;
      align-items: center;
      width: 46rem;
      min-width: 0;
      padding: var(--space-3);
    }

    .controls > :global(ul) {
      grid-area: 1 / 1 / 3;
    }

    .controls > p {
      grid-area: 3 / 1;
    }
  }

  @media (width < 760px), (height < 360px) {
    /* Zoomed in, the board stays in sight while the controls scroll. */
    .editor {
      gap: var(--space-2);
      align-items: start;
      padding: var(--space-2);
    }

    .board {
      position: sticky;
      top: var(--space-2);
      flex: none;
      width: min(100vw - 17.5rem, 100vh - 4.2rem);
    }

    .controls {
      min-width: 0;
      padding: var(--space-2);
    }
  }
</style>
