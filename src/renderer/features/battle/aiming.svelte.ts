import type { Knowledge } from '../../../core/game/view';
import { cellName, parseCell, parseCells } from '../../../core/rules/coordinates';
import type { Cell } from '../../../core/rules/grid';
import { firesSalvos } from '../../../core/rules/rules';
import { checkTarget, checkTargets, openCells } from '../../../core/rules/shots';
import { translate } from '../../../locales/translate';
import type { Notice } from '../../ui/notice.svelte';

export interface AimingDeps {
  /** Null while the player may not fire. */
  readonly knowledge: () => Knowledge | null;
  /** False if the move was refused. */
  readonly fire: (cells: readonly Cell[]) => boolean;
  readonly notice: Notice;
  readonly announce: (text: string) => void;
  readonly confirmsShots: () => boolean;
  readonly saveCells?: (what: 'pencil' | 'marked', cells: readonly Cell[]) => Promise<void>;
}

const without = (cells: readonly Cell[], unwanted: readonly Cell[]): Cell[] =>
  cells.filter((cell) => !unwanted.includes(cell));

/** Turns presses and typed text into a move: a cell, a cell that is confirmed, or a salvo. */
export class Aiming {
  pencil = $state.raw<readonly Cell[]>([]);
  /** The cells chosen so far for a salvo, in order. */
  marked = $state.raw<readonly Cell[]>([]);
  /** The cell that a second press will fire at. */
  unconfirmed = $state<Cell | null>(null);
  /** The current press skipped an animation, so it shows no error if it is not a legal move. */
  skipping = false;

  constructor(private readonly deps: AimingDeps) {}

  /** `again` is the second click of a double click, which can only confirm the first. */
  select(cell: Cell, again = false): void {
    const { knowledge, fire, notice, announce, confirmsShots } = this.deps;
    const known = knowledge();
    if (!known || (again && cell !== this.unconfirmed)) return;
    const { rules, observations } = known;
    const target = checkTarget(rules, observations, cell);
    if (!target.ok) {
      if (!this.skipping) notice.unwrap(target);
    } else if (firesSalvos(rules)) {
      this.#toggleMark(known, cell);
    } else if (cell !== this.unconfirmed && (confirmsShots() || this.pencil.includes(cell))) {
      notice.clear();
      this.unconfirmed = cell;
      announce(translate('battle.confirm', { cell: cellName(rules, cell) }));
    } else {
      fire([cell]);
    }
  }

  /** False if the text was refused. Empty text fires at the cells chosen on the board. */
  enter(text: string): boolean {
    const { knowledge, fire, notice } = this.deps;
    const known = knowledge();
    if (!known) return false;
    const { rules, due } = known;
    if (text.trim() === '') {
      const chosen = this.unconfirmed === null ? this.marked : [this.unconfirmed];
      if (this.skipping && chosen.length !== due) return true;
      if (chosen.length > 0 || firesSalvos(rules)) return fire(chosen);
    }
    if (!firesSalvos(rules)) {
      const cell = notice.unwrap(parseCell(rules, text));
      return cell !== undefined && fire([cell]);
    }
    const typed = notice.unwrap(parseCells(rules, text));
    return typed !== undefined && this.#enterSalvo(known, typed);
  }

  togglePencil(cell: Cell): void {
    const known = this.deps.knowledge();
    if (!known || !openCells(known.rules, known.observations).includes(cell)) return;
    const had = this.pencil.includes(cell);
    this.pencil = had ? without(this.pencil, [cell]) : [...this.pencil, cell];
    const name = { cell: cellName(known.rules, cell) };
    this.deps.announce(translate(had ? 'battle.rubbed-out' : 'battle.pencilled', name));
    void this.deps.saveCells?.('pencil', this.pencil);
  }

  clear(): void {
    this.marked = [];
    this.unconfirmed = null;
  }

  /** Makes `cells` marks again, after they were refused as a salvo. */
  restoreMarks(cells: readonly Cell[]): void {
    this.marked = [...cells, ...without(this.marked, cells)];
    void this.deps.saveCells?.('marked', this.marked);
  }

  /** Fires once the typed cells complete a salvo. Until then they are marks, and one typed again is unmarked. */
  #enterSalvo(known: Knowledge, typed: readonly Cell[]): boolean {
    const { rules, observations, due } = known;
    const [only] = typed;
    if (due > 1 && typed.length === 1 && only !== undefined && this.marked.includes(only)) {
      this.#toggleMark(known, only);
      return true;
    }
    const cells = typed.length >= due ? typed : [...without(this.marked, typed), ...typed];
    if (cells.length >= due) return this.deps.fire(cells);
    if (!this.deps.notice.unwrap(checkTargets(rules, observations, cells, cells.length)))
      return false;
    this.#mark(known, cells);
    return true;
  }

  #toggleMark(known: Knowledge, cell: Cell): void {
    if (this.marked.includes(cell)) this.#mark(known, without(this.marked, [cell]));
    else if (this.marked.length < known.due) this.#mark(known, [...this.marked, cell]);
    else this.deps.notice.show(translate('battle.salvo-full'));
  }

  #mark({ due }: Knowledge, cells: readonly Cell[]): void {
    this.deps.notice.clear();
    this.marked = cells;
    this.deps.announce(marksText(cells.length, due));
    void this.deps.saveCells?.('marked', cells);
  }
}

export const marksText = (marked: number, due: number): string =>
  marked > due
    ? translate('battle.too-many-marked', { extra: marked - due })
    : translate('battle.left-to-mark', { left: due - marked, due });
