<script lang="ts" module>
  import type { Draft } from '../../../core/rules/placement';
  import type { Rules } from '../../../core/rules/rules';

  /** Fleets left unlaunched, so that going back a screen does not lose one. */
  const drafts = new WeakMap<Rules, Draft>();
</script>

<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { untrack } from 'svelte';
  import type { Cell } from '../../../core/rules/grid';
  import { checkLayout } from '../../../core/rules/placement';
  import { screenKey, startsCoordinate } from '../../app/keys';
  import { BOARD_TITLES } from '../../app/names';
  import { navigation, type PlacementRequest } from '../../app/navigation.svelte';
  import Screen from '../../app/Screen.svelte';
  import { settings } from '../../app/settings.svelte';
  import Board from '../../board/Board.svelte';
  import { ownPicture } from '../../board/picture';
  import Sea from '../../board/Sea.svelte';
  import Carried from './DraggedShip.svelte';
  import { Shipyard } from './fleet-editor.svelte';
  import Margins from './Margins.svelte';
  import Ghost from './PlacementPreview.svelte';
  import PositionForm from './PositionForm.svelte';
  import Dock from './ShipTray.svelte';

  const { request }: { request: PlacementRequest } = $props();
  const { rules, owner, action = 'Start battle', onready } = untrack(() => request);
  const yard = new Shipyard(rules, owner ? undefined : drafts.get(rules));
  const back = { label: 'Back', go: () => navigation.go(request.back) };

  let cursor = $state<Cell | null>(null);
  let board = $state<{ focus(): void }>();
  let form = $state<{ focus(): void }>();
  let startButton = $state<HTMLElement>();
  /** Where the press that picked up the ship in hand began. */
  let pressed: Cell | 'dock' | null = null;
  let starting = false;

  const picture = $derived(ownPicture(rules, yard.draft, []));
  const lifted = $derived(yard.hand?.index.toString());
  const overShip = $derived(picture.ships.some(({ cells }) => cells.includes(cursor ?? -1)));
  const ghost = $derived(cursor === null || (overShip && !yard.hand) ? null : yard.ghostAt(cursor));

  function onpress(cell: Cell): void {
    pressed = yard.pickUpAt(cell) ? cell : null;
  }

  function onrelease(cell: Cell): void {
    if (pressed === null || pressed === cell) return;
    pressed = null;
    yard.drop(cell);
  }

  // A click that picked a ship up leaves it in hand, for a second click to put down.
  function onselect(cell: Cell, repeat: boolean): void {
    if (repeat && yard.hand) yard.putBack();
    else if (!repeat && pressed !== cell && !yard.pickUpAt(cell)) yard.putDown(cell);
    pressed = null;
  }

  // A release on the board has been dealt with by now; one elsewhere abandons the drag.
  function onpointerup({ target }: PointerEvent): void {
    const inDock = target instanceof Element && target.closest('[aria-pressed=true]');
    if (pressed !== null && cursor === null && !inDock) yard.putBack();
    if (pressed === 'dock' || cursor === null) pressed = null;
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = screenKey(event) ?? '';
    if (key === 'r') yard.rotate(cursor);
    else if (key.startsWith('Arrow')) board?.focus();
    else return startsCoordinate(key) ? form?.focus() : undefined;
    event.preventDefault();
  }

  async function start(): Promise<void> {
    const layout = yard.notice.take(checkLayout(rules, yard.draft));
    if (!layout || starting) return;
    starting = true;
    if (yard.notice.take(await onready(layout))) drafts.delete(rules);
    starting = false;
  }

  $effect(() => {
    if (!owner) drafts.set(rules, yard.draft);
  });
</script>

<svelte:window {onkeydown} {onpointerup} />

<Screen
  title={owner ? `${owner}, place your fleet` : 'Place your fleet'}
  {back}
  onescape={() => (yard.hand ? yard.putBack() : back.go())}
>
  <div class="yard">
    <div class="board">
      <Board
        bind:this={board}
        bind:cursor
        label={BOARD_TITLES[rules.notation].own}
        {picture}
        active
        {onpress}
        {onrelease}
        {onselect}
        onsecondary={(cell) => yard.rotate(cell)}
      >
        <Sea {picture} letters={settings.current.letterMarks} {lifted}>
          {#if !rules.touching}<Margins
              ships={picture.ships.filter(({ key }) => key !== lifted)}
              size={rules.size}
            />{/if}
          {#if ghost}<Ghost {ghost} size={rules.size} />{/if}
        </Sea>
      </Board>
    </div>
    <div class="controls panel">
      <p class="soft">
        Drag a ship, or click it and then its new place. <kbd>R</kbd> or a right-click rotates.
      </p>
      <Dock {yard} ondrag={() => (pressed = 'dock')} onpick={() => board?.focus()} />
      <div class="row">
        <button onclick={() => yard.shuffle()}><Shuffle />Shuffle</button>
        <button onclick={() => yard.rotate(null)}><RotateCw />Rotate</button>
        <button onclick={() => yard.clear()}><Eraser />Clear</button>
      </div>
      <PositionForm bind:this={form} {yard} onready={() => startButton?.focus()} />
      <button bind:this={startButton} class="primary start" onclick={start}>{action}</button>
    </div>
  </div>
</Screen>

{#if yard.hand && yard.next && cursor === null}
  <Carried ship={yard.next} direction={yard.direction} />
{/if}

<style>
  .yard {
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

  .row button {
    flex: 1;
  }

  .start {
    min-height: 3rem;
    font-size: 1.15rem;
  }

  /* In a low window the fleet has a column of its own. */
  @media (width >= 760px) and (360px <= height < 600px) {
    .yard {
      gap: var(--space-4);
      padding-block: var(--space-2);
    }

    .board {
      flex: none;
      width: min(100vh - 4.4rem, 100vw - 43rem);
      min-width: 18rem;
    }

    .controls {
      grid-template-columns: minmax(0, 1fr) 19rem;
      align-items: center;
      width: 46rem;
      min-width: 0;
      padding: var(--space-3);
    }

    .controls > :global(ul) {
      grid-area: 1 / 1 / 5;
    }

    .row button {
      padding-inline: var(--space-2);
    }
  }

  @media (width < 760px), (height < 360px) {
    /* Zoomed in, the board stays in sight while the controls scroll. */
    .yard {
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
