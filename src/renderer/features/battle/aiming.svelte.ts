import type { Aim } from '../../../core/game/armoury';
import { checkAim, checkPurchase, type Stock } from '../../../core/game/arsenal';
import type { Knowledge } from '../../../core/game/view';
import { canTurn, type WeaponOrShot } from '../../../core/rules/aim';
import { cellName, parseCell, parseCells } from '../../../core/rules/coordinates';
import type { Cell } from '../../../core/rules/grid';
import { firesSalvos, isArmed } from '../../../core/rules/rules';
import { checkTarget, checkTargets, openCells } from '../../../core/rules/shots';
import { isSonar, usesWeapon, type WeaponUse } from '../../../core/rules/weapons';
import { sentences } from '../../../locales/format';
import { translate } from '../../../locales/translate';
import { aboutText, aimText, choiceName } from '../../board/aim-text';
import type { Notice } from '../../ui/notice.svelte';
import { weaponAlone, WeaponChoice } from './weapon-choice.svelte';

export interface AimingDeps {
  /** Null while the player may not fire. */
  readonly knowledge: () => Knowledge | null;
  /** False if the move was refused. */
  readonly fire: (cells: readonly Cell[]) => boolean;
  readonly weapons?: {
    /** Null while there are no weapons to buy. */
    readonly stock: () => Stock | null;
    /** Given only a weapon that can be bought and covers a cell. False if it was refused even so. */
    readonly fire: (use: WeaponUse) => boolean;
  };
  readonly notice: Notice;
  readonly announce: (text: string) => void;
  readonly confirmsShots: () => boolean;
  readonly saveCells?: (what: 'pencil' | 'marked', cells: readonly Cell[]) => Promise<void>;
}

/** Two presses this close together are one made twice, as in a double click. */
const DOUBLE_PRESS_MS = 500;
/** Two taps this close together are a thumb that bounced. */
const BOUNCE_MS = 120;

const without = (cells: readonly Cell[], unwanted: readonly Cell[]): Cell[] =>
  cells.filter((cell) => !unwanted.includes(cell));

/** Turns presses and typed text into a move: a cell, a cell that is confirmed, a salvo or a weapon. */
export class Aiming {
  pencil = $state.raw<readonly Cell[]>([]);
  /** The cells chosen so far for a salvo, in order. */
  marked = $state.raw<readonly Cell[]>([]);
  /** The cell that a second press will fire at. */
  unconfirmed = $state<Cell | null>(null);
  /** The current press skipped an animation, so it shows no error if it is not a legal move. */
  skipping = false;
  readonly choice = new WeaponChoice();
  /** The press that has just bought sonar. */
  #scanned: { readonly cell: Cell; readonly at: number } | null = null;
  #tappedAt = -Infinity;

  constructor(private readonly deps: AimingDeps) {}

  /** Where the weapon on show would fall. */
  get aim(): Aim | null {
    const known = this.deps.weapons?.stock() && this.deps.knowledge();
    return known ? this.choice.aim(known, this.unconfirmed) : null;
  }

  get spokenAim(): string | null {
    const { aim } = this;
    const known = aim && this.deps.knowledge();
    return known && aimText(known.rules, aim);
  }

  pick(weapon: WeaponOrShot): void {
    const { knowledge, weapons, notice, announce } = this.deps;
    const [known, stock] = [knowledge(), weapons?.stock()];
    if (!known || !stock) return;
    // A cell that was aimed at for one weapon may be no target for another.
    this.unconfirmed = null;
    this.choice.pick(weapon);
    notice.clear();
    if (weapon !== 'shot' && !notice.unwrap(checkPurchase(known.rules, stock, weapon))) return;
    const name = translate('spoken.place', { place: choiceName(weapon) });
    announce(this.spokenAim ?? sentences(name, aboutText(weapon)));
  }

