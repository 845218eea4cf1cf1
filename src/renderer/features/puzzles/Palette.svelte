<!-- @component The pieces that can be given, each with the digit that places it. -->
<script lang="ts" module>
  import { PIECES, type Given } from '../../../core/puzzles/puzzle';

  /** In the order of their digits, from 0. Null erases. */
  export const PALETTE: readonly (Given | null)[] = [null, ...PIECES, 'ship'];
</script>

<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import { translate } from '../../../locales/translate';
  import { pieceName } from '../puzzle/puzzle-text';
  import { SHAPES } from '../puzzle/shapes';

  let { chosen = $bindable() }: { chosen: Given | null } = $props();
  const id = $props.id();

  const nameOf = (piece: Given | null): string =>
    piece ? pieceName(piece) : translate('puzzles.erase');
</script>

<div class="palette" role="radiogroup" aria-labelledby={id} aria-describedby="{id}-how">
  <p><span {id} class="eyebrow">{translate('puzzles.givens')}</span> {nameOf(chosen)}</p>
  <div class="pieces">
    {#each PALETTE as piece, digit (digit)}
      <label title={nameOf(piece)}>
        {#if piece}
          <svg viewBox="0 0 1 1" class={piece}><path d="M.5 .5{SHAPES[piece]}" /></svg>
        {:else}
          <Eraser />
        {/if}
        <small aria-hidden="true">{digit}</small>
        <input
          type="radio"
          name={id}
          value={piece}
          bind:group={chosen}
          aria-label={nameOf(piece)}
          aria-keyshortcuts={String(digit)}
        />
      </label>
    {/each}
  </div>
  <p id="{id}-how" class="soft how">{translate('puzzles.givens-how')}</p>
</div>

<style>
  .palette {
    display: grid;
    gap: var(--space-1);
  }

  .eyebrow {
    margin-right: var(--space-2);
  }

  .pieces {
    display: grid;
    grid-template-columns: repeat(9, minmax(0, 1fr));
    gap: var(--space-1);
  }

  label {
    position: relative;
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    place-items: center;
    height: clamp(2.2rem, 6vh, 2.8rem);
    border-radius: var(--radius);
    background: var(--water);
  }

  svg {
    height: 75%;
    min-height: 0;
    fill: var(--puzzle-hull);
  }

  .water {
    fill: none;
    stroke: var(--foam);
    stroke-linecap: round;
    stroke-width: 0.07;
  }

  small {
    position: absolute;
    right: 0.25rem;
    bottom: 0.15rem;
    font-size: 0.7rem;
    line-height: 1;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border: 1px solid var(--rule);
    border-radius: inherit;
    appearance: none;
    cursor: pointer;

    &:hover {
      border-color: var(--brass);
    }

    &:checked {
      border: 0.2rem solid var(--brass);
    }
  }

  .how {
    font-size: 0.9rem;
  }

  @media (height >= 680px) {
    .pieces {
      grid-template-columns: repeat(5, minmax(0, 1fr));
    }

    label {
      height: 3.4rem;
    }

    label:first-child {
      grid-row: span 2;
      height: auto;
    }
  }

  @media (height < 600px) {
    .how {
      display: none;
    }
  }

  @media (forced-colors: active) {
    svg {
      --puzzle-hull: CanvasText;
      --foam: CanvasText;
    }
  }
</style>
