<!-- @component The board of a preset being edited, with its fleet on it. Islands are painted here. -->
<script lang="ts">
  import type { Cell } from '../../../core/rules/grid';
  import type { Draft } from '../../../core/rules/placement';
  import { isIsland, type Rules } from '../../../core/rules/rules';
  import { translate } from '../../../locales/translate';
  import Board from '../../board/Board.svelte';
  import { ownPicture } from '../../board/picture';
  import Sea from '../../board/Sea.svelte';
  import NoTouchZone from '../placement/NoTouchZone.svelte';
  import { strokeBetween } from './map-draft';

  interface Props {
    rules: Rules;
    fleet: Draft;
    onpaint: (islands: readonly Cell[]) => void;
    /** A press or a drag has ended. */
    onpainted: () => void;
  }

  const { rules, fleet, onpaint, onpainted }: Props = $props();
  const picture = $derived(ownPicture(rules, fleet, []));
  /** The fleet is only an example, so a screen reader hears of land and water alone. */
  const spoken = $derived(ownPicture(rules, [], []));

  let cursor = $state<Cell | null>(null);
  /** A drag paints land if it began on water, and water if it began on land. */
  let stroke: { at: Cell | null; readonly land: boolean } | null = null;
  /** A drag that ends where it began is followed by a click, which must not undo it. */
  let dragged = false;
  let lastPressed: Cell | null = null;

  function paint(cells: readonly Cell[], land: boolean): void {
    const others = rules.islands?.filter((cell) => !cells.includes(cell)) ?? [];
    onpaint(land ? [...others, ...cells] : others);
  }

  function onpress(cell: Cell): void {
    stroke = { at: cell, land: !isIsland(rules, cell) };
    dragged = false;
  }

  function moveTo(cell: Cell | null): void {
    cursor = cell;
    if (!stroke || cell === stroke.at) return;
    if (cell !== null) paint(strokeBetween(rules.size, stroke.at ?? cell, cell), stroke.land);
    stroke.at = cell;
    dragged = true;
  }

  function onselect(cell: Cell, repeat: boolean): void {
    if (dragged || (repeat && cell === lastPressed)) return;
    lastPressed = cell;
    paint([cell], !isIsland(rules, cell));
    onpainted();
  }

  function lift(): void {
    if (stroke && dragged) onpainted();
    stroke = null;
    // The click, if one is coming, is sent first.
    setTimeout(() => (dragged &&= stroke !== null));
  }
</script>

<svelte:window onpointerup={lift} onpointercancel={lift} />

<Board
  bind:cursor={() => cursor, moveTo}
  label={translate('house-rules.map')}
  picture={spoken}
  {onpress}
  {onselect}
>
  <Sea {picture}>
    {#if !rules.touching}<NoTouchZone ships={picture.ships} size={rules.size} />{/if}
  </Sea>
</Board>
