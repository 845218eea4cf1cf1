import type { SeatedGame } from '../../../contract/play';
import { stockOf, type BattleRecord, type Stock } from '../../../core/game/arsenal';
import { onTwoScreens } from '../../../core/game/mode';
import { rulesOfShooter, type Side } from '../../../core/game/sides';
import { knowledgeOf, requestFrom, type View } from '../../../core/game/view';
import type { Cell } from '../../../core/rules/grid';
import { firesSalvos, isArmed } from '../../../core/rules/rules';
import { Notice } from '../../ui/notice.svelte';
import { Aiming } from './aiming.svelte';
import { GameSync, type GameSyncDeps } from './game-sync.svelte';
import { Hint } from './hint.svelte';
import { statusText } from './log/narration';
import { MoveQueue } from './move-queue.svelte';
import { ShotAnimator, type AnimatorDeps } from './shot-animator.svelte';

interface BattleDeps extends AnimatorDeps, Pick<GameSyncDeps, 'bridge' | 'reopen'> {
  readonly confirmsShots: () => boolean;
}

/** The battle screen's model. It connects input, the move queue, the view and the animation. */
export class Battle {
  readonly game: GameSync;
  readonly moves: MoveQueue;
  readonly hint: Hint;
  readonly animator: ShotAnimator;
  readonly aiming: Aiming;
  readonly notice = new Notice();
  resigning = false;

  constructor(
    seated: SeatedGame,
    private readonly deps: BattleDeps,
  ) {
    const { view } = seated;
    const shared = { ...deps, notice: this.notice };
    this.animator = new ShotAnimator(view, deps);
    this.game = new GameSync(view, {
      ...shared,
      onchange: (changed) => {
        this.animator.show(changed);
        this.moves.flush();
      },
    });
    this.moves = new MoveQueue(this.game, {
      ...shared,
      onqueue: () => this.#clearAim(),
      onsend: () => this.animator.fastForward(),
      onrefuse: (cells) => firesSalvos(view.rules) && this.aiming.restoreMarks(cells),
    });
    this.hint = new Hint(this.game, this.moves, {
      ...shared,
      onadvice: ({ weapon }) => this.aiming.follow(weapon?.use),
    });
    this.aiming = new Aiming({
      ...shared,
      knowledge: () => (this.game.inPlay ? knowledgeOf(this.view) : null),
      fire: (cells) => this.moves.add({ cells }),
      weapons: {
        stock: () => this.#stockIn(this.view, this.view.side),
        fire: (use) => this.moves.add(use),
      },
      saveCells: (kind, cells) => this.#saveCells(kind, cells),
    });
    this.#loadCells(seated);
    // The other seat may have moved while this screen was loading.
    if (onTwoScreens(view) || (this.game.inPlay && view.turn !== view.side))
      void this.continueGame();
  }

  /** The game as it is saved, which may be ahead of what the animator has shown. */
  get view(): View {
    return this.game.view;
  }

  /** The cells that the player has chosen or fired plain shots at, where no shell has landed yet. */
  get aimed(): readonly Cell[] {
    const { marked, unconfirmed } = this.aiming;
    const { shots, weaponsUsed, side } = this.view;
    const inFlight = shots
      .slice(this.animator.shots.length)
      .filter(({ by, move }) => by === side && weaponsUsed.every((used) => used.move !== move))
      .map(({ cell }) => cell);
    const chosen = unconfirmed === null ? marked : [...marked, unconfirmed];
    return [...inFlight, ...this.moves.pending, ...chosen];
  }

  /** How many shots the next move takes, going by the shots that have landed. */
  get due(): number {
    return knowledgeOf({ ...this.view, ...this.animator.record }).due;
  }

  /** A side's points and weapons, going by what has landed. Null where there are none to buy. */
  stockShown(side: Side): Stock | null {
    return this.#stockIn(this.animator.record, side);
  }

  /** An animation is playing, or a reply that will start one is expected soon. */
  get busy(): boolean {
    const { turn, side } = this.view;
    const thinking =
      this.game.inPlay && turn !== side && !this.game.stalled && !onTwoScreens(this.view);
    return this.animator.playing || this.moves.sending || thinking;
  }

  /** The hunt that this screen was playing has ended, and its last shot has been shown. */
  get huntIsOver(): boolean {
    const { outcome, hunt } = this.view;
    return !outcome && hunt?.open === false && this.animator.idle;
  }

  async resign(): Promise<void> {
    if (!this.game.inPlay) return;
    this.#clearAim();
    this.animator.fastForward();
    this.moves.clear();
    this.resigning = true;
    const reply = await this.deps.bridge.resign(await this.moves.nextRequest());
    this.resigning = reply.ok;
    this.game.handleReply(reply);
  }

  /** On a shared screen, the other player's turn begins with no handover. */
  async changeSeats(): Promise<void> {
    const seated = await this.deps.bridge.takeSeat(requestFrom(this.view, this.view.turn));
    if (this.game.closed) return;
    if (!seated.ok) {
      this.game.handleReply(seated);
      return;
    }
    this.game.update(seated.value.view);
    this.#loadCells(seated.value);
    this.deps.announce(statusText(this.view));
  }

  continueGame(): Promise<void> {
    return this.game.continueGame(this.moves.nextRequest());
  }

  close(): void {
    this.game.close();
    this.moves.clear();
    this.animator.close();
  }

  #stockIn(record: BattleRecord, side: Side): Stock | null {
    const { rules, hunt } = this.view;
    const hunting = hunt && !this.view.outcome;
    return isArmed(rulesOfShooter(rules, side)) && !hunting ? stockOf(rules, record, side) : null;
  }

  #clearAim(): void {
    this.hint.hide();
    this.aiming.clear();
  }

  #loadCells({ pencil, marked }: SeatedGame): void {
    Object.assign(this.aiming, { pencil, marked });
  }

  async #saveCells(kind: 'pencil' | 'marked', cells: readonly Cell[]): Promise<void> {
    const request = { ...(await this.moves.nextRequest()), cells };
    const operation = kind === 'pencil' ? 'savePencil' : 'saveMarks';
    this.notice.unwrap(await this.deps.bridge[operation](request));
  }
}
