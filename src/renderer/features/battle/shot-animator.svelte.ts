import {
  cellsCovered,
  observationsOf,
  type BattleRecord,
  type UsedWeapon,
} from '../../../core/game/arsenal';
import { MODES, atOneKeyboard } from '../../../core/game/mode';
import { shotsWithHunt } from '../../../core/game/hunt';
import {
  firedBy,
  rulesOfShooter,
  type FiredShot,
  type Outcome,
  type Side,
} from '../../../core/game/sides';
import type { View } from '../../../core/game/view';
import type { Random } from '../../../core/random';
import { cellName } from '../../../core/rules/coordinates';
import type { Cell } from '../../../core/rules/grid';
import { isHit, shipsToSink } from '../../../core/rules/shots';
import { WEAPONS } from '../../../core/rules/weapons';
import { AnimationTimer } from './animation-timer';
import type { Effect } from './effects';
import {
  battleLog,
  moveSummary,
  shotEntries,
  subjectOf,
  weaponAim,
  type LogEntry,
  type Ticker,
} from './log/entries';
import { answerCount, toldMoves, weaponsLostTo, type ToldMove } from './log/moves';
import { landingText } from './log/narration';
import { Stage, type StageDeps } from './stage.svelte';
import { Teleprinter } from './teleprinter.svelte';

export interface AnimatorDeps extends StageDeps {
  readonly announce: (text: string) => void;
  readonly random: Random;
}

const FLICKER_MS = 75;

/**
 * Animates what has already been saved. The screen draws only `record`, which is what has landed,
 * so no result shows before its shell comes down.
 */
export class ShotAnimator {
  #view: View;
  record: BattleRecord;
  /** The reveal has begun. */
  revealing = $state(false);
  /** Set once everything has been shown. */
  outcome = $state.raw<Outcome | null>(null);
  /** Where the enemy's sight is. */
  enemyAim = $state<Cell | null>(null);

  readonly #stage: Stage;
  readonly #line = new Teleprinter();
  #shooting = $state<Side | null>(null);
  #timer: AnimationTimer | undefined;
  #skipBefore = 0;
  #closed = false;

  constructor(
    view: View,
    private readonly deps: AnimatorDeps,
  ) {
    this.#view = $state.raw(view);
    this.record = $state.raw({ shots: view.shots, weaponsUsed: view.weaponsUsed });
    this.#stage = new Stage(() => this.#view, deps);
    this.revealing = view.outcome !== null;
    this.outcome = view.outcome;
  }

  get shots(): readonly FiredShot[] {
    return this.record.shots;
  }

  get effects(): readonly Effect[] {
    return this.#stage.effects;
  }

  /** Whose turn it is, as far as the animation has got. */
  get turn(): Side {
    return this.#shooting ?? this.#view.turn;
  }

  /** Everything saved has been shown. */
  get idle(): boolean {
    return this.#shooting === null && this.#allLanded;
  }

  /** The last shell of the game or the hunt has landed, so it is nobody's turn. */
  get decided(): boolean {
    const { outcome, hunt } = this.#view;
    return (outcome !== null || hunt?.open === false) && this.#allLanded;
  }

  /** Something is playing that input would cut short. */
  get playing(): boolean {
    return this.#timer !== undefined;
  }

