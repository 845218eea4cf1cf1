import { huntStateOf } from '../../src/core/opponents/admiral/hunt';
import type { HuntWeights, Stage } from '../../src/core/opponents/admiral/hunt-weights';
import { LEAST_SHARE } from '../../src/core/opponents/admiral/targets';
import { createRandom, type Random } from '../../src/core/random';
import { isHit } from '../../src/core/rules/shots';
import { sinkRandomFleet } from './play';
import { quickOdds } from './quick-odds';
import { Regression } from './regression';
import {
  byStage,
  dot,
  featureVector,
  NO_WEIGHTS,
  weightsOf,
  weightVector,
  type Vector,
} from './vectors';

export const GAMES_A_ROUND = 200;

/** While learning, a cell whose score is lower by this share is picked about a third as often. */
const TEMPERATURE = 0.1;
const RIDGE = 10;

/** Large at first, and then small enough to average the noise away. */
const stepSize = (round: number): number => 0.6 / (round + 5) ** 0.85;

/** One shot of a practice game. */
interface Decision {
  readonly chance: number;
  readonly isDamaged: boolean;
  readonly choice?: {
    readonly stage: Stage;
    /** The cell's log chance and features, less what the policy would pick on average. */
    readonly deviation: Vector;
    /** What foretells the length of the game, whichever cell is picked. */
    readonly context: Vector;
  };
}

/**
 * One step of natural policy gradient. It plays a round of games, regresses the shots that were
 * still needed on how each pick differed from the usual one, and moves towards what saved shots.
 */
function improve(weights: HuntWeights, seed: number, round: number): HuntWeights {
  const regressions = byStage(() => new Regression());
  const random = createRandom(seed, round);
  for (let game = 0; game < GAMES_A_ROUND; game++) practise(weights, random, regressions);

  return byStage((stage) => {
    const [chanceCost = 0, ...costs] = regressions[stage].solve(RIDGE);
    // The log chance always has a weight of 1, so what it would gain is taken from the others.
    return weightsOf(
      weightVector(weights[stage]).map(
        (weight, index) => weight - stepSize(round) * ((costs[index] ?? 0) - chanceCost * weight),
      ),
    );
  });
}

/** Starts with every weight at 0, and stops when `goOn` says so, given the rounds played. */
export function fit(seed: number, goOn: (rounds: number) => boolean): HuntWeights {
  let weights = NO_WEIGHTS;
  for (let round = 0; goOn(round); round++) weights = improve(weights, seed, round);
  return byStage((stage) =>
    weightsOf(weightVector(weights[stage]).map((weight) => Number(weight.toFixed(3)))),
  );
}

function practise(
  weights: HuntWeights,
  random: Random,
  regressions: Record<Stage, Regression>,
): void {
  const decisions: Decision[] = [];
  const shots = sinkRandomFleet(random, (fired, open, wreckage) => {
    const odds = quickOdds(fired, wreckage);
    const { chances, position } = odds;
    const isDamaged = position.hits.length > wreckage.length;
    const best = Math.max(...open.map((cell) => chances[cell]!));
    const cells = open.filter((cell) => chances[cell]! >= LEAST_SHARE * best);
    const hunt = cells.length > 1 && best > 0 ? huntStateOf(odds, fired) : undefined;
    if (!hunt) {
      decisions.push({ chance: best, isDamaged });
      return random.pick(cells.filter((cell) => chances[cell] === best));
    }

    const options = cells.map((cell) => [
      Math.log(chances[cell]!),
      ...featureVector(hunt.featuresOf(cell)),
    ]);
    const { index, deviation } = pickSoftly(
      options,
      [1, ...weightVector(weights[hunt.stage])],
      random,
    );
    const room = position.afloat.map(({ slots }) => slots.length);
    const context = [
      10,
      fired.length,
      position.hits.length,
      room.length,
      room.at(-1)!,
      Math.log(room.reduce((product, places) => product * places)),
    ];
    const cell = cells[index]!;
    decisions.push({
      chance: chances[cell]!,
      isDamaged,
      choice: { stage: hunt.stage, deviation, context },
    });
    return cell;
  });

  // Luck averages 0 whatever is picked, so regressing on it too removes noise and nothing else.
  let huntLuck = 0;
  let longShotLuck = 0;
  let chaseLuck = 0;
  for (const [turn, { chance, isDamaged, choice }] of [...decisions.entries()].reverse()) {
    const luck = Number(isHit(shots[turn]!)) - chance;
    if (isDamaged) chaseLuck += luck;
    else {
      huntLuck += luck;
      longShotLuck += luck / chance;
    }
    if (choice)
      regressions[choice.stage].add(
        [...choice.deviation, ...choice.context, huntLuck, longShotLuck, chaseLuck],
        shots.length - turn,
      );
  }
}

/** Draws an option by softmax, and tells how it differs from the mean of such draws. */
function pickSoftly(
  options: readonly Vector[],
  weights: Vector,
  random: Random,
): { index: number; deviation: Vector } {
  const scores = options.map((option) => dot(option, weights) / TEMPERATURE);
  const top = Math.max(...scores);
  const shares = scores.map((score) => Math.exp(score - top));
  const total = shares.reduce((sum, share) => sum + share);
  let left = random.fraction() * total;
  const index = Math.max(
    0,
    shares.findIndex((share) => (left -= share) < 0),
  );
  const deviation = options[index]!.map(
    (value, feature) =>
      value - options.reduce((sum, option, at) => sum + shares[at]! * option[feature]!, 0) / total,
  );
  return { index, deviation };
}
