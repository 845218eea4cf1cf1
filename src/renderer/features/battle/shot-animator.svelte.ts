import type { BattleRecord, UsedWeapon } from '../../../core/game/arsenal';
import { MODES, atOneKeyboard } from '../../../core/game/mode';
import { shotsWithHunt } from '../../../core/game/hunt';
import { latestMove } from '../../../core/game/score';
import {
  firedBy,
  otherSide,
  type FiredShot,
  type Outcome,
  type Side,
} from '../../../core/game/sides';
import { mayFire, type View } from '../../../core/game/view';
import type { Random } from '../../../core/random';
import { cellName } from '../../../core/rules/coordinates';
import type { Cell } from '../../../core/rules/grid';
import { shipsOf, type Ship } from '../../../core/rules/placement';
import { findWrecks, shipsAfloat } from '../../../core/rules/shots';
import { sentences } from '../../../locales/format';
import type { Cue, Sound } from '../../app/sound';
import {
  endEntry,
  moveEntry,
  shotEntries,
  subjectOf,
  tossEntries,
  type LogEntry,
  type Ticker,
} from './log/entries';
import { shotsText, statusText } from './log/narration';
import { AnimationTimer, type Timing } from './animation-timer';

export interface AnimatorDeps extends Timing {
  readonly playSound: (sound: Sound, cue?: Cue) => void;
  readonly announce: (text: string) => void;
  readonly random: Random;
}

/** Something that plays once on the board that `by` fires at. */
export type Effect = { readonly by: Side; readonly cell: Cell } & (
  | { readonly kind: 'shell' | 'last-shell' | 'splash' | 'burst' | 'flash' | 'whirlpool' }
  | { readonly kind: 'sinking'; readonly ship: Ship }
);

const FLICKER_MS = 75;
const LETTER_MS = 25;

/**
 * Animates what has already been saved. The screen draws only `shots`, those that have landed,
 * so no result shows before its shell comes down.
 */
export class ShotAnimator {
  #view: View;
  #landed: number;
  /** The reveal has begun. */
  revealing = $state(false);
  /** Set once everything has been shown. */
  outcome = $state.raw<Outcome | null>(null);
  /** Where the enemy's sight is. */
  enemyAim = $state<Cell | null>(null);
  effects = $state.raw<readonly Effect[]>([]);

  /** The text being typed out for the shot that is being animated. */
  #ticker = $state.raw<Ticker | null>(null);
  #shooting = $state<Side | null>(null);
  #timer: AnimationTimer | undefined;
  #skipBefore = 0;
  #closed = false;

  constructor(
    view: View,
    private readonly deps: AnimatorDeps,
  ) {
    this.#view = $state.raw(view);
    this.#landed = $state(view.shots.length);
    this.revealing = view.outcome !== null;
    this.outcome = view.outcome;
  }

  get shots(): readonly FiredShot[] {
    return this.#view.shots.slice(0, this.#landed);
  }

  get weaponsUsed(): readonly UsedWeapon[] {
    const next = this.#view.shots[this.#landed]?.move ?? Infinity;
    return this.#view.weaponsUsed.filter(({ move }) => move < next);
  }

  /** The battle as far as it has been shown. */
  get record(): BattleRecord {
    return { shots: this.shots, weaponsUsed: this.weaponsUsed };
  }

  /** Whose turn it is, as far as the animation has got. */
  get turn(): Side {
    return this.#shooting ?? this.#view.turn;
  }

  /** Everything saved has been shown. */
  get idle(): boolean {
    return this.#shooting === null && this.#landed === this.#view.shots.length;
  }

  /** The last shell of the game or the hunt has landed, so it is nobody's turn. */
  get decided(): boolean {
    const { outcome, hunt, shots } = this.#view;
    return (outcome !== null || hunt?.open === false) && this.#landed === shots.length;
  }

  /** Something is playing that input would cut short. */
  get playing(): boolean {
    return this.#timer !== undefined;
  }