  /** Chooses the weapon that a hint advises, or none, so that a press on its cell makes that move. */
  follow(use?: WeaponUse): void {
    const weapon = use?.weapon ?? 'shot';
    if (weapon !== this.choice.weapon) this.unconfirmed = null;
    this.choice.pick(weapon);
    if (use?.direction) this.choice.direction = use.direction;
  }

  /** False if the chosen weapon cannot be turned. */
  turn(): boolean {
    const { choice } = this;
    if (!canTurn(choice.shown)) return false;
    choice.weapon = choice.shown;
    const direction = (choice.direction = choice.direction === 'across' ? 'down' : 'across');
    this.deps.notice.clear();
    this.deps.announce(sentences(translate('aim.direction', { direction }), this.spokenAim));
    return true;
  }

  /** Follows the text in Target as it is typed. */
  preview(text: string): void {
    this.choice.text = text;
    const spoken = text === '' ? null : this.spokenAim;
    if (!spoken) return;
    this.deps.notice.clear();
    this.deps.announce(spoken);
  }

  /**
   * `again` is the second click of a double click, which can only confirm the first. A cell that is
   * `tapped` had no cursor over it, to show what a weapon would cover.
   */
  select(cell: Cell, again = false, tapped = false): void {
    const { knowledge, fire, notice, announce, confirmsShots } = this.deps;
    const known = knowledge();
    if (!known || (again && cell !== this.unconfirmed)) return;
    if (this.#repeatsScan(cell) || (tapped && this.#bounces(cell))) return;
    this.#scanned = null;
    const attack = this.choice.attackAt(known, cell);
    const { rules, observations } = known;
    const target = checkTarget(rules, observations, cell);
    if (usesWeapon(attack)) {
      this.#selectWeapon(known, attack, cell, tapped);
    } else if (!target.ok) {
      if (!this.skipping) notice.unwrap(target);
    } else if (firesSalvos(rules)) {
      this.#toggleMark(known, cell);
    } else if (cell !== this.unconfirmed && (confirmsShots() || this.pencil.includes(cell))) {
      notice.clear();
      this.unconfirmed = cell;
      announce(translate('battle.confirm', { cell: cellName(rules, cell) }));
    } else {
      fire([cell]);
    }
  }

  /** False if the text was refused. Empty text fires at the cells chosen on the board. */
  enter(text: string): boolean {
    const { knowledge, fire, notice } = this.deps;
    const known = knowledge();
    if (!known) return false;
    const { rules, due } = known;
    if (text.trim() === '') {
      const held = this.unconfirmed !== null && this.choice.attackAt(known, this.unconfirmed);
      if (held && usesWeapon(held)) return this.#fireWeapon(known, held);
      const chosen = this.unconfirmed === null ? this.marked : [this.unconfirmed];
      if (this.skipping && chosen.length !== due) return true;
      if (chosen.length > 0 || firesSalvos(rules)) return fire(chosen);
    }
    if (isArmed(rules)) return this.#enterAttack(known, text);
    if (!firesSalvos(rules)) {
      const cell = notice.unwrap(parseCell(rules, text));
      return cell !== undefined && fire([cell]);
    }
    const typed = notice.unwrap(parseCells(rules, text));
    return typed !== undefined && this.#enterSalvo(known, typed);
  }

  togglePencil(cell: Cell): void {
    const known = this.deps.knowledge();
    if (!known || !openCells(known.rules, known.observations).includes(cell)) return;
    const had = this.pencil.includes(cell);
    this.pencil = had ? without(this.pencil, [cell]) : [...this.pencil, cell];
    const name = { cell: cellName(known.rules, cell) };
    this.deps.announce(translate(had ? 'battle.rubbed-out' : 'battle.pencilled', name));
    void this.deps.saveCells?.('pencil', this.pencil);
  }

  clear(): void {
    this.marked = [];
    this.unconfirmed = null;
    this.choice.weapon = 'shot';
    this.choice.text = '';
    this.#scanned = null;
  }

  /** Makes `cells` marks again, after they were refused as a salvo. */
  restoreMarks(cells: readonly Cell[]): void {
    this.marked = [...cells, ...without(this.marked, cells)];
    void this.deps.saveCells?.('marked', this.marked);
  }

  /** A bounce must not confirm the tap that aimed. */
  #bounces(cell: Cell): boolean {
    const before = this.#tappedAt;
    this.#tappedAt = performance.now();
    return cell === this.unconfirmed && this.#tappedAt < before + BOUNCE_MS;
  }

