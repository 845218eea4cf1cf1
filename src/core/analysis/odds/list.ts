// Lists every layout that fits a position, by depth-first search.
import { columnOf, rowOf, type Cell } from '../../rules/grid';
import { linesOf, stripsOf, type Slot, type LineMask } from '../../rules/slots';
import { reaches, type Position, type ShipOptions, type SlotLayout } from './position';

/** One ship in one slot. The slot's strip is repeated here, as it is read in the hottest loops. */
interface SlotChoice extends LineMask {
  readonly ship: number;
  readonly slot: Slot;
  /** The cells that this choice takes to be water. */
  readonly water: readonly LineMask[];
}

interface Hit extends LineMask {
  readonly explanations: readonly SlotChoice[];
}

interface Contact {
  readonly cells: readonly Cell[];
  readonly explanations: readonly SlotChoice[];
}

const NO_WATER: readonly LineMask[] = [];

/** Several ships may lie in one contact. The one on its first ship cell is taken to explain it. */
function contactOf(size: number, cells: readonly Cell[], choices: readonly SlotChoice[]): Contact {
  const waterBefore = cells.map((_, index) => stripsOf(size, cells.slice(0, index)));
  const explanations = choices.flatMap((choice) => {
    const water = waterBefore[cells.findIndex((cell) => choice.slot.cells.includes(cell))];
    return water ? { ...choice, water } : [];
  });
  return { cells, explanations };
}

/**
 * Builds layouts a ship at a time: the sunk ships, then a ship over each hit and contact still
 * unexplained, then the rest. Just one series of choices leads to each layout that fits.
 */
class LayoutBuilder {
  /** By the fleet's order. An entry means nothing until its ship is placed. */
  readonly layout: Slot[] = [];
  readonly #position: Position;
  readonly #wrecks: SlotChoice[][];
  readonly #hits: Hit[];
  readonly #contacts: Contact[];
  readonly #unhit: { readonly ship: number; readonly choices: SlotChoice[] }[];
  /** For each number of ships placed, the cells blocked to the rest, line by line. */
  readonly #blocked: Int32Array[];
  readonly #placedShips: number[] = [];
  #placedBits = 0;

  constructor(position: Position) {
    const { size, sunk, afloat, hits, contacts } = position;
    const hitLines = linesOf(size, hits);
    const isDamaged = ({ line, bits }: LineMask): boolean => (hitLines[line]! & bits) !== 0;
    const choicesOf = ({ index, slots }: ShipOptions): SlotChoice[] =>
      slots.map((slot) => ({
        line: slot.line,
        bits: slot.bits,
        ship: index,
        slot,
        water: NO_WATER,
      }));

    const damaged: SlotChoice[] = [];
    this.#position = position;
    this.#wrecks = sunk.map(choicesOf);
    this.#unhit = afloat.map((ship) => {
      const choices: SlotChoice[] = [];
      for (const choice of choicesOf(ship)) (isDamaged(choice) ? damaged : choices).push(choice);
      return { ship: ship.index, choices };
    });
    this.#hits = hits
      .map((cell) => ({
        line: rowOf(size, cell),
        bits: 1 << columnOf(size, cell),
        explanations: damaged.filter(({ slot }) => slot.cells.includes(cell)),
      }))
      .sort((a, b) => a.explanations.length - b.explanations.length);
    this.#contacts = contacts.map((cells) =>
      contactOf(
        size,
        cells,
        this.#unhit.flatMap(({ choices }) => choices),
      ),
    );
    const ships = sunk.length + afloat.length;
    this.#blocked = Array.from({ length: ships + 1 }, () => new Int32Array(2 * size));
  }

  /** The choices for the next step, some of which may not be allowed; none once a layout is whole. */
  nextChoices(): readonly SlotChoice[] | undefined {
    const placed = this.#placedShips.length;
    if (placed < this.#wrecks.length) return this.#wrecks[placed];
    const blocked = this.#blocked[placed]!;
    for (const hit of this.#hits) if (!(blocked[hit.line]! & hit.bits)) return hit.explanations;
    for (const { cells, explanations } of this.#contacts)
      if (!this.#placedShips.some((ship) => reaches(this.layout[ship]!, cells)))
        return explanations;
    for (const { ship, choices } of this.#unhit)
      if (!(this.#placedBits & (1 << ship))) return choices;
    return undefined;
  }

  allows({ ship, line, bits }: SlotChoice): boolean {
    const blocked = this.#blocked[this.#placedShips.length]!;
    return !((blocked[line]! & bits) | (this.#placedBits & (1 << ship)));
  }

  place({ ship, slot, water }: SlotChoice): void {
    const before = this.#blocked[this.#placedShips.length]!;
    const after = this.#blocked[this.#placedShips.push(ship)]!;
    for (let line = 0; line < after.length; line++) after[line] = before[line]!;
    for (const { line, bits } of this.#position.touching ? slot.strips : slot.stripsWithMargin)
      after[line]! |= bits;
    for (const { line, bits } of water) after[line]! |= bits;
    this.#placedBits |= 1 << ship;
    this.layout[ship] = slot;
  }

  /** Takes back the ship placed last. */
  lift(): void {
    this.#placedBits &= ~(1 << this.#placedShips.pop()!);
  }
}

/** Placing a ship takes about as long as looking at this many slots. */
const WORK_TO_PLACE = 16;

/**
 * Shows `visit` every layout that fits, in an array that is reused. Gives up, returning false,
 * after `budget` work, which is counted in slots looked at.
 */
export function listLayouts(
  position: Position,
  budget: number,
  visit: (layout: SlotLayout) => void,
): boolean {
  const builder = new LayoutBuilder(position);
  let work = 0;

  function extend(): boolean {
    const choices = builder.nextChoices();
    if (!choices) {
      visit(builder.layout);
      return true;
    }
    work += choices.length;
    for (const choice of choices) {
      if (!builder.allows(choice)) continue;
      work += WORK_TO_PLACE;
      builder.place(choice);
      if (work > budget || !extend()) return false;
      builder.lift();
    }
    return true;
  }
  return extend();
}
