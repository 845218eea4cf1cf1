import { firedBy, type FiredShot, type Outcome, type Side } from '../../../core/game/sides';
import type { View } from '../../../core/game/view';
import { cellName } from '../../../core/rules/coordinates';
import type { Cell } from '../../../core/rules/grid';
import { shipsOf, type Ship } from '../../../core/rules/placement';
import { findWrecks } from '../../../core/rules/shots';
import { chance } from '../../app/random';
import { playSound } from '../../app/sound';
import { endMessage, salvoSummary, shotMessages, shotPrefix, type Message } from './messages';
import { beatLength, Pacer } from './pacer';

/** Something that plays once on the board that `by` fires at. */
export type Effect = { readonly by: Side } & (
  | { readonly kind: 'shell' | 'splash' | 'burst' | 'whirlpool'; readonly cell: Cell }
  | { readonly kind: 'sinking'; readonly ship: Ship }
);

const FLICKER_MS = 75;
const LETTER_MS = 25;
const IMPACT_SOUNDS = { miss: 'splash', hit: 'explosion', sunk: 'sinking' } as const;

/**
 * Acts out what has already been saved. The screen draws only `shots`, those that have landed,
 * so no result shows before its shell comes down.
 */
export class ShotAnimator {
  #view: View;
  #landed: number;
  /** The reveal has begun. */
  revealing = $state(false);
  /** Set once everything has been acted out. */
  outcome = $state.raw<Outcome | null>(null);
  ticker = $state.raw<Message | null>(null);
  /** Where the enemy's gun points. */
  enemyAim = $state<Cell | null>(null);
  effects = $state.raw<readonly Effect[]>([]);

  #acting = $state<Side | null>(null);
  #scene: Pacer | undefined;
  #skipBefore = 0;
  #closed = false;

  constructor(view: View) {
    this.#view = $state.raw(view);
    this.#landed = $state(view.shots.length);
    this.ticker = this.log.at(-1) ?? null;
    this.revealing = view.outcome !== null;
    this.outcome = view.outcome;
  }

  get shots(): readonly FiredShot[] {
    return this.#view.shots.slice(0, this.#landed);
  }

  /** Whose turn it seems to be. */
  get turn(): Side {
    return this.#acting ?? this.#view.turn;
  }

  /** Everything saved has been acted out. */
  get idle(): boolean {
    return this.#acting === null && this.#landed === this.#view.shots.length;
  }

  get log(): readonly Message[] {
    const messages = this.shots.flatMap((shot) => shotMessages(this.#view, shot));
    return this.outcome ? [...messages, endMessage(this.#view, this.outcome)] : messages;
  }

  /** Queues whatever is new in `view`. */
  show(view: View): void {
    this.#view = view;
    if (!this.#scene) void this.#perform();
  }

  /** Fast-forwards through everything queued so far. */
  hurry(): void {
    this.#skipBefore = this.#view.shots.length + (this.#view.outcome ? 1 : 0);
    this.#scene?.skip();
  }

  endEffect(effect: Effect): void {
    this.effects = this.effects.filter((other) => other !== effect);
  }

  close(): void {
    this.#closed = true;
    this.hurry();
  }

  async #perform(): Promise<void> {
    try {
      while (!this.#closed && !this.outcome) {
        const scene = (this.#scene = new Pacer());
        if (this.#landed < this.#skipBefore) scene.skip();
        const shot = this.#view.shots[this.#landed];
        this.#acting = shot?.by ?? null;
        if (shot) await this.#actShot(scene, shot);
        else if (this.#view.outcome) await this.#actEnding(scene, this.#view.outcome);
        else break;
      }
    } finally {
      this.#scene = undefined;
    }
  }

  async #actShot(scene: Pacer, shot: FiredShot): Promise<void> {
    const { by, cell } = shot;
    const prefix = shotPrefix(this.#view, shot);
    if (by !== this.#view.side) await this.#layGun(scene, shot, prefix);
    this.ticker = { text: prefix + cellName(this.#view.rules, cell), tone: 'plain' };

    const shell: Effect = { kind: 'shell', by, cell };
    if (!scene.skipped && this.#addEffects([shell])) playSound('shot');
    await scene.wait('shell');
    if (this.#closed) return;
    this.endEffect(shell);
    this.enemyAim = null;

    const earlier = firedBy(this.shots, by);
    this.#landed++;
    playSound(IMPACT_SOUNDS[shot.answer]);
    this.#addEffects([
      { kind: shot.answer === 'miss' ? 'splash' : 'burst', by, cell },
      ...this.#sinkings(earlier, shot),
    ]);
    for (const message of shotMessages(this.#view, shot)) await this.#type(scene, message);
    if (shot.answer === 'sunk') await scene.wait('linger');
    if (this.#view.rules.turn === 'salvo' && this.#landed === this.#view.shots.length)
      this.ticker = salvoSummary(this.#view, this.shots);
  }

  async #layGun(scene: Pacer, { cell, move }: FiredShot, prefix: string): Promise<void> {
    const { rules } = this.#view;
    // A salvo is aimed once, as a whole.
    if (this.shots.at(-1)?.move !== move)
      await scene.run('aim', FLICKER_MS, () => {
        this.enemyAim = chance.below(rules.size ** 2);
        this.ticker = { text: prefix + cellName(rules, this.enemyAim), tone: 'plain' };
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
    const effects = ships.map((ship): Effect => ({ kind: 'sinking', by, ship }));
    return ships.some(isStruck) ? effects : [...effects, { kind: 'whirlpool', by, cell }];
  }

  async #actEnding(scene: Pacer, outcome: Outcome): Promise<void> {
    this.revealing = true;
    await scene.wait('sink');
    if (this.#closed) return;
    playSound(outcome.winner === this.#view.side ? 'win' : 'loss');
    this.outcome = outcome;
  }

  /** Types the part of the message that the ticker does not already show. */
  async #type(scene: Pacer, { text, tone }: Message): Promise<void> {
    const shown = this.ticker && text.startsWith(this.ticker.text) ? this.ticker.text.length : 0;
    await scene.run('type', LETTER_MS, (progress) => {
      this.ticker = { text: text.slice(0, shown + (text.length - shown) * progress), tone };
    });
    this.ticker = { text, tone };
    await scene.wait('pause');
  }

  /** At Instant speed there are none, and it returns false. */
  #addEffects(effects: readonly Effect[]): boolean {
    const animated = beatLength('shell') > 0;
    if (animated) this.effects = [...this.effects, ...effects];
    return animated;
  }
}
