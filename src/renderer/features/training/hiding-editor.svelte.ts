import type { Placement } from '../../../core/rules/grid';
import type { Draft } from '../../../core/rules/placement';
import type { Rules } from '../../../core/rules/rules';
import { random } from '../../app/random';
import { FleetEditor } from '../placement/fleet-editor.svelte';

/** A fleet editor in which every position is for the one ship that `given` lacks. */
export class HidingEditor extends FleetEditor {
  readonly #hidden: number;

  constructor(rules: Rules, given: Draft) {
    super(rules, random, given);
    this.#hidden = given.indexOf(null);
  }

  override get nextIndex(): number {
    return this.#hidden;
  }

  get placement(): Placement | null {
    return this.draft[this.#hidden] ?? null;
  }

  /** Turns the ship where it lies. If it has no room there, its next position is turned instead. */
  override rotate(): void {
    const lying = this.placement;
    if (lying?.direction === this.direction) super.rotate(lying.cell);
    if (this.placement === lying) super.rotate(null);
    else this.#follow();
  }

  override enter(text: string): boolean {
    const accepted = super.enter(text);
    if (accepted) this.#follow();
    return accepted;
  }

  #follow(): void {
    this.direction = this.placement?.direction ?? this.direction;
  }
}