  /** Sonar keeps the turn, so the same press made twice would go on to fire a shot. */
  #repeatsScan(cell: Cell): boolean {
    if (cell !== this.#scanned?.cell) return false;
    return this.skipping || performance.now() < this.#scanned.at + DOUBLE_PRESS_MS;
  }

  #accepts({ rules, observations }: Knowledge, use: WeaponUse): boolean {
    const { weapons, notice } = this.deps;
    const stock = weapons?.stock();
    if (!stock) notice.show(translate('aim.shots-only'));
    return Boolean(stock && notice.unwrap(checkAim(rules, observations, stock, use)));
  }

  #fireWeapon(known: Knowledge, use: WeaponUse): boolean {
    return this.#accepts(known, use) && this.deps.weapons?.fire(use) === true;
  }

  #selectWeapon(known: Knowledge, use: WeaponUse, cell: Cell, tapped: boolean): void {
    const { confirmsShots, notice, announce } = this.deps;
    // While an aim is held, the cursor shows nothing of any other.
    const unseen = tapped || this.unconfirmed !== null;
    if (cell === this.unconfirmed || !(unseen || confirmsShots())) {
      const fired = this.#fireWeapon(known, use);
      if (fired && isSonar(use)) this.#scanned = { cell, at: performance.now() };
      return;
    }
    this.unconfirmed = cell;
    this.choice.text = '';
    notice.clear();
    if (this.#accepts(known, use)) announce(sentences(this.spokenAim, translate('aim.again')));
  }

  /** A weapon's name alone chooses it. */
  #enterAttack(known: Knowledge, text: string): boolean {
    const named = this.deps.weapons?.stock() ? weaponAlone(text) : undefined;
    if (named) {
      this.pick(named);
      return true;
    }
    const attack = this.deps.notice.unwrap(this.choice.parse(known, text));
    if (!attack) return false;
    return usesWeapon(attack) ? this.#fireWeapon(known, attack) : this.deps.fire(attack.cells);
  }

  /** Fires once the typed cells complete a salvo. Until then they are marks, and one typed again is unmarked. */
  #enterSalvo(known: Knowledge, typed: readonly Cell[]): boolean {
    const { rules, observations, due } = known;
    const [only] = typed;
    if (due > 1 && typed.length === 1 && only !== undefined && this.marked.includes(only)) {
      this.#toggleMark(known, only);
      return true;
    }
    const cells = typed.length >= due ? typed : [...without(this.marked, typed), ...typed];
    if (cells.length >= due) return this.deps.fire(cells);
    if (!this.deps.notice.unwrap(checkTargets(rules, observations, cells, cells.length)))
      return false;
    this.#mark(known, cells);
    return true;
  }

  #toggleMark(known: Knowledge, cell: Cell): void {
    if (this.marked.includes(cell)) this.#mark(known, without(this.marked, [cell]));
    else if (this.marked.length < known.due) this.#mark(known, [...this.marked, cell]);
    else this.deps.notice.show(translate('battle.salvo-full'));
  }

  #mark({ due }: Knowledge, cells: readonly Cell[]): void {
    this.deps.notice.clear();
    this.marked = cells;
    this.deps.announce(marksText(cells.length, due));
    void this.deps.saveCells?.('marked', cells);
  }
}

export const marksText = (marked: number, due: number): string =>
  marked > due
    ? translate('battle.too-many-marked', { extra: marked - due })
    : translate('battle.left-to-mark', { left: due - marked, due });
