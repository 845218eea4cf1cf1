import type { GameRequest } from '../../../contract/play';
import { knowledgeOf, mayFire, requestFrom } from '../../../core/game/view';
import type { Cell } from '../../../core/rules/grid';
import { firesAgainAfterHit } from '../../../core/rules/rules';
import { checkTargets } from '../../../core/rules/shots';
import { translate } from '../../../locales/translate';
import type { GameSync, GameSyncDeps } from './game-sync.svelte';

interface MoveQueueDeps extends Pick<GameSyncDeps, 'bridge' | 'notice'> {
  readonly onqueue: () => void;
  readonly onsend: () => void;
  /** The main process refused a move, as it does a queued salvo after the loss of a ship. */
  readonly onrefuse: (cells: readonly Cell[]) => void;
}

/** Sends the player's moves one at a time. One more may wait while the computer thinks. */
export class MoveQueue {
  #queued = $state.raw<readonly Cell[]>([]);
  #sent = $state.raw<readonly Cell[]>([]);
  #reply: Promise<void> | undefined;

  constructor(
    private readonly game: GameSync,
    private readonly deps: MoveQueueDeps,
  ) {}

  /** The cells of every move that has no answer yet. */
  get pending(): readonly Cell[] {
    return this.#pendingMoves.flat();
  }

  get sending(): boolean {
    return this.#sent.length > 0;
  }

  /** Returns false if the move was refused. */
  add(cells: readonly Cell[]): boolean {
    const { notice, onqueue } = this.deps;
    if (!this.game.inPlay) return false;
    // A repeated press is ignored without complaint.
    if (cells.length > 0 && this.#pendingMoves.some((move) => move.join() === cells.join()))
      return true;
    if (this.#refuseOutOfTurn()) return false;
    const { rules, observations: shots, due } = knowledgeOf(this.game.view);
    if (!notice.unwrap(checkTargets(rules, shots, cells, due))) return false;
    if (this.#queued.length > 0) {
      notice.show(translate('battle.shot-waiting'));
      return false;
    }
    notice.clear();
    onqueue();
    this.#queued = cells;
    this.flush();
    return true;
  }

  /** Sends the queued move if the turn allows it. Call it whenever the view changes. */
  flush(): void {
    const { view, inPlay } = this.game;
    const { notice } = this.deps;
    if (mayFire(view) && notice.current?.text === translate('battle.not-yet')) notice.clear();
    if (!inPlay || (this.#queued.length > 0 && this.#refuseOutOfTurn())) this.clear();
    if (this.#queued.length === 0 || this.sending || !mayFire(view)) return;
    notice.clear();
    [this.#sent, this.#queued] = [this.#queued, []];
    this.#reply = this.#send(this.#sent);
  }

  clear(): void {
    this.#queued = [];
  }

  /** Waits until no move is being sent, because a request must name the revision after it. */
  async nextRequest(): Promise<GameRequest> {
    while (this.sending) await this.#reply;
    return requestFrom(this.game.view, this.game.view.side);
  }

  get #pendingMoves(): (readonly Cell[])[] {
    return [this.game.view.remote?.unanswered ?? [], this.#sent, this.#queued];
  }

  /** A remote friend can think for minutes, so no move is queued during their turn. */
  #refuseOutOfTurn(): boolean {
    const { remote, rules, turn, side } = this.game.view;
    if (!remote) return false;
    const refused = turn !== side || (remote.unanswered.length > 0 && !firesAgainAfterHit(rules));
    if (refused) this.deps.notice.show(translate('battle.not-yet'));
    return refused;
  }

  async #send(cells: readonly Cell[]): Promise<void> {
    const { view } = this.game;
    this.deps.onsend();
    const reply = await this.deps.bridge.fire({ ...requestFrom(view, view.side), cells });
    this.#sent = [];
    if (!reply.ok) this.deps.onrefuse(cells);
    this.game.handleReply(reply);
    this.flush();
  }
}
