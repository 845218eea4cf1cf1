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
import { say, sayRefusal } from '../../../locales/say';
import { chance } from '../../app/random';
import { Notice } from '../../ui/notice.svelte';

/** A ship that has been picked up. It keeps its place in the draft until it is put down. */
interface Hand {
  readonly index: number;
  /** Which of its cells the pointer holds, from the top or left. */
  readonly grip: number;
}

export interface Ghost extends ShipClass, Placement {
  /** Why it cannot go here. */
  readonly problem: string | null;
}

/** A fleet being placed. */
export class Shipyard {
  draft: Draft;
  hand = $state.raw<Hand | null>(null);
  direction = $state<Direction>('across');
  /** The last thing done, in words. */
  report = $state('');
  readonly notice = new Notice();
  #lastPlaced = 0;

  constructor(
    readonly rules: Rules,
    draft?: Draft,
  ) {
    this.draft = $state.raw(draft ?? emptyDraft(rules));
    if (!draft && rules.placementStart === 'random') this.shuffle();
    this.report = '';
  }

  /** The index of the ship that the next position is for, or -1 if there is none. */
  get nextIndex(): number {
    return this.hand?.index ?? this.draft.indexOf(null);
  }

  get next(): ShipClass | undefined {
    return this.rules.fleet[this.nextIndex];
  }

  shuffle(): void {
    const layout = this.notice.take(randomLayout(this.rules, chance));
    if (layout) this.#adopt(layout, 'Fleet shuffled.');
  }

  clear(): void {
    this.#adopt(emptyDraft(this.rules), 'Board cleared.');
  }

  pickUp(index: number, grip = 0): void {
    this.hand = { index, grip };
    this.direction = this.draft[index]?.direction ?? this.direction;
    this.report = `Holding the ${this.next?.name ?? 'ship'}, ${this.direction}.`;
    this.notice.clear();
  }

  /** Picks up the ship on `cell`, if there is one and the hand is empty. */
  pickUpAt(cell: Cell): boolean {
    if (this.hand) return false;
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
    this.#adopt(this.draft, 'Ship put back.');
  }

  putDown(cell: Cell): void {
    this.#place(this.#placementAt(cell));
  }

  /** Ends a drag: the ship goes to `cell` or, if it may not, back where it came from. */
  drop(cell: Cell): void {
    if (this.hand) this.putDown(cell);
    this.hand = null;
  }

  /** Turns the ship in hand; else the one on `cell`; else the next to place; else the last placed. */
  rotate(cell: Cell | null): void {
    if (cell !== null && this.pickUpAt(cell)) this.#turnInPlace(cell);
    else if (this.next) this.#turnHand();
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

  ghostAt(cell: Cell): Ghost | null {
    if (!this.next) return null;
    const placement = this.#placementAt(cell);
    const placed = place(this.rules, this.draft, this.nextIndex, placement);
    return { ...this.next, ...placement, problem: placed.ok ? null : sayRefusal(placed) };
  }

  #turnHand(): void {
    this.direction = this.direction === 'across' ? 'down' : 'across';
    this.report = `The ${this.next?.name ?? 'ship'} now runs ${this.direction}.`;
  }

  /** Pivots the ship just picked up on `cell`, sliding it along its new line to where it fits. */
  #turnInPlace(cell: Cell): void {
    const { hand, next, direction } = this;
    if (!hand || !next) return;
    this.#turnHand();
    const [grip = hand.grip] = Array.from({ length: next.length }, (_, grip) => grip)
      .filter((grip) => place(this.rules, this.draft, hand.index, this.#placementAt(cell, grip)).ok)
      .sort((a, b) => Math.abs(a - hand.grip) - Math.abs(b - hand.grip));
    this.hand = { ...hand, grip };
    this.drop(cell);
    this.direction = direction;
  }

  #placementAt(cell: Cell, grip = this.hand?.grip ?? 0): Placement {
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
    this.#adopt(draft, say('placement.placed', { ship: ship.name, ...position }));
    return true;
  }

  #adopt(draft: Draft, report: string): void {
    this.draft = draft;
    this.hand = null;
    this.report = report;
    this.notice.clear();
  }
}
