import type { Bridge } from '../../../contract/operations';
import type { GameRequest, MatchOperation, SeatedGame } from '../../../contract/play';
import { atOneKeyboard } from '../../../core/game/mode';
import { intelOf, isHalted, mayFire, requestFrom, type View } from '../../../core/game/view';
import type { Refusal, Result } from '../../../core/result';
import type { Cell } from '../../../core/rules/grid';
import { checkTargets } from '../../../core/rules/shots';
import { translate } from '../../../locales/translate';
import { heatMap, hintSentence, type HeatMap } from '../../board/heat-map';
import { Notice } from '../../ui/notice.svelte';
import { Aiming } from './aiming.svelte';
import { statusText } from './log/narration';
import { ShotAnimator, type AnimatorDeps } from './shot-animator.svelte';

/** All that a battle asks of the main process. */
export type BattleBridge = Pick<
  Bridge,
  'on' | Exclude<MatchOperation, 'openGame' | 'unfinishedGames'>
>;

export interface BattleDeps extends AnimatorDeps {
  readonly bridge: BattleBridge;
  readonly confirmsShots: () => boolean;
  /** The game has moved on unseen, as when a shot from an earlier visit had to wait to be saved. */
  readonly reopen: () => void;
}

/** The player's side of the exchange with the main process. It runs ahead of its animator. */
export class Battle {
  view: View;
  readonly bridge: BattleBridge;
  readonly animator: ShotAnimator;
  readonly aiming: Aiming;
  readonly notice = new Notice();
  /** The computer's move failed, and waits to be asked for again. */
  stalled = $state(false);
  resigning = false;
  /** The odds on show, until the next shot. */
  hint = $state.raw<HeatMap | null>(null);

  #queued = $state.raw<readonly Cell[]>([]);
  #sent = $state.raw<readonly Cell[]>([]);
  /** Settles once the move that was last sent has its reply. */
  #sending: Promise<void> | undefined;
  #closed = false;
  readonly #deps: BattleDeps;
  readonly #stopListening: readonly (() => void)[];

