import type { Cell } from '../../rules/grid';
import { cellsBlockedBy, type Slot } from '../../rules/slots';
import { kindsOf, reaches, type Position } from './position';

/** Ships that have the same slots, and so are interchangeable. */
export interface Group {
  readonly ships: number;
  /** Its slots are numbered from 32 times `firstWord`. */
  readonly firstWord: number;
  readonly endWord: number;
}

/** A wreck whose place is in doubt, or a hit, with the numbers of the slots that could answer it. */
export interface Constraint {
  readonly cell: Cell | null;
  readonly candidates: readonly number[];
}

/** A contact, with the numbers of the slots that reach into it. */
export interface Contact {
  readonly cells: readonly Cell[];
  readonly candidates: readonly number[];
}

/** A position with its slots numbered, so that a set of slots is a few words of bits. */
export class SlotTable {
  /** The wrecks that have just one slot. The rest of the table leaves those out. */
  readonly wrecks: readonly Slot[];
  readonly groups: Group[] = [];
  /** By number, with gaps. */
  readonly slots: Slot[] = [];
  readonly groupOf: number[] = [];
  readonly constraints: Constraint[] = [];
  readonly contacts: readonly Contact[];
  readonly words: number;
  readonly everySlot: Int32Array;
  /** For each cell, `words` apart, the set of slots that cover it. */
  readonly covering: Int32Array;
  /** For each slot, `words` apart, the set of slots that a ship in it leaves free. */
  readonly leftFree: Int32Array;

  constructor({ size, touching, sunk, afloat, hits, contacts }: Position) {
    this.wrecks = sunk.flatMap(({ slots }) => (slots.length === 1 ? slots : []));
    const blocked = new Set(this.wrecks.flatMap((slot) => cellsBlockedBy(slot, touching)));
    const isClear = ({ cells }: Slot): boolean => !cells.some((cell) => blocked.has(cell));
    const wreckage = this.wrecks.flatMap(({ cells }) => cells);

    for (const { slots } of sunk.filter((wreck) => wreck.slots.length !== 1))
      this.constraints.push({ cell: null, candidates: this.#addGroup(slots.filter(isClear), 1) });
    const kinds = kindsOf(afloat);
    const numbers = [...new Set(kinds)].flatMap((kind) =>
      this.#addGroup(afloat[kind]!.slots.filter(isClear), kinds.filter((k) => k === kind).length),
    );
    const hitConstraints = hits
      .filter((cell) => !wreckage.includes(cell))
      .map((cell) => ({
        cell,
        candidates: numbers.filter((number) => this.slots[number]!.cells.includes(cell)),
      }));
    this.constraints.push(
      ...hitConstraints.sort((a, b) => a.candidates.length - b.candidates.length),
    );
    this.contacts = contacts.map((cells) => ({
      cells,
      candidates: numbers.filter((number) => reaches(this.slots[number]!, cells)),
    }));

    const words = (this.words = this.groups.at(-1)?.endWord ?? 0);
    const covering = (this.covering = new Int32Array(size * size * words));
    this.everySlot = new Int32Array(words);
    this.slots.forEach(({ cells }, number) => {
      this.everySlot[number >> 5]! |= 1 << number;
      for (const cell of cells) covering[cell * words + (number >> 5)]! |= 1 << number;
    });
    this.leftFree = new Int32Array(32 * words * words).fill(-1);
    this.slots.forEach((slot, number) => {
      for (const cell of cellsBlockedBy(slot, touching))
        for (let word = 0; word < words; word++)
          this.leftFree[number * words + word]! &= ~covering[cell * words + word]!;
    });
  }

  /** Returns the numbers of its slots. */
  #addGroup(slots: readonly Slot[], ships: number): number[] {
    const firstWord = this.groups.at(-1)?.endWord ?? 0;
    const endWord = firstWord + Math.ceil(slots.length / 32);
    const group = this.groups.push({ ships, firstWord, endWord }) - 1;
    return slots.map((slot, index) => {
      const number = 32 * firstWord + index;
      this.slots[number] = slot;
      this.groupOf[number] = group;
      return number;
    });
  }
}
