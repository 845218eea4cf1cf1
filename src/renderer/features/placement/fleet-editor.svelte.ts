import type { Random } from '../../../core/random';
import type { ShipPosition } from '../../../core/refusals';
import type { Refusal } from '../../../core/result';
import { parsePlacements, placementValues } from '../../../core/rules/coordinates';
import type { Cell, Direction, Placement } from '../../../core/rules/grid';
import {
  checkLayout,
  emptyDraft,
  place,
  sameDraft,
  type Draft,
  type Layout,
} from '../../../core/rules/placement';
import type { Rules, ShipClass } from '../../../core/rules/rules';
import { completeLayout, randomLayout } from '../../../core/rules/shuffle';
import { directionWords } from '../../../locales/format';
import { translate } from '../../../locales/translate';
import { Notice } from '../../ui/notice.svelte';
import { rotated, heldShipAt, placementBy, turnInPlace, type HeldShip } from './held-ship';

/** Where the next ship would lie. */
export interface Preview extends ShipClass, Placement {
  /** Why it cannot go here. */
  readonly problem: Refusal | null;
}

/** A change to the fleet, to be announced to screen readers. */
export type Edit =
  | { readonly code: 'shuffled' | 'cleared' | 'put-back' | 'rest-placed' | 'undone' }
  | ({ readonly code: 'placed' } & ShipPosition)
  | { readonly code: 'holding' | 'turned'; readonly ship: string; readonly direction: Direction };

/** A fleet being placed. */
export class FleetEditor {
  draft: Draft;
  /** A ship that has been picked up. It keeps its place in the draft until it is put down. */
  held = $state.raw<HeldShip | null>(null);
  direction = $state<Direction>('across');
  lastEdit = $state.raw<Edit | null>(null);
  readonly notice = new Notice();
  #earlier = $state.raw<readonly Draft[]>([]);
  #lastPlaced = 0;

  constructor(
    readonly rules: Rules,
    private readonly random: Random,
    draft?: Draft,
  ) {
    const shuffled = !draft && rules.placementStart === 'random';
    const opening = shuffled ? this.notice.unwrap(randomLayout(rules, random)) : draft;
    this.draft = $state.raw(opening ?? emptyDraft(rules));
  }

  /** The index of the ship that the next position is for, or -1 if there is none. */
  get nextIndex(): number {
    return this.held?.index ?? this.draft.indexOf(null);
  }

  get next(): ShipClass | undefined {
    return this.rules.fleet[this.nextIndex];
  }

  /** The draft as the board shows it: a ship turned in hand turns where it lies, if it can. */
  get shown(): Draft {
    const turned = this.#turnedInHand && turnInPlace(this.rules, this.draft, this.#turnedInHand);
    return turned?.ok ? turned.value : this.draft;
  }

  get canRotate(): boolean {
    return this.rules.fleet.some(({ length }) => length > 1);
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0 || this.shown !== this.draft;
  }

  get complete(): boolean {
    return !this.draft.includes(null);
  }

  shuffle(): void {
    const layout = this.notice.unwrap(randomLayout(this.rules, this.random));
    if (!layout) return;
    this.#release();
    this.#apply(layout, { code: 'shuffled' });
  }

  placeRest(): void {
    if (this.complete) return;
    this.#release();
    const layout = completeLayout(this.rules, this.draft, this.random);
    if (layout) this.#apply(layout, { code: 'rest-placed' });
    else this.notice.show(translate('placement.no-room'));
  }

  clear(): void {
    this.#release();
    this.#apply(emptyDraft(this.rules), { code: 'cleared' });
  }

  undo(): void {
    if (!this.canUndo) return;
    this.#release();
    const earlier = this.#earlier;
    this.#apply(earlier.at(-1) ?? this.draft, { code: 'undone' });
    this.#earlier = earlier.slice(0, -1);
  }

  /** The fleet as it is shown, if that can be played. Otherwise the notice says why not. */
  finish(): Layout | undefined {
    if (this.#turnedInHand && this.next && this.shown === this.draft) {
      this.notice.show(translate('placement.still-held', { ship: this.next.name }));
      return undefined;
    }
    this.#release();
    return this.notice.unwrap(checkLayout(this.rules, this.draft));
  }

