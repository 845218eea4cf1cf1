import type { Cell } from '../../main/engine/grid';
import type { Result } from '../../main/engine/result';
import { checkTargets, openCells } from '../../main/engine/shots';
import { intelOf, type View } from '../../main/engine/view';
import type { OpenedGame } from '../../preload/contract';
import { api } from '../api';
import { Notice } from '../notice.svelte';
import { heatMap, type HeatMap } from '../odds/heat';
import { Theatre } from './theatre.svelte';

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
    return [...inFlight, ...this.#sent, ...this.#queued];
  }

  /** Fires, or queues one move if the computer is still thinking. False if it was refused. */
  fire(cells: readonly Cell[]): boolean {
    if (this.view.outcome) return false;
    if (cells.some((cell) => this.#sent.includes(cell) || this.#queued.includes(cell))) return true;
    const { rules, shots, due } = intelOf(this.view);
    if (!this.notice.take(checkTargets(rules, shots, cells, due))) return false;
    if (this.#queued.length > 0) {
      this.notice.show('A shot is already waiting for the enemy to finish its turn.');
      return false;
    }
    this.notice.clear();
    this.hint = null;
    this.#queued = cells;
    void this.#exchange();
    return true;
  }

  async resign(): Promise<void> {
    this.hint = null;
    this.theatre.hurry();
    this.#accept(await api.resign({ id: this.view.id }));
  }

  async toggleHint(): Promise<void> {
    if (this.hint || this.view.outcome) {
      this.hint = null;
      return;
    }
    const { rules, shots } = intelOf(this.view);
    const odds = this.notice.take(await api.hint({ id: this.view.id }));
    if (!odds) return;
    this.view = { ...this.view, assisted: true };
    const current = intelOf(this.view).shots.length === shots.length && !this.view.outcome;
    if (current && this.aimed.length === 0) this.hint = heatMap(rules, shots, odds);
  }

  async togglePencil(cell: Cell): Promise<void> {
    const { rules, shots } = intelOf(this.view);
    if (this.view.outcome || !openCells(rules, shots).includes(cell)) return;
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
    if (this.view.outcome) this.#queued = [];
  }

  #hasMove(): boolean {
    if (this.#closed || this.view.outcome || this.stalled) return false;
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
    this.#accept(await api.fire({ id, cells: this.#sent }));
    this.#sent = [];
  }

  #accept(result: Result<View>): boolean {
    const view = this.notice.take(result);
    if (view) this.theatre.show((this.view = view));
    return result.ok;
  }
}
