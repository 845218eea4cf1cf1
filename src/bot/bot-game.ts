import type { SlotLayout } from '../core/analysis/odds/position';
import { fittingFleet } from '../core/analysis/possible';
import { answerShot } from '../core/game/referee';
import type { Knowledge } from '../core/game/view';
import { shipsOf, type Ship } from '../core/rules/placement';
import { isArmed, type Rules } from '../core/rules/rules';
import { isShot, sameAnswer, type Observation } from '../core/rules/shots';
import {
  OPENING_POINTS,
  POINTS_PER_SHOT,
  usesWeapon,
  WEAPONS,
  type Attack,
} from '../core/rules/weapons';

/** What the bot has been told of one game. Whatever it refuses throws, and changes nothing. */
export class BotGame {
  observations: readonly Observation[] = [];
  /** The bot's latest move, until it is answered. It is paid for then, so asking twice is free. */
  chosen: Attack | undefined;
  #points = OPENING_POINTS;
  #damage: readonly number[];
  /** Some fleet that fits the observations. An answer that it would give too needs no new search. */
  #witness: { readonly layout: SlotLayout; readonly ships: readonly Ship[] } | undefined;

  constructor(
    readonly rules: Rules,
    readonly seed: number,
  ) {
    this.#damage = rules.fleet.map(() => 0);
  }

  get knowledge(): Knowledge {
    const { rules, observations } = this;
    const arsenal = { points: this.#points, damage: this.#damage };
    return { rules, observations, due: 1, ...(isArmed(rules) && { arsenal }) };
  }

  observe(observation: Observation): void {
    const { rules, chosen } = this;
    const observations = [...this.observations, observation];
    if (!this.#witnessGives(observation)) {
      const layout = fittingFleet(rules, observations, this.#witness?.layout);
      if (layout === 'impossible')
        throw new Error(
          'That answer is impossible: no fleet could give it along with the earlier ones.',
        );
      this.#witness = layout === 'unknown' ? undefined : { layout, ships: shipsOf(rules, layout) };
    }
    this.observations = observations;
    if (chosen)
      this.#points += usesWeapon(chosen) ? -WEAPONS[chosen.weapon].price : POINTS_PER_SHOT;
    this.chosen = undefined;
  }

  /** Takes the enemy's hit on one of the bot's own ships. */
  takeHit(name: string, sinks: boolean): void {
    const index = this.rules.fleet.findIndex((ship) => ship.name === name);
    const ship = this.rules.fleet[index];
    if (!ship || this.#damage[index] === ship.length)
      throw new Error(`The bot has no ship afloat called "${name}".`);
    const damage = sinks ? ship.length : (this.#damage[index] ?? 0) + 1;
    if (!sinks && damage === ship.length) throw new Error(`That hit would sink the ${name}.`);
    this.#damage = this.#damage.with(index, damage);
  }

  #witnessGives(observation: Observation): boolean {
    if (!this.#witness || !isShot(observation)) return false;
    const earlier = this.observations.filter(isShot);
    const answer = answerShot(this.rules, this.#witness.ships, earlier, observation.cell);
    return sameAnswer(observation, answer);
  }
}