  get log(): readonly LogEntry[] {
    const view = this.#view;
    return [
      ...tossEntries(view),
      ...this.shots.flatMap((shot) => shotEntries(view, shot)),
      ...(this.outcome && !view.remote?.dispute ? [endEntry(view, this.outcome)] : []),
      ...((this.outcome && view.hunt?.shots) ?? []).flatMap((shot) => shotEntries(view, shot)),
    ];
  }

  /** A side's latest result, which stays until that side fires again. */
  reportOf(side: Side): Ticker | null {
    if (side === this.#shooting && this.#ticker) return this.#ticker;
    const shots = this.outcome ? shotsWithHunt(this.#view) : this.shots;
    const entry = moveEntry(this.#view, latestMove(shots, side));
    return entry ? { entry, typed: 1 } : null;
  }

  /** Queues whatever is new in `view`. */
  show(view: View): void {
    this.#view = view;
    if (!this.#timer) void this.#animateQueue();
  }

  /** Fast-forwards through everything queued so far. */
  fastForward(): void {
    this.#skipBefore = this.#view.shots.length + (this.#view.outcome ? 1 : 0);
    this.#timer?.skip();
  }

  endEffect(effect: Effect): void {
    this.effects = this.effects.filter((other) => other !== effect);
  }

  close(): void {
    this.#closed = true;
    this.fastForward();
  }

  async #animateQueue(): Promise<void> {
    try {
      while (!this.#closed && !this.outcome) {
        const timer = (this.#timer = new AnimationTimer(this.deps));
        if (this.#landed < this.#skipBefore) timer.skip();
        const shot = this.#view.shots[this.#landed];
        this.#shooting = shot?.by ?? null;
        this.#ticker = null;
        if (shot) await this.#animateShot(timer, shot);
        else if (this.#view.outcome) await this.#animateEnding(timer, this.#view.outcome);
        else break;
      }
    } finally {
      this.#timer = undefined;
    }
  }

  async #animateShot(timer: AnimationTimer, shot: FiredShot): Promise<void> {
    const { by, cell } = shot;
    if (by !== this.#view.side) await this.#aimForEnemy(timer, shot);
    this.#showAim(by, cell);

    const earlier = firedBy(this.shots, by);
    const afloat = shipsAfloat(this.#view.rules, [...earlier, shot]).length;
    const last = afloat === 0;
    await this.#flyShell(timer, shot, last ? 'last-shell' : 'shell');
    if (this.#closed) return;
    this.enemyAim = null;

    this.#landed++;
    this.#soundImpact(shot, afloat);
    this.#addEffects([
      ...(last ? [{ kind: 'flash', by, cell } as const] : []),
      ...this.#sinkings(earlier, shot),
      { kind: shot.answer === 'miss' ? 'splash' : 'burst', by, cell },
    ]);
    this.#announceMove(shot);
    for (const entry of shotEntries(this.#view, shot)) await this.#type(timer, entry);
    if (shot.answer === 'sunk') await timer.wait('linger');
    if (last) await timer.wait('linger');
  }

  async #flyShell(
    timer: AnimationTimer,
    { by, cell }: FiredShot,
    kind: 'shell' | 'last-shell',
  ): Promise<void> {
    const shell: Effect = { kind, by, cell };
    const flight = new AbortController();
    if (!timer.skipped && this.#addEffects([shell])) {
      const { playSound, phaseDuration } = this.deps;
      const incoming = this.#isIncoming(by);
      const seconds = phaseDuration(kind) / 1000;
      if (!incoming) playSound('shot', { side: this.#sideFiredAt(otherSide(by)) });
      if (incoming || kind === 'last-shell')
        playSound('incoming', { side: this.#sideFiredAt(by), seconds, signal: flight.signal });
    }
    await timer.wait(kind);
    flight.abort();
    this.endEffect(shell);
  }

  #soundImpact(shot: FiredShot, afloat: number): void {
    const { playSound } = this.deps;
    const side = this.#sideFiredAt(shot.by);
    if (shot.answer === 'miss') playSound('splash', { side });
    else playSound(this.#isIncoming(shot.by) ? 'struck' : 'hit', { side });
    if (shot.answer !== 'sunk') return;
    const length = this.#view.rules.fleet.find(({ name }) => name === shot.ship)?.length;
    playSound('sinking', { side, length });
    if (afloat === 1) playSound('alarm', { side });
  }

  /** On a shared screen, neither player is the enemy. */
  #isIncoming(by: Side): boolean {
    return subjectOf(this.#view, by).who === 'enemy';
  }

  /** Where the board that `by` fires at is on the screen. */
  #sideFiredAt(by: Side): 'left' | 'right' {
    const { mode, side } = this.#view;
    return by === (MODES[mode].sharedScreen ? 0 : side) ? 'left' : 'right';
  }

  /** A move is announced as a whole, once its last shell has landed. */
  #announceMove({ by, move }: FiredShot): void {
    const view = this.#view;
    const next = view.shots[this.#landed];
    if (next?.move === move) return;
    const text = shotsText(view, latestMove(this.shots, by));
    const yourTurn = !next && mayFire(view);
    this.deps.announce(sentences(text, yourTurn && statusText(view)));
  }

  async #aimForEnemy(timer: AnimationTimer, { by, cell, move }: FiredShot): Promise<void> {
    const { rules } = this.#view;
    // A salvo is aimed once, as a whole.
    if (this.shots.at(-1)?.move !== move)
      await timer.run('aim', FLICKER_MS, () => {
        this.enemyAim = this.deps.random.below(rules.size ** 2);
        this.#showAim(by, this.enemyAim);
      });
    this.enemyAim = cell;
  }

  /** The hulls that this shot lets the player see go down. */
  #sinkings(earlier: readonly FiredShot[], shot: FiredShot): Effect[] {
    if (shot.answer !== 'sunk') return [];
    const { rules, layout, side } = this.#view;
    const { by, cell } = shot;
    const isStruck = (ship: Ship): boolean => ship.cells.includes(cell);
    const drawn = findWrecks(rules, earlier).map((wreck) => wreck.cell);
    const ships =
      by === side
        ? findWrecks(rules, [...earlier, shot]).filter((wreck) => !drawn.includes(wreck.cell))
        : shipsOf(rules, layout).filter(isStruck);
    const effects = ships.map((ship): Effect => ({ kind: 'sinking', by, cell, ship }));
    return ships.some(isStruck) ? effects : [...effects, { kind: 'whirlpool', by, cell }];
  }

  async #animateEnding(timer: AnimationTimer, outcome: Outcome): Promise<void> {
    const view = this.#view;
    const won = outcome.winner === view.side;
    const survivorsHidden = !won || outcome.resigned || MODES[view.mode].sharedScreen;
    this.revealing = true;
    if (survivorsHidden) await timer.wait('sink');
    if (this.#closed) return;
    this.deps.playSound(won || atOneKeyboard(view) ? 'fanfare' : 'defeat');
    this.outcome = outcome;
  }

  #showEntry(entry: LogEntry): void {
    this.#ticker = { entry, typed: 1 };
  }

  #showAim(by: Side, cell: Cell): void {
    const view = this.#view;
    this.#showEntry({ ...subjectOf(view, by), code: 'aim', cell: cellName(view.rules, cell) });
  }

  async #type(timer: AnimationTimer, entry: LogEntry): Promise<void> {
    const previous = this.#ticker?.entry;
    await timer.run('type', LETTER_MS, (typed) => (this.#ticker = { entry, previous, typed }));
    this.#showEntry(entry);
    await timer.wait('pause');
  }

  /** Adds nothing at Instant speed, and then returns false. */
  #addEffects(effects: readonly Effect[]): boolean {
    const animated = this.deps.phaseDuration('shell') > 0;
    if (animated) this.effects = [...this.effects, ...effects];
    return animated;
  }
}
