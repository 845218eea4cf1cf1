import type { GameRequest } from '../../../contract/play';
import { onTwoScreens } from '../../../core/game/mode';
import { knowledgeOf, mayFire, requestFrom } from '../../../core/game/view';
import type { Cell } from '../../../core/rules/grid';
import { firesAgainAfterHit } from '../../../core/rules/rules';
import { checkTargets } from '../../../core/rules/shots';
import { sameAttack, usesWeapon, type Attack, type WeaponUse } from '../../../core/rules/weapons';
import { translate } from '../../../locales/translate';
import type { GameSync, GameSyncDeps } from './game-sync.svelte';

interface MoveQueueDeps extends Pick<GameSyncDeps, 'bridge' | 'notice'> {
  readonly onqueue: () => void;
  readonly onsend: () => void;
  /** The main process refused a move, as it does a queued salvo after the loss of a ship. */
  readonly onrefuse: (cells: readonly Cell[]) => void;
}

const cellsOf = (attack: Attack): readonly Cell[] => (usesWeapon(attack) ? [] : attack.cells);

/** Sends the player's moves one at a time. One more may wait while the computer thinks. */
export class MoveQueue {
  #queued = $state.raw<Attack | null>(null);
  #sent = $state.raw<Attack | null>(null);
  #reply: Promise<void> | undefined;

  constructor(
    private readonly game: GameSync,
    private readonly deps: MoveQueueDeps,
  ) {}

  /** The cells of every plain shot that has no answer yet. */
  get pending(): readonly Cell[] {
    return this.#pendingMoves.flatMap(cellsOf);
  }

  get pendingWeapons(): readonly WeaponUse[] {
    return this.#pendingMoves.filter(usesWeapon);
  }

  get sending(): boolean {
    return this.#sent !== null;
  }

  /** Returns false if the move was refused. A weapon must have been checked already. */
  add(attack: Attack): boolean {
    const { notice, onqueue } = this.deps;
    if (!this.game.inPlay) return false;
    // A repeated press is ignored without complaint.
    if (this.#pendingMoves.some((move) => sameAttack(move, attack))) return true;
    if (this.#refuseOutOfTurn()) return false;
    const { rules, observations, due } = knowledgeOf(this.game.view);
    if (!usesWeapon(attack) && !notice.unwrap(checkTargets(rules, observations, attack.cells, due)))
      return false;
    if (this.#queued) {
      notice.show(translate('battle.shot-waiting'));
      return false;
    }
    notice.clear();
    onqueue();
    this.#queued = attack;
    this.flush();
    return true;
  }

  /** Sends the queued move if the turn allows it. Call it whenever the view changes. */
  flush(): void {
    const { view, inPlay } = this.game;
    const { notice } = this.deps;
    if (mayFire(view) && notice.current?.text === translate('battle.not-yet')) notice.clear();
    if (!inPlay || (this.#queued && this.#refuseOutOfTurn())) this.clear();
    if (!this.#queued || this.sending || !mayFire(view)) return;
    notice.clear();
    [this.#sent, this.#queued] = [this.#queued, null];
    this.#reply = this.#send(this.#sent);
  }

  clear(): void {
    this.#queued = null;
  }

  /** Waits until no move is being sent, because a request must name the revision after it. */
  async nextRequest(): Promise<GameRequest> {
    while (this.sending) await this.#reply;
    return requestFrom(this.game.view, this.game.view.side);
  }

  get #pendingMoves(): Attack[] {
    const { unanswered: cells = [], unansweredUse } = this.game.view.remote ?? {};
    const unanswered = unansweredUse ?? (cells.length > 0 ? { cells } : null);
    return [unanswered, this.#sent, this.#queued].filter((move) => move !== null);
  }

  /** A person at another screen can think for minutes, so no move is queued during their turn. */
  #refuseOutOfTurn(): boolean {
    const { remote, rules, turn, side } = this.game.view;
    if (!onTwoScreens(this.game.view)) return false;
    const refused =
      turn !== side || (Boolean(remote?.unanswered.length) && !firesAgainAfterHit(rules));
    if (refused) this.deps.notice.show(translate('battle.not-yet'));
    return refused;
  }

  async #send(attack: Attack): Promise<void> {
    const { view } = this.game;
    this.deps.onsend();
    const reply = await this.deps.bridge.fire({ ...requestFrom(view, view.side), ...attack });
    this.#sent = null;
    if (!reply.ok) this.deps.onrefuse(cellsOf(attack));
    this.game.handleReply(reply);
    this.flush();
  }
}
