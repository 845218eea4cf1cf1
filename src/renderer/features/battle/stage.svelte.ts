import type { UsedWeapon } from '../../../core/game/arsenal';
import { MODES } from '../../../core/game/mode';
import {
  firedBy,
  otherSide,
  rulesOfShooter,
  type FiredShot,
  type Side,
} from '../../../core/game/sides';
import type { View } from '../../../core/game/view';
import type { Cell } from '../../../core/rules/grid';
import { shipsAfloat, shipsToSink, type Scan } from '../../../core/rules/shots';
import { WEAPONS } from '../../../core/rules/weapons';
import type { Cue, Sound } from '../../app/sound';
import { landingShare } from '../../board/weapons/timing';
import type { AnimationTimer, Timing } from './animation-timer';
import { sinkingEffects, type Effect } from './effects';
import { lossEntries, subjectOf } from './log/entries';

export interface StageDeps extends Timing {
  readonly playSound: (sound: Sound, cue?: Cue) => void;
}

/** A weapon that has been launched. */
interface Flight {
  /** Waits until it reaches a cell. It slows before the one that sinks the last ship. */
  reach(cell: Cell, last?: boolean): Promise<void>;
  /** It goes no further than the cell that it has reached. */
  halt(): void;
  /** Lets it pass, unless it has been halted, and takes away what is left of it. */
  end(): Promise<void>;
}

/** The sights and sounds of a battle. The animator says when each begins. */
export class Stage {
  effects = $state.raw<readonly Effect[]>([]);

  constructor(
    private readonly view: () => View,
    private readonly deps: StageDeps,
  ) {}

  end(effect: Effect): void {
    this.effects = this.effects.filter((other) => other !== effect);
  }

  async flyShell(timer: AnimationTimer, { by, cell }: FiredShot, last: boolean): Promise<void> {
    const kind = last ? 'last-shell' : 'shell';
    const incoming = this.#isIncoming(by);
    if (this.#moves(timer) && !incoming) this.#sound('shot', otherSide(by));
    await this.#fall(timer, { kind, by, cell }, kind, incoming || last);
  }

  launch(timer: AnimationTimer, use: UsedWeapon, cells: readonly Cell[]): Flight {
    const { phaseDuration } = this.deps;
    const { by } = use;
    const run = $state({ use, cells, rate: 1, played: 0 });
    const effect: Effect = { kind: 'weapon', by, cell: use.cell, run };
    const noise = new AbortController();
    const length = phaseDuration('weapon');
    if (this.#moves(timer)) this.#add(effect);
    // At Instant speed a short form of its sound is all there is to tell it by.
    if (!timer.skipped)
      this.#sound(use.weapon, by, { seconds: length / 1000 || 0.5, signal: noise.signal });
    const until = timer.begin('weapon');
    let reached = 0;
    const pace = (rate: number): void => {
      run.rate = rate;
      run.played = reached * length;
    };
    return {
      reach: async (cell, last) => {
        const share = landingShare(this.view().rules.size, use, cell);
        if (last && this.#moves(timer)) {
          pace(((share - reached) * length) / phaseDuration('last-shell'));
          await this.#fall(timer, { kind: 'spotlight', by, cell }, 'last-shell', true);
        } else await until(share);
        reached = share;
      },
      halt: () => {
        pace(0);
        if (length > 0) noise.abort();
      },
      end: async () => {
        if (run.rate > 0) await until(1);
        this.end(effect);
        if (timer.skipped) noise.abort();
      },
    };
  }

  /** `earlier` are the shots that have landed before it. */
  land(timer: AnimationTimer, earlier: readonly FiredShot[], shot: FiredShot): void {
    if (shot.answer === 'miss') this.#splash(timer, shot);
    else this.#burst(earlier, shot);
  }

  echo({ by, cell }: UsedWeapon, { answer, cells }: Scan): void {
    this.#sound(answer, by);
    this.#add({ kind: 'echo', by, cell, cells, contact: answer === 'contact' });
  }

  /** Shows the weapons that a move's shots have sunk. Returns whether there were any. */
  showLosses(shots: readonly FiredShot[]): boolean {
    const view = this.view();
    const entries = shots.flatMap((shot) => lossEntries(view, subjectOf(view, shot.by), shot));
    const sinking = shots.findLast(({ answer }) => answer === 'sunk');
    if (!sinking || entries.length === 0) return false;
    const { by, cell } = sinking;
    this.#sound('weapon-lost', by);
    this.dismissLosses();
    this.#add({ kind: 'loss', by, cell, entries });
    return true;
  }

  dismissLosses(): void {
    this.effects = this.effects.filter(({ kind }) => kind !== 'loss');
  }

  #burst(earlier: readonly FiredShot[], shot: FiredShot): void {
    const view = this.view();
    const { by, cell } = shot;
    const fired = firedBy(earlier, by);
    const rules = rulesOfShooter(view.rules, by);
    const afloat = shipsAfloat(rules, [...fired, shot]).length;
    this.#sound(this.#isIncoming(by) ? 'struck' : 'hit', by);
    if (shipsToSink(rules, [...fired, shot]).length === 0) this.#add({ kind: 'flash', by, cell });
    this.#add(...sinkingEffects(view, fired, shot), { kind: 'burst', by, cell });
    if (shot.answer !== 'sunk') return;
    const length = rules.fleet.find(({ name }) => name === shot.ship)?.length;
    this.#sound('sinking', by, { length });
    if (afloat === 1) this.#sound('alarm', by);
  }

  /** A torpedo passes under the water, and a weapon's cells that land together make one splash. */
  #splash(timer: AnimationTimer, { by, cell, move }: FiredShot): void {
    const { shots, weaponsUsed } = this.view();
    const used = weaponsUsed.find((it) => it.move === move);
    if (used && WEAPONS[used.weapon].kind === 'torpedo') return;
    const first = shots.find((it) => it.move === move && it.answer === 'miss');
    if (!used || this.#moves(timer) || first?.cell === cell) this.#sound('splash', by);
    this.#add({ kind: 'splash', by, cell });
  }

  /** Shows an effect for as long as a shell is in the air. */
  async #fall(
    timer: AnimationTimer,
    effect: Effect,
    phase: 'shell' | 'last-shell',
    whistles: boolean,
  ): Promise<void> {
    const whistle = new AbortController();
    if (this.#moves(timer)) {
      this.#add(effect);
      const seconds = this.deps.phaseDuration(phase) / 1000;
      if (whistles) this.#sound('incoming', effect.by, { seconds, signal: whistle.signal });
    }
    await timer.wait(phase);
    whistle.abort();
    this.end(effect);
  }

  get #animated(): boolean {
    return this.deps.phaseDuration('shell') > 0;
  }

  #moves(timer: AnimationTimer): boolean {
    return !timer.skipped && this.#animated;
  }

  /** Adds nothing at Instant speed. */
  #add(...effects: Effect[]): void {
    if (this.#animated) this.effects = [...this.effects, ...effects];
  }

  /** From the side of the screen with the board that `by` fires at. */
  #sound(sound: Sound, by: Side, cue?: Cue): void {
    const { mode, side } = this.view();
    const left = by === (MODES[mode].sharedScreen ? 0 : side);
    this.deps.playSound(sound, { ...cue, side: left ? 'left' : 'right' });
  }

  /** On a shared screen, neither player is the enemy. */
  #isIncoming(by: Side): boolean {
    return subjectOf(this.view(), by).who === 'enemy';
  }
}
