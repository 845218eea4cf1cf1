// Q(λ) with a separate value and advantage. The critic predicts the turns left in a situation, and
// what each kind of luck is worth. What neither explains is put down to the attack, and moves its rates.
import { dot, runNetwork } from '../../src/core/analysis/attacks/network';
import type { Option } from '../../src/core/analysis/attacks/options';
import type { Random } from '../../src/core/random';
import { Learner } from './learner';
import { LUCKY, type Step } from './practice';

/** How much of the next step's error is put down to this one. */
const LAMBDA = 0.85;
/** In turns. Larger errors count as this, since a few large boards would drown the rest. */
const LARGEST_ERROR = 5;
/** Blind moves differ most from the average, and would otherwise decide the fit. */
const BLIND_WEIGHT = 0.25;
const CRITIC_UNITS = 64;
/** The critic's first output is in this many turns. The rest price luck, for sonar and then for a turn. */
const TURNS_SCALE = 10;

export function newCritic(inputs: number, random: Random): Learner {
  const rows = (count: number, length: number, spread: number): number[][] =>
    Array.from({ length: count }, () =>
      Array.from({ length }, () => spread * (random.fraction() - 0.5)),
    );
  return new Learner({
    hidden: rows(CRITIC_UNITS, inputs + 1, 1),
    output: rows(1 + 2 * LUCKY.length, CRITIC_UNITS + 1, 0.01),
  });
}

export function learnFrom(
  steps: readonly Step[],
  { actor, critic, isActing }: { actor: Learner; critic: Learner; isActing: boolean },
): void {
  let [error, turnsAfter] = [0, 0];
  for (const { situation, chosen, best, unusual, isBlind, turns, luck } of steps.toReversed()) {
    const acted = runNetwork(actor.network, situation);
    const judged = runNetwork(critic.network, situation);
    const worthOf = ({ effects, firstRate }: Option): number =>
      dot(effects, acted.outputs, firstRate);
    const turnsLeft = TURNS_SCALE * judged.outputs[0]!;
    const firstLuck = 1 + turns * LUCKY.length;
    const explained = worthOf(chosen) - worthOf(best) + dot(luck, judged.outputs, firstLuck);
    error = turnsLeft - turns - turnsAfter - explained + LAMBDA * error;
    turnsAfter = turnsLeft;

    const clipped = Math.max(-LARGEST_ERROR, Math.min(LARGEST_ERROR, error));
    const wanted = judged.outputs.map((_, output) => clipped * (luck[output - firstLuck] ?? 0));
    critic.observe(situation, judged.units, wanted.with(0, -clipped * TURNS_SCALE));
    const weight = clipped * (isBlind ? BLIND_WEIGHT : 1);
    if (isActing)
      actor.observe(
        situation,
        acted.units,
        unusual.map((effect) => weight * effect),
      );
  }
}
