import type { Aim } from '../../../core/game/armoury';
import { cellsCovered } from '../../../core/game/arsenal';
import type { Knowledge } from '../../../core/game/view';
import type { Result } from '../../../core/result';
import { aimAt, PLAIN_SHOT, type Choice, type WeaponOrShot } from '../../../core/rules/aim';
import type { Cell } from '../../../core/rules/grid';
import { findWeapons, parseAttack } from '../../../core/rules/typed-attack';
import { usesWeapon, type Attack } from '../../../core/rules/weapons';
import { attackWords } from '../../board/aim-text';

/** The weapon that is chosen, and where the cursor or the text in Target points it. */
export class WeaponChoice implements Choice {
  weapon = $state(PLAIN_SHOT.weapon);
  direction = $state(PLAIN_SHOT.direction);
  #cursor = $state<Cell | null>(null);
  #text = $state('');
  #typedLast = $state(false);

  get cursor(): Cell | null {
    return this.#cursor;
  }

  set cursor(cell: Cell | null) {
    this.#cursor = cell;
    this.#typedLast = cell === null;
  }

  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    this.#text = text;
    this.#typedLast = true;
  }

  /** The text and the cursor may disagree. Whichever changed last is the one on show. */
  get showsText(): boolean {
    return this.#typedLast && this.#text.trim() !== '';
  }

  /** The weapon on show, which the text may name without choosing it. */
  get shown(): WeaponOrShot {
    const [named] = this.showsText ? findWeapons(this.#text, attackWords()).named : [];
    return named ?? this.weapon;
  }

  /** Text that names a weapon would overrule the choice, so it goes. */
  pick(weapon: WeaponOrShot): void {
    this.weapon = weapon;
    if (findWeapons(this.#text, attackWords()).named.length > 0) this.#text = '';
  }

  attackAt({ rules }: Knowledge, cell: Cell): Attack {
    const { weapon, direction } = this;
    return weapon === 'shot' ? { cells: [cell] } : aimAt(rules.size, weapon, cell, direction);
  }

  parse({ rules }: Knowledge, text: string): Result<Attack> {
    return parseAttack(rules, text, this, attackWords());
  }

  /** The weapon as it is aimed now. A cell that is `held` stays aimed at as the cursor moves on. */
  aim(known: Knowledge, held: Cell | null): Aim | null {
    const cell = held ?? this.#cursor;
    const typed = this.showsText ? this.parse(known, this.#text) : null;
    const attack = typed ? typed.ok && typed.value : cell !== null && this.attackAt(known, cell);
    if (!attack || !usesWeapon(attack)) return null;
    return { use: attack, cells: cellsCovered(known.rules, known.observations, attack) };
  }
}

/** The weapon that a text names, if it says nothing else. */
export function weaponAlone(text: string): WeaponOrShot | undefined {
  const { named, rest } = findWeapons(text, attackWords());
  return named.length === 1 && rest === '' ? named[0] : undefined;
}
