import { commandFor } from '../../../contract/commands';
import type { WeaponOrShot } from '../../../core/rules/aim';
import { beginsWeapon } from '../../../core/rules/typed-attack';
import { attackWords } from '../../board/aim-text';
import type { Aiming } from './aiming.svelte';

/**
 * The keys that pick and turn a weapon. While Target is empty, a digit or an S is a command, yet it
 * may begin "5E" or "sonar". Such a key is given back once what follows shows that it was typing.
 */
export class WeaponKeys {
  /** The latest key, if it left Target empty. */
  #last = '';
  /** The text that began with a letter given back. */
  #restored = '';
  #picks: { digit: string; before: WeaponOrShot }[] = [];

  constructor(private readonly aiming: Aiming) {}

  /** Whether the key was a command. `choices` are in the order of their numbers. */
  command(key: string, choices: readonly WeaponOrShot[]): boolean {
    if (commandFor('weapons', key) === 'turn-weapon') return this.aiming.turn();
    const picked = /^\d$/.test(key) ? choices[Number(key) - 1] : undefined;
    if (!picked) return false;
    this.#picks.push({ digit: key, before: this.aiming.choice.weapon });
    this.aiming.pick(picked);
    return true;
  }

  /** The letter to put back in Target before this key is typed, if the two begin a weapon's name. */
  letterBefore(key: string): string | undefined {
    if (key === 'Shift') return undefined;
    const [letter, both] = [this.#last, this.#last + key];
    this.#last = commandFor('battle', key) ? key : '';
    if (!letter || key.length !== 1 || !beginsWeapon(both, attackWords())) return undefined;
    this.#last = '';
    this.#restored = both;
    return letter;
  }

  /** S and then H5 was a command after all, and not the start of "shot". */
  asTyped(text: string): string {
    const wasCell = text.slice(0, -1).toLowerCase() === this.#restored && /^..\d$/.test(text);
    return wasCell ? text.slice(1) : text;
  }

  /** A letter alone is the end of a cell whose number picked a weapon, and that pick is undone. */
  asEntered(text: string): string {
    const digits = this.#picks.map(({ digit }) => digit).join('');
    const [taken] = (/^[a-z]$/i.test(text.trim()) ? /1?\d$/ : /1$/).exec(digits) ?? [];
    const first = taken && /^[0-5]? ?[a-z]$/i.test(text.trim()) && this.#picks.at(-taken.length);
    this.#picks = [];
    if (!first) return text;
    this.aiming.pick(first.before);
    return taken + text;
  }
}