  get log(): readonly LogEntry[] {
    return battleLog(this.#view, this.record, this.outcome);
  }

  latestMove(side: Side): ToldMove | undefined {
    const shots = this.outcome ? shotsWithHunt(this.#view) : this.shots;
    return toldMoves({ ...this.record, shots }).findLast(({ by }) => by === side);
  }

  /** A side's latest result, which stays until that side fires again. */
  reportOf(side: Side): Ticker | null {
    if (side === this.#shooting && this.#line.ticker) return this.#line.ticker;
    const move = this.latestMove(side);
    const entry = move && moveSummary(this.#view, move);
    return entry ? { entry, typed: 1, lost: weaponsLostTo(this.#view, move) } : null;
  }

  /** Queues whatever is new in `view`. */
  show(view: View): void {
    this.#view = view;
    if (!this.#timer) void this.#animateQueue();
  }

  /** Fast-forwards through everything queued so far. */
  fastForward(): void {
    this.#skipBefore = answerCount(this.#view) + (this.#view.outcome ? 1 : 0);
    this.#timer?.skip();
    this.#stage.dismissLosses();
  }

  endEffect(effect: Effect): void {
    this.#stage.end(effect);
  }

  close(): void {
    this.#closed = true;
    this.fastForward();
  }

  get #allLanded(): boolean {
    return answerCount(this.record) >= answerCount(this.#view);
  }

  async #animateQueue(): Promise<void> {
    try {
      while (!this.#closed && !this.outcome) {
        const timer = (this.#timer = new AnimationTimer(this.deps));
        if (answerCount(this.record) < this.#skipBefore) timer.skip();
        const shot = this.#view.shots[this.shots.length];
        const used = this.#view.weaponsUsed[this.record.weaponsUsed.length];
        const weapon = used && used.move <= (shot?.move ?? Infinity) ? used : undefined;
        this.#shooting = (weapon ?? shot)?.by ?? null;
        this.#line.ticker = null;
        if (weapon) await this.#animateWeapon(timer, weapon);
        else if (shot) await this.#animateShot(timer, shot);
        else if (this.#view.outcome) await this.#animateEnding(timer, this.#view.outcome);
        else break;
      }
    } finally {
      this.#timer = undefined;
    }
  }

  async #animateShot(timer: AnimationTimer, shot: FiredShot): Promise<void> {
    const view = this.#view;
    const shooter = subjectOf(view, shot.by);
    const aim = (cell: Cell): void =>
      this.#line.show({ ...shooter, code: 'aim', cell: cellName(view.rules, cell) });
    if (shot.by !== view.side) {
      // A salvo is aimed once, as a whole.
      if (this.shots.at(-1)?.move !== shot.move) await this.#roam(timer, aim);
      this.enemyAim = shot.cell;
    }
    aim(shot.cell);

    const last = this.#wins(shot);
    await this.#stage.flyShell(timer, shot, last);
    if (this.#closed) return;
    this.#land(timer, shot);
    if (this.#view.shots[this.shots.length]?.move !== shot.move) this.#announceMove(shot.by);
    for (const entry of shotEntries(view, shooter, shot)) await this.#line.type(timer, entry);
    await this.#linger(timer, [shot], last);
  }

  /** A weapon is one gesture. Its cells land as it reaches them, and it is summed up after. */
  async #animateWeapon(timer: AnimationTimer, used: UsedWeapon): Promise<void> {
    const view = this.#view;
    const { by, scan } = used;
    const shooter = subjectOf(view, by);
    const aim = (cell: Cell): void =>
      this.#line.show({ ...shooter, ...weaponAim(view.rules, { ...used, cell }) });
    if (by !== view.side) await this.#roam(timer, aim);
    this.enemyAim = null;
    aim(used.cell);

    const shots = view.shots.filter(({ move }) => move === used.move);
    const weaponsUsed = [...this.record.weaponsUsed, used];
    const covered = cellsCovered(view.rules, observationsOf(this.record, by), used);
    const flight = this.#stage.launch(timer, used, covered);
    let last = false;
    // Sonar strikes no cell, so it is waited for at its centre.
    for (const shot of scan ? [null] : shots) {
      last = shot !== null && this.#wins(shot);
      await flight.reach((shot ?? used).cell, last);
      if (this.#closed) return flight.end();
      this.record = { ...this.record, weaponsUsed };
      if (shot) this.#land(timer, shot);
    }
    if (scan) this.#stage.echo(used, scan);
    if (last || (WEAPONS[used.weapon].kind === 'torpedo' && shots.some(isHit))) flight.halt();

    this.#announceMove(by);
    const summary = moveSummary(view, { by, shots, used });
    if (summary) await this.#line.type(timer, summary);
    await flight.end();
    await this.#linger(timer, shots, last);
  }

  /** The enemy's sight wanders before it settles. */
  #roam(timer: AnimationTimer, onaim: (cell: Cell) => void): Promise<void> {
    const cells = this.#view.rules.size ** 2;
    return timer.run('aim', FLICKER_MS, () =>
      onaim((this.enemyAim = this.deps.random.below(cells))),
    );
  }

  #wins(shot: FiredShot): boolean {
    const rules = rulesOfShooter(this.#view.rules, shot.by);
    return shipsToSink(rules, [...firedBy(this.shots, shot.by), shot]).length === 0;
  }

  #land(timer: AnimationTimer, shot: FiredShot): void {
    this.enemyAim = null;
    this.#stage.land(timer, this.shots, shot);
    this.record = { ...this.record, shots: [...this.shots, shot] };
  }

  /** A sinking has its moment, and then so has the weapon that went with it, or the last ship. */
  async #linger(timer: AnimationTimer, shots: readonly FiredShot[], last: boolean): Promise<void> {
    if (shots.some(({ answer }) => answer === 'sunk')) await timer.wait('linger');
    if (!this.#closed && (last || this.#stage.showLosses(shots))) await timer.wait('linger');
  }

  /** A move is announced as a whole, once the last of it has landed. */
  #announceMove(by: Side): void {
    const move = this.latestMove(by);
    if (move) this.deps.announce(landingText(this.#view, this.record, move));
  }

  async #animateEnding(timer: AnimationTimer, outcome: Outcome): Promise<void> {
    const view = this.#view;
    const won = outcome.winner === view.side;
    const survivorsHidden =
      !won || outcome.resigned || outcome.ending !== undefined || MODES[view.mode].sharedScreen;
    this.revealing = true;
    if (survivorsHidden) await timer.wait('sink');
    if (this.#closed) return;
    this.deps.playSound(won || atOneKeyboard(view) ? 'fanfare' : 'defeat');
    this.outcome = outcome;
  }
}