  constructor(game: SeatedGame, deps: BattleDeps) {
    const { view } = game;
    this.bridge = deps.bridge;
    this.#deps = deps;
    this.view = $state.raw(view);
    this.animator = new ShotAnimator(view, deps);
    this.aiming = new Aiming({
      ...deps,
      intel: () => (this.#playing ? intelOf(this.view) : null),
      fire: (cells) => this.fire(cells),
      notice: this.notice,
      saveCells: (what, cells) => this.#keep(what, cells),
    });
    this.#restore(game);
    this.#stopListening = [
      this.bridge.on('gameChanged', (changed) => changed.id === view.id && this.#adopt(changed)),
      this.bridge.on('gameStalled', ({ id, cause }) => id === view.id && this.#stall(cause)),
    ];
    // A friend may have moved, or their fleet have come, while this screen was on its way.
    if (view.remote || (this.#playing && view.turn !== view.side)) void this.retry();
  }

  /** The cells that the player has fired at, where no shell has landed yet. */
  get aimed(): readonly Cell[] {
    const { marked, unconfirmed } = this.aiming;
    const inFlight = this.view.shots
      .slice(this.animator.shots.length)
      .flatMap(({ by, cell }) => (by === this.view.side ? [cell] : []));
    return [
      ...inFlight,
      ...this.#unanswered,
      ...this.#sent,
      ...this.#queued,
      ...marked,
      ...(unconfirmed === null ? [] : [unconfirmed]),
    ];
  }

  /** How many shots the next move holds, as far as the screen has shown. */
  get due(): number {
    return intelOf({ ...this.view, shots: this.animator.shots }).due;
  }

  /** The turn has gone to another person, who must now be given the keyboard. */
  get passed(): boolean {
    const { turn, side, outcome } = this.view;
    return atOneKeyboard(this.view) && turn !== side && !outcome;
  }

  /** A round is under way, and there is more of it to see. */
  get busy(): boolean {
    const { turn, side, remote } = this.view;
    const awaited = this.#playing && turn !== side && !this.stalled && !remote;
    return this.animator.playing || this.#sent.length > 0 || awaited;
  }

  /** Fires, or queues one move if the enemy is still thinking. False if it was refused. */
  fire(cells: readonly Cell[]): boolean {
    if (!this.#playing) return false;
    // The same move twice is one press too many, not a mistake.
    const onTheWay = [this.#unanswered, this.#sent, this.#queued];
    if (cells.length > 0 && onTheWay.some((move) => move.join() === cells.join())) return true;
    if (this.#mustWait()) return false;
    const { rules, shots, due } = intelOf(this.view);
    if (!this.notice.unwrap(checkTargets(rules, shots, cells, due))) return false;
    if (this.#queued.length > 0) {
      this.notice.show(translate('battle.shot-waiting'));
      return false;
    }
    this.notice.clear();
    this.hint = null;
    this.aiming.clear();
    this.#queued = cells;
    this.#sendQueued();
    return true;
  }

  async resign(): Promise<void> {
    if (!this.#playing) return;
    this.hint = null;
    this.aiming.clear();
    this.animator.fastForward();
    this.#queued = [];
    this.resigning = true;
    const resigned = await this.bridge.resign(await this.#request());
    this.resigning = resigned.ok;
    this.#accept(resigned);
  }

  async toggleHint(): Promise<void> {
    if (this.hint || !this.#playing) {
      this.hint = null;
      return;
    }
    const { rules, shots } = intelOf(this.view);
    const odds = this.notice.unwrap(await this.bridge.hint(await this.#request()));
    if (!odds) return;
    const { side, hinted: before } = this.view;
    const hinted = before.includes(side) ? before : [...before, side];
    this.view = { ...this.view, assisted: true, hinted };
    const current = intelOf(this.view).shots.length === shots.length && !this.view.outcome;
    if (!current || this.#closed || this.#sent.length + this.#queued.length > 0) return;
    this.hint = heatMap(rules, shots, odds);
    this.#deps.announce(hintSentence(rules, this.hint));
  }

  /** On a shared screen, the other player's turn begins with no handover. */
  async changeSeats(): Promise<void> {
    const seated = await this.bridge.takeSeat(requestFrom(this.view, this.view.turn));
    if (this.#closed) return;
    if (!seated.ok) {
      this.#accept(seated);
      return;
    }
    this.#adopt(seated.value.view);
    this.#restore(seated.value);
    this.#deps.announce(statusText(this.view));
  }

  /** Asks for a move that the computer has not made. */
  async retry(): Promise<void> {
    this.notice.clear();
    this.stalled = false;
    const result = await this.bridge.continueGame(await this.#request());
    if (result.ok || result.code === 'stale-request') this.#accept(result);
    else this.#stall(result);
  }

  close(): void {
    this.#closed = true;
    for (const stop of this.#stopListening) stop();
    this.#queued = [];
    this.animator.close();
  }

  get #playing(): boolean {
    return !this.view.outcome && !this.passed && !isHalted(this.view);
  }

  get #unanswered(): readonly Cell[] {
    return this.view.remote?.unanswered ?? [];
  }

  /** A friend can think for minutes, so no shot is held for them. It tells the player if so. */
  #mustWait(): boolean {
    const { remote, rules, turn, side } = this.view;
    const passing = this.#unanswered.length > 0 && rules.turn !== 'again';
    const waits = remote !== undefined && (turn !== side || passing);
    if (waits) this.notice.show(translate('battle.not-yet'));
    return waits;
  }

  #restore({ pencil, marked }: SeatedGame): void {
    Object.assign(this.aiming, { pencil, marked });
  }

  async #keep(what: 'pencil' | 'marked', cells: readonly Cell[]): Promise<void> {
    const request = { ...(await this.#request()), cells };
    this.notice.unwrap(await this.bridge[what === 'pencil' ? 'savePencil' : 'saveMarks'](request));
  }

  /** Names the revision, which is not known while the player's last move is on its way. */
  async #request(): Promise<GameRequest> {
    // A reply can send the queued move on its way in turn.
    while (this.#sent.length > 0) await this.#sending;
    return requestFrom(this.view, this.view.side);
  }

  #sendQueued(): void {
    if (!this.#playing || (this.#queued.length > 0 && this.#mustWait())) this.#queued = [];
    if (this.#queued.length === 0 || this.#sent.length > 0 || !mayFire(this.view)) return;
    this.notice.clear();
    [this.#sent, this.#queued] = [this.#queued, []];
    this.#sending = this.#send(this.#sent);
  }

  async #send(cells: readonly Cell[]): Promise<void> {
    this.animator.fastForward();
    const fired = await this.bridge.fire({ ...requestFrom(this.view, this.view.side), cells });
    // A queued salvo can be too large once the enemy has replied. Its cells go back to being marks.
    this.#sent = [];
    if (!fired.ok && this.view.rules.turn === 'salvo') this.aiming.takeBack(cells);
    this.#accept(fired);
    this.#sendQueued();
  }

  #accept(result: Result<View>): void {
    const view = this.notice.unwrap(result);
    if (view) this.#adopt(view);
    // Once the keyboard has passed, the request was merely late.
    else if (!result.ok && result.code === 'stale-request' && !this.passed && !this.#closed)
      this.#deps.reopen();
  }

  /** A reply and a pushed change can cross, so an older view is passed over. */
  #adopt(view: View): void {
    const { outcome, shots, revision } = this.view;
    if (view.revision < revision) return;
    // A friend's fleet comes after the end. So, rarely, does an answer that crossed a resignation.
    if ((outcome && !(view.remote && view.outcome)) || view.shots.length < shots.length) return;
    if (outcome && (view.shots.length > shots.length || view.outcome?.winner !== outcome.winner))
      this.#deps.reopen();
    else this.animator.show((this.view = view));
    if (mayFire(view) && this.notice.current?.text === translate('battle.not-yet'))
      this.notice.clear();
    this.#sendQueued();
  }

  #stall(cause: Refusal): void {
    this.stalled = true;
    this.notice.unwrap(cause);
  }
}