  pickUp(index: number, offset = 0): void {
    this.#release();
    this.held = { index, offset };
    this.direction = this.draft[index]?.direction ?? this.direction;
    this.#noteDirection('holding');
  }

  /** Picks up the ship on `cell`, if there is one and the hand is empty. */
  pickUpAt(cell: Cell): boolean {
    const found = this.held ? undefined : heldShipAt(this.rules, this.draft, cell);
    if (found) this.pickUp(found.index, found.offset);
    return found !== undefined;
  }

  putBack(): void {
    this.#apply(this.draft, { code: 'put-back' });
  }

  putDown(cell: Cell): void {
    if (this.#refuseIfFull()) return;
    const placement = this.#placementAt(cell);
    const draft = this.notice.unwrap(place(this.rules, this.draft, this.nextIndex, placement));
    if (draft) this.#applyPlaced(draft, this.nextIndex);
  }

  /** Ends a drag: the ship goes to `cell` or, if it may not, back where it came from. */
  drop(cell: Cell): void {
    if (this.held) this.putDown(cell);
    this.held = null;
  }

  /** Turns the ship in hand; else the one on `cell`; else the next to place; else the last placed. */
  rotate(cell: Cell | null): void {
    if (!this.canRotate) return;
    const under = this.held || cell === null ? undefined : heldShipAt(this.rules, this.draft, cell);
    if (!under && this.next) {
      this.direction = rotated(this.direction);
      this.#noteDirection('turned');
      return;
    }
    const ship = under ?? { index: this.#lastPlaced, offset: 0 };
    const turned = this.notice.unwrap(turnInPlace(this.rules, this.draft, ship));
    if (turned) this.#applyPlaced(turned, ship.index);
  }

  /** Places the next ships at typed positions, all or none. False if it was refused. */
  enter(text: string): boolean {
    if (this.#refuseIfFull()) return false;
    const unplaced = this.draft.flatMap((placement, index) => (placement ? [] : index));
    const waiting = [this.nextIndex, ...unplaced.filter((index) => index !== this.nextIndex)];
    const lengths = waiting.map((index) => this.rules.fleet[index]?.length ?? 0);
    const typed = this.notice.unwrap(parsePlacements(this.rules, text, lengths, directionWords()));
    if (!typed) return false;

    let draft: Draft | undefined = this.draft;
    let last = this.nextIndex;
    for (const [order, placement] of typed.entries()) {
      last = waiting[order] ?? last;
      draft = this.notice.unwrap(place(this.rules, draft, last, placement));
      if (!draft) return false;
    }
    this.#applyPlaced(draft, last);
    return true;
  }

  previewAt(cell: Cell): Preview | null {
    if (!this.next) return null;
    const placement = this.#placementAt(cell);
    const placed = place(this.rules, this.draft, this.nextIndex, placement);
    return { ...this.next, ...placement, problem: placed.ok ? null : placed };
  }

  get #turnedInHand(): HeldShip | null {
    const lying = this.held && this.draft[this.held.index];
    return lying && lying.direction !== this.direction ? this.held : null;
  }

  #noteDirection(code: 'holding' | 'turned'): void {
    if (this.next) this.lastEdit = { code, ship: this.next.name, direction: this.direction };
    this.notice.clear();
  }

  #refuseIfFull(): boolean {
    if (!this.next) this.notice.show(translate('placement.full'));
    return !this.next;
  }

  #placementAt(cell: Cell): Placement {
    return placementBy(this.rules.size, cell, this.direction, this.held?.offset ?? 0);
  }

  #applyPlaced(draft: Draft, index: number): void {
    const [ship, placement] = [this.rules.fleet[index], draft[index]];
    if (!ship || !placement) return;
    this.#lastPlaced = index;
    const position = placementValues(this.rules, placement, ship.length);
    this.#apply(draft, { code: 'placed', ship: ship.name, ...position });
  }

  /** Puts down any held ship where it is shown. */
  #release(): void {
    this.#apply(this.shown, this.lastEdit);
  }

  #apply(draft: Draft, edit: Edit | null): void {
    if (!sameDraft(draft, this.draft)) this.#earlier = [...this.#earlier, this.draft];
    this.draft = draft;
    this.held = null;
    this.lastEdit = edit;
    this.notice.clear();
  }
}
