<!-- @component A board's picture: water, islands, ships and marks. Children are drawn over it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Cell } from '../../core/rules/grid';
  import Contacts from './Contacts.svelte';
  import Islands from './Islands.svelte';
  import Mark from './Mark.svelte';
  import Ship from '../art/ships/Ship.svelte';
  import { hasLetter, type Picture } from './picture';
  import CellOverlay from './CellOverlay.svelte';
  import Water from './Water.svelte';

  interface Props {
    picture: Picture;
    letters?: boolean;
    /** The key of a ship to draw faintly, because it has been picked up. */
    lifted?: string;
    /** Whether ships that appear now rise out of the water. */
    surfacing?: boolean;
    /** The cells of hulls that are going down, whose wrecks fade in as they do. */
    sinking?: readonly Cell[];
    children?: Snippet;
  }

  const {
    picture,
    letters = false,
    lifted,
    surfacing = false,
    sinking = [],
    children,
  }: Props = $props();
  const size = $derived(picture.rules.size);
  const drawn = $derived(
    [...picture.squares.entries()].filter(
      ([, square]) => square.mark ?? (letters && hasLetter(square)),
    ),
  );
</script>

<div class={['sea', { surfacing }]} aria-hidden="true" style:--size={size}>
  <Water {size} />
  {#if picture.rules.islands?.length}<Islands {size} cells={picture.rules.islands} />{/if}
  {#each picture.ships as { key, name, length, cell, direction, wrecked } (key)}
    <CellOverlay {size} {cell} {direction} {length} glide="--phase-glide">
      <div
        class={{
          afloat: !wrecked,
          lifted: key === lifted,
          settling: sinking.includes(cell),
        }}
      >
        <Ship {name} {length} {wrecked} />
      </div>
    </CellOverlay>
  {/each}
  {#each drawn as [cell, square] (cell)}
    <CellOverlay {size} {cell}>
      {#if square.mark}<Mark kind={square.mark} />{/if}
      {#if square.label}<small>{square.label}</small>{/if}
      {#if letters && hasLetter(square)}<span>{square.letter}</span>{/if}
    </CellOverlay>
  {/each}
  {#if picture.contacts.length > 0}<Contacts {size} contacts={picture.contacts} />{/if}
  {@render children?.()}
</div>

<style>
  .sea {
    position: relative;
    container-type: inline-size;
    aspect-ratio: 1;
    pointer-events: none;
  }

  .lifted {
    opacity: 0.25;
  }

  .surfacing .afloat {
    animation: surface var(--phase-sink) var(--ease-out);
  }

  .settling {
    animation: settle var(--phase-sink);
  }

  span,
  small {
    z-index: 1;
    font-weight: 600;
    line-height: 1.1;
    paint-order: stroke;
    -webkit-text-stroke: 0.28em var(--panel);
  }

  span {
    place-self: end;
    margin-right: 0.15em;
    font-size: calc(36cqw / var(--size));
  }

  small {
    place-self: start;
    margin-left: 0.1em;
    font-size: calc(46cqw / var(--size));
  }

  @keyframes settle {
    0%,
    80% {
      opacity: 0;
    }
  }

  @keyframes surface {
    from {
      opacity: 0;
      transform: scale(0.82, 0.4);
    }
  }
</style>
