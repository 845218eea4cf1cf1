import type { OpenedGame } from '../../../contract/operations';
import { intelOf, type View } from '../../../core/game/view';
import type { Result } from '../../../core/result';
import { parseCell, parseCells } from '../../../core/rules/coordinates';
import type { Cell } from '../../../core/rules/grid';
import { checkTarget, checkTargets, openCells } from '../../../core/rules/shots';
import { api } from '../../app/api';
import { isTwoPlayer } from '../../app/names';
import { heatMap, type HeatMap } from '../../board/odds/heat';
import { Notice } from '../../ui/notice.svelte';
import { Theatre } from './shot-animator.svelte';

/** The player's side of the exchange with the main process. It runs ahead of its theatre. */
export class Battle {
  view: View;
  pencil: readonly Cell[];
  readonly theatre: Theatre;
  readonly notice = new Notice();
  /** The computer's move failed, and waits to be asked for again. */
  stalled = $state(false);
  /** The odds on show, until the next shot. */
  hint = $state.raw<HeatMap | null>(null);

  /** The cells chosen so far for a salvo, in order. */
  marked = $state.raw<readonly Cell[]>([]);

  #queued = $state.raw<readonly Cell[]>([]);
  #sent = $state.raw<readonly Cell[]>([]);
  #exchanging = false;
  #closed = false;

  constructor({ view, pencil }: OpenedGame) {
    this.view = $state.raw(view);
    this.pencil = $state.raw(pencil);
    this.theatre = new Theatre(view);
    void this.#exchange();
  }

  /** The cells that the player has fired at, where no shell has landed yet. */
  get aimed(): readonly Cell[] {
    const inFlight = this.view.shots
      .slice(this.theatre.shots.length)
      .flatMap(({ by, cell }) => (by === this.view.side ? [cell] : []));
    return [...inFlight, ...this.#sent, ...this.#queued, ...this.marked];
  }

  /** How many shots the next move holds, as far as the screen has shown. */
  get due(): number {
    return intelOf({ ...this.view, shots: this.theatre.shots }).due;
  }

  /** The turn has gone to another person, who must now be given the keyboard. */
  get passed(): boolean {
    const { turn, side, outcome } = this.view;
    return isTwoPlayer(this.view) && turn !== side && !outcome;
  }

  /** A press on a cell fires at it or, where turns are salvos, marks or unmarks it. */
  select(cell: Cell): void {
    if (this.view.rules.turn !== 'salvo') this.fire([cell]);
    else if (this.marked.includes(cell))
      this.marked = this.marked.filter((other) => other !== cell);
    else this.#mark(cell);
  }

  /** Typed cells make up a salvo by themselves, or with those already marked. */
  enter(text: string): boolean {
    const { rules } = this.view;
    if (rules.turn !== 'salvo') {
      const cell = this.notice.take(parseCell(rules, text));
      return cell !== undefined && this.fire([cell]);
    }
    const typed = this.notice.take(parseCells(rules, text));
    if (!typed) return false;
    const marked = this.marked.filter((cell) => !typed.includes(cell));
    return this.fire(typed.length >= this.due ? typed : [...marked, ...typed]);
  }

  /** Fires, or queues one move if the computer is still thinking. False if it was refused. */
  fire(cells: readonly Cell[]): boolean {
    if (!this.#playing) return false;
    // The same move twice is one press too many, not a mistake.
    if (cells.length > 0 && [this.#sent, this.#queued].some((move) => move.join() === cells.join()))
      return true;
    const { rules, shots, due } = intelOf(this.view);
    if (!this.notice.take(checkTargets(rules, shots, cells, due))) return false;
    if (this.#queued.length > 0) {
      this.notice.show('A shot is already waiting for the enemy to finish its turn.');
      return false;
    }
    this.notice.clear();
    this.hint = null;
    this.marked = [];
    this.#queued = cells;
    void this.#exchange();
    return true;
  }

  async resign(): Promise<void> {
    if (!this.#playing) return;
    this.hint = null;
    this.marked = [];
    this.theatre.hurry();
    this.#accept(await api.resign({ id: this.view.id }));
  }

  async toggleHint(): Promise<void> {
    if (this.hint || !this.#playing) {
      this.hint = null;
      return;
    }
    const { rules, shots } = intelOf(this.view);
    const odds = this.notice.take(await api.hint({ id: this.view.id }));
    if (!odds) return;
    this.view = { ...this.view, assisted: true };
    const current = intelOf(this.view).shots.length === shots.length && !this.view.outcome;
    if (current && this.#sent.length + this.#queued.length === 0)
      this.hint = heatMap(rules, shots, odds);
  }

  async togglePencil(cell: Cell): Promise<void> {
    const { rules, shots } = intelOf(this.view);
    if (!this.#playing || !openCells(rules, shots).includes(cell)) return;
    const others = this.pencil.filter((other) => other !== cell);
    this.pencil = others.length < this.pencil.length ? others : [...others, cell];
    this.notice.take(await api.savePencil({ id: this.view.id, cells: this.pencil }));
  }

  /** Asks again for a move that the computer failed to make. */
  retry(): void {
    this.notice.clear();
    void this.#exchange();
  }

  close(): void {
    this.#closed = true;
    this.theatre.close();
  }

  get #playing(): boolean {
    return !this.view.outcome && !this.passed;
  }

  #mark(cell: Cell): void {
    const { rules, shots, due } = intelOf(this.view);
    if (!this.#playing || this.notice.take(checkTarget(rules, shots, cell)) === undefined) return;
    if (this.marked.length >= due) {
      this.notice.show('The salvo is full. Fire it, or unmark a cell.');
      return;
    }
    this.notice.clear();
    this.marked = [...this.marked, cell];
  }

  /** Collects the computer's moves and sends the player's until neither has one to make. */
  async #exchange(): Promise<void> {
    if (this.#exchanging) return;
    this.#exchanging = true;
    this.stalled = false;
    try {
      while (this.#hasMove()) await this.#nextMove();
    } finally {
      this.#exchanging = false;
    }
    if (!this.#playing) this.#queued = [];
  }

  #hasMove(): boolean {
    if (this.#closed || !this.#playing || this.stalled) return false;
    return this.view.turn !== this.view.side || this.#queued.length > 0;
  }

  async #nextMove(): Promise<void> {
    const { id, turn, side } = this.view;
    if (turn !== side) {
      this.stalled = !this.#accept(await api.awaitReply({ id }));
      return;
    }
    [this.#sent, this.#queued] = [this.#queued, []];
    this.theatre.hurry();
    const fired = this.#accept(await api.fire({ id, cells: this.#sent }));
    // A queued salvo can be too large once the enemy has replied. Its cells go back to being marks.
    if (!fired && this.view.rules.turn === 'salvo')
      this.marked = [...this.#sent, ...this.marked.filter((cell) => !this.#sent.includes(cell))];
    this.#sent = [];
  }

  #accept(result: Result<View>): boolean {
    const view = this.notice.take(result);
    if (view) this.theatre.show((this.view = view));
    return result.ok;
  }
}
