// Improves the present rates by playing, and prints them in the form of rates.json.
import RATES from '../../src/core/analysis/attacks/rates.json';
import { createRandom, type Random } from '../../src/core/random';
import { unwrap } from '../../src/core/result';
import { ARSENAL, totalLength, type Rules } from '../../src/core/rules/rules';
import { randomLayout } from '../../src/core/rules/shuffle';
import { WEAPON_NAMES } from '../../src/core/rules/weapons';
import { sumOf } from '../../src/core/sums';
import { formatMean } from '../means';
import { learnFrom, newCritic } from './actor-critic';
import { Learner } from './learner';
import { practise, type Step } from './practice';

/** The shares of games under house rules, under fire, and begun with extra points. */
const [HOUSE_RULES, UNDER_FIRE, HOARDS] = [0.05, 0.4, 0.06];
const [FIRST_RATE, LAST_RATE] = [0.0007, 0.00015];
const GAMES_A_STEP = 4;
const GAMES_REPLAYED_FROM = 3000;
/** The critic is not kept, so it first learns alone for this share of the games. */
const WARM_UP = 0.1;

function houseRules(random: Random): Rules {
  const size = 6 + random.below(6);
  const weapons = random.shuffled(WEAPON_NAMES);
  const fleet = Array.from({ length: 2 + random.below(6) }, () => {
    const length = 2 + random.below(4);
    return { name: `Ship ${length}`, length, weapon: weapons[length - 1]! };
  });
  return 3 * totalLength(fleet) < size * size ? { ...ARSENAL, size, fleet } : houseRules(random);
}

export function printFit(games: number): void {
  const random = createRandom(1);
  const actor = new Learner(structuredClone(RATES));
  const critic = newCritic(RATES.hidden[0]!.length - 1, random);
  const played: Step[][] = [];
  let lastDamage: number[][] | undefined;
  let turns: number[] = [];

  for (let game = 1; game <= games; game++) {
    const rules = random.fraction() < HOUSE_RULES ? houseRules(random) : ARSENAL;
    const suffered = rules === ARSENAL && random.fraction() < UNDER_FIRE ? lastDamage : undefined;
    const bonus = random.fraction() < HOARDS ? random.below(16) : 0;
    const layout = unwrap(randomLayout(rules, random));
    const practice = { rules, layout, bonus, damage: suffered ?? [rules.fleet.map(() => 0)] };
    const { steps, damage } = practise(actor.network, practice, random);
    if (rules === ARSENAL && bonus === 0) lastDamage = damage;
    played[(game - 1) % GAMES_REPLAYED_FROM] = steps;

    const learners = { critic, actor, isActing: game > WARM_UP * games };
    learnFrom(steps, learners);
    learnFrom(random.pick(played), learners);
    if (game % GAMES_A_STEP === 0) {
      const rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (game / games);
      critic.step(learners.isActing ? rate : 10 * rate);
      if (learners.isActing) actor.step(rate);
    }

    if (rules === ARSENAL && !suffered && bonus === 0) turns.push(sumOf(steps, (it) => it.turns));
    if (turns.length > games / 20) {
      console.error(`${game} games: ${formatMean(turns, 2)} turns, while exploring`);
      turns = [];
    }
  }

  const rows = (layer: number[][]): string =>
    layer.map((row) => `[${row.map((weight) => weight.toFixed(3)).join()}]`).join(',\n');
  const { hidden, output } = actor.average;
  console.log(`{"hidden":[\n${rows(hidden)}\n],"output":[\n${rows(output)}\n]}`);
}
