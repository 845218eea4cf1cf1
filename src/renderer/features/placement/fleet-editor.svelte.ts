import type { Random } from '../../../core/random';
import type { ShipPosition } from '../../../core/refusals';
import type { Refusal } from '../../../core/result';
import { parsePlacement, positionOf } from '../../../core/rules/coordinates';
import {
  cellsOf,
  columnOf,
  rowOf,
  type Cell,
  type Direction,
  type Placement,
} from '../../../core/rules/grid';
import { emptyDraft, place, tooManyShips, type Draft } from '../../../core/rules/placement';
import type { Rules, ShipClass } from '../../../core/rules/rules';
import { randomLayout } from '../../../core/rules/shuffle';
import { Notice } from '../../ui/notice.svelte';

/** A ship that has been picked up. It keeps its place in the draft until it is put down. */
interface HeldShip {
  readonly index: number;
  /** Which of its cells the pointer holds, from the top or left. */
  readonly grip: number;
}

/** Where the next ship would lie. */
export interface Preview extends ShipClass, Placement {
  /** Why it cannot go here. */
  readonly problem: Refusal | null;
}

/** Something done to the fleet, for a screen reader to tell. */
export type Edit =
  | { readonly code: 'shuffled' | 'cleared' | 'put-back' }
  | ({ readonly code: 'placed' } & ShipPosition)
  | { readonly code: 'holding' | 'turned'; readonly ship: string; readonly direction: Direction };

/** A fleet being placed. */
export class FleetEditor {
  draft: Draft;
  held = $state.raw<HeldShip | null>(null);
  direction = $state<Direction>('across');
  lastEdit = $state.raw<Edit | null>(null);
  readonly notice = new Notice();
  #lastPlaced = 0;

  constructor(
    readonly rules: Rules,
    private readonly random: Random,
    draft?: Draft,
  ) {
    this.draft = $state.raw(draft ?? emptyDraft(rules));
    if (!draft && rules.placementStart === 'random') this.shuffle();
    this.lastEdit = null;
  }

  /** The index of the ship that the next position is for, or -1 if there is none. */
  get nextIndex(): number {
    return this.held?.index ?? this.draft.indexOf(null);
  }

  get next(): ShipClass | undefined {
    return this.rules.fleet[this.nextIndex];
  }

  shuffle(): void {
    const layout = this.notice.take(randomLayout(this.rules, this.random));
    if (layout) this.#adopt(layout, { code: 'shuffled' });
  }

  clear(): void {
    this.#adopt(emptyDraft(this.rules), { code: 'cleared' });
  }

  pickUp(index: number, grip = 0): void {
    this.held = { index, grip };
    this.direction = this.draft[index]?.direction ?? this.direction;
    this.#noteDirection('holding');
    this.notice.clear();
  }

  /** Picks up the ship on `cell`, if there is one and the hand is empty. */
  pickUpAt(cell: Cell): boolean {
    if (this.held) return false;
    for (const [index, { length }] of this.rules.fleet.entries()) {
      const placement = this.draft[index];
      const grip = placement ? cellsOf(this.rules.size, placement, length).indexOf(cell) : -1;
      if (grip >= 0) {
        this.pickUp(index, grip);
        return true;
      }
    }
    return false;
  }

  putBack(): void {
    this.#adopt(this.draft, { code: 'put-back' });
  }

  putDown(cell: Cell): void {
    this.#place(this.#placementAt(cell));
  }

  /** Ends a drag: the ship goes to `cell` or, if it may not, back where it came from. */
  drop(cell: Cell): void {
    if (this.held) this.putDown(cell);
    this.held = null;
  }

  /** Turns the ship in hand; else the one on `cell`; else the next to place; else the last placed. */
  rotate(cell: Cell | null): void {
    if (cell !== null && this.pickUpAt(cell)) this.#turnInPlace(cell);
    else if (this.next) this.#turnHeld();
    else {
      this.pickUp(this.#lastPlaced);
      this.#turnInPlace(this.draft[this.#lastPlaced]?.cell ?? 0);
    }
  }

  /** Places the next ship at a typed position. False if it was refused. */
  enter(text: string): boolean {
    const { length } = this.next ?? {};
    const placement = this.notice.take(
      length ? parsePlacement(this.rules, text, length) : tooManyShips(this.rules),
    );
    return placement !== undefined && this.#place(placement);
  }

  previewAt(cell: Cell): Preview | null {
    if (!this.next) return null;
    const placement = this.#placementAt(cell);
    const placed = place(this.rules, this.draft, this.nextIndex, placement);
    return { ...this.next, ...placement, problem: placed.ok ? null : placed };
  }

  #turnHeld(): void {
    this.direction = this.direction === 'across' ? 'down' : 'across';
    this.#noteDirection('turned');
  }

  #noteDirection(code: 'holding' | 'turned'): void {
    if (this.next) this.lastEdit = { code, ship: this.next.name, direction: this.direction };
  }

  /** Pivots the ship just picked up on `cell`, sliding it along its new line to where it fits. */
  #turnInPlace(cell: Cell): void {
    const { held, next, direction } = this;
    if (!held || !next) return;
    this.#turnHeld();
    const [grip = held.grip] = Array.from({ length: next.length }, (_, grip) => grip)
      .filter((grip) => place(this.rules, this.draft, held.index, this.#placementAt(cell, grip)).ok)
      .sort((a, b) => Math.abs(a - held.grip) - Math.abs(b - held.grip));
    this.held = { ...held, grip };
    this.drop(cell);
    this.direction = direction;
  }

  #placementAt(cell: Cell, grip = this.held?.grip ?? 0): Placement {
    const { size } = this.rules;
    const across = this.direction === 'across';
    const room = across ? columnOf(size, cell) : rowOf(size, cell);
    const back = Math.min(grip, room);
    return { cell: cell - back * (across ? 1 : size), direction: this.direction };
  }

  #place(placement: Placement): boolean {
    const ship = this.next;
    const draft = this.notice.take(place(this.rules, this.draft, this.nextIndex, placement));
    if (!draft || !ship) return false;
    this.#lastPlaced = this.nextIndex;
    const position = positionOf(this.rules, placement, ship.length);
    this.#adopt(draft, { code: 'placed', ship: ship.name, ...position });
    return true;
  }

  #adopt(draft: Draft, edit: Edit): void {
    this.draft = draft;
    this.held = null;
    this.lastEdit = edit;
    this.notice.clear();
  }
}
