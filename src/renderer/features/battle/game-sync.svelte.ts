import type { Bridge } from '../../../contract/operations';
import type { GameRequest, MatchOperation, PlayEvents } from '../../../contract/play';
import { atOneKeyboard } from '../../../core/game/mode';
import { isHalted, type View } from '../../../core/game/view';
import type { Refusal, Result } from '../../../core/result';
import type { Notice } from '../../ui/notice.svelte';
import { answerCount } from './log/moves';

/** All that a battle asks of the main process. */
export type BattleBridge = Pick<
  Bridge,
  Exclude<MatchOperation, 'openGame' | 'unfinishedGames' | 'deployFleet'>
> & {
  on<Name extends keyof PlayEvents>(
    name: Name,
    listener: (payload: PlayEvents[Name]) => void,
  ): () => void;
};

export interface GameSyncDeps {
  readonly bridge: BattleBridge;
  readonly notice: Notice;
  /** Loads the game afresh, when it has changed in a way that this screen cannot animate. */
  readonly reopen: () => void;
  readonly onchange: (view: View) => void;
}

/** Holds the latest view of a game, from the replies and events of the main process. */
export class GameSync {
  view: View;
  /** The computer's move failed, and must be requested again. */
  stalled = $state(false);
  closed = false;
  readonly #unsubscribe: readonly (() => void)[];

  constructor(
    view: View,
    private readonly deps: GameSyncDeps,
  ) {
    this.view = $state.raw(view);
    this.#unsubscribe = [
      deps.bridge.on('gameChanged', (changed) => changed.id === view.id && this.update(changed)),
      deps.bridge.on('gameStalled', ({ id, cause }) => id === view.id && this.#stall(cause)),
    ];
  }

  /** The turn has passed to another person at this keyboard. */
  get needsHandover(): boolean {
    const { turn, side, outcome } = this.view;
    return atOneKeyboard(this.view) && turn !== side && !outcome;
  }

  /** The game goes on for this viewer, whichever side is to move. */
  get inPlay(): boolean {
    return !this.view.outcome && !this.needsHandover && !isHalted(this.view);
  }

  /** Ignores an older view, since a reply and an event can arrive in either order. */
  update(view: View): void {
    const { outcome, revision } = this.view;
    const growth = answerCount(view) - answerCount(this.view);
    if (view.revision < revision || growth < 0) return;
    // Only a remote game changes after its end: the friend's fleet arrives or, rarely, an answer
    // that was sent before they received a resignation.
    if (outcome && !(view.mode === 'remote' && view.outcome)) return;
    if (outcome && (growth > 0 || view.outcome?.winner !== outcome.winner)) this.deps.reopen();
    else this.deps.onchange((this.view = view));
  }

  handleReply(reply: Result<View>): void {
    const view = this.deps.notice.unwrap(reply);
    if (view) this.update(view);
    // A stale request is expected once the turn has passed to the other person.
    else if (!reply.ok && reply.code === 'stale-request' && !this.needsHandover && !this.closed)
      this.deps.reopen();
  }

  /** Asks the other seat for its move, and catches up with the game. */
  async continueGame(request: Promise<GameRequest>): Promise<void> {
    this.deps.notice.clear();
    this.stalled = false;
    const reply = await this.deps.bridge.continueGame(await request);
    if (reply.ok || reply.code === 'stale-request') this.handleReply(reply);
    else this.#stall(reply);
  }

  close(): void {
    this.closed = true;
    for (const unsubscribe of this.#unsubscribe) unsubscribe();
  }

  #stall(cause: Refusal): void {
    this.stalled = true;
    this.deps.notice.unwrap(cause);
  }
}
