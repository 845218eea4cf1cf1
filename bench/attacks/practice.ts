// Plays the games that the rates are fitted to.
import { EFFECTS } from '../../src/core/analysis/attacks/effects';
import { dot, runNetwork, type Network } from '../../src/core/analysis/attacks/network';
import { optionsOf, type Option } from '../../src/core/analysis/attacks/options';
import { smallnessOf } from '../../src/core/analysis/attacks/survey';
import { runTrial, type TrialMove } from '../../src/core/opponents/trial';
import type { Random } from '../../src/core/random';
import type { Cell } from '../../src/core/rules/grid';
import { shipsOf, type Layout, type Ship } from '../../src/core/rules/placement';
import type { Rules } from '../../src/core/rules/rules';
import { isShot, unexplainedContacts, type Observation } from '../../src/core/rules/shots';
import { sumOf, totalOf } from '../../src/core/sums';

export interface Step {
  readonly situation: readonly number[];
  readonly chosen: Option;
  readonly best: Option;
  /** For each rate, the chosen attack's effect less the policy's average. */
  readonly unusual: readonly number[];
  readonly isBlind: boolean;
  /** 0 for sonar. */
  readonly turns: number;
  /** For each of `LUCKY`, what came less what was expected. */
  readonly luck: readonly number[];
}

interface Practice {
  readonly rules: Rules;
  readonly layout: Layout;
  /** The hits on its own ships after each turn. The last entry stands from then on. */
  readonly damage: readonly (readonly number[])[];
  /** Points beyond the rules', so that a hoard is valued too. */
  readonly bonus: number;
}

/** In turns: an aim, and a weapon, that is worth this much less is chosen e times less often. */
const [AIM_TEMPERATURE, WEAPON_TEMPERATURE] = [0.065, 0.16];
/** The share of moves that are chosen blindly, so that bad ones are valued too. */
const BLINDNESS = 0.02;

export const LUCKY = ['hits', 'sinkings', 'contact', 'finds', 'smallFinds'] as const;

/** Gives its steps, and the `damage` that it did, for a later game to suffer. */
export function practise(
  network: Network,
  { rules, layout, damage, bonus }: Practice,
  random: Random,
): { steps: Step[]; damage: number[][] } {
  const choices: (Omit<Step, 'turns' | 'luck'> & { known: readonly Observation[] })[] = [];
  const moves = runTrial(rules, layout, (knowledge, earlier) => {
    const arsenal = {
      points: knowledge.arsenal!.points + bonus,
      damage: damage[sumOf(earlier, turnsIn)] ?? damage.at(-1)!,
    };
    const { situation, options } = optionsOf({ ...knowledge, arsenal });
    const rates = runNetwork(network, situation).outputs;
    const worths = options.map(({ effects, firstRate }) => dot(effects, rates, firstRate));
    const likings = likingsOf(options, worths);
    const total = totalOf(likings);
    const isBlind = random.fraction() < BLINDNESS;
    let roll = random.fraction() * total;
    const chosen = isBlind
      ? random.pick(options)
      : options[likings.findIndex((liking) => (roll -= liking) < 0)]!;

    const unusual = rates.map(() => 0);
    const add = ({ effects, firstRate }: Option, times: number): void => {
      for (let at = 0; at < effects.length; at++) unusual[firstRate + at]! += times * effects[at]!;
    };
    add(chosen, 1);
    likings.forEach((liking, index) => add(options[index]!, -liking / total));
    const best = options[worths.indexOf(Math.max(...worths))]!;
    choices.push({ situation, chosen, best, unusual, isBlind, known: knowledge.observations });
    return chosen.attack;
  });

  const ships = shipsOf(rules, layout);
  const steps = choices.map(({ known, ...choice }, index) => {
    const came = outcomeOf(ships, known, moves[index]!);
    const luck = LUCKY.map((name) => came[name] - choice.chosen.effects[EFFECTS.indexOf(name)]!);
    return { ...choice, turns: turnsIn(moves[index]!), luck };
  });
  const done = choices
    .filter((_, index) => turnsIn(moves[index]!) > 0)
    .map(({ known }) => ships.map((ship) => hitsOn(ship, shotCells(known))));
  return { steps, damage: done };
}

/** A softmax over the weapons, the plain shot among them, and then over the chosen one's aims. */
function likingsOf(options: readonly Option[], worths: readonly number[]): number[] {
  const most = Math.max(...worths);
  return [...new Set(options.map(({ firstRate }) => firstRate))].flatMap((weapon) => {
    const aims = worths.filter((_, index) => options[index]!.firstRate === weapon);
    const best = Math.max(...aims);
    const likings = aims.map((worth) => Math.exp((worth - best) / AIM_TEMPERATURE));
    const scale = Math.exp((best - most) / WEAPON_TEMPERATURE) / totalOf(likings);
    return likings.map((liking) => liking * scale);
  });
}

const turnsIn = ({ answers }: TrialMove): number => Number(answers.some(isShot));
const shotCells = (known: readonly Observation[]): Cell[] =>
  known.filter(isShot).map(({ cell }) => cell);
const hitsOn = (ship: Ship, cells: readonly Cell[]): number =>
  sumOf(ship.cells, (cell) => Number(cells.includes(cell)));

/** Sonar is measured as if it struck its cells. */
function outcomeOf(
  ships: readonly Ship[],
  known: readonly Observation[],
  { answers }: TrialMove,
): Record<(typeof LUCKY)[number], number> {
  const cells = answers.flatMap((it) => (isShot(it) ? it.cell : it.cells));
  const fired = shotCells(known);
  const clues = [...fired, ...unexplainedContacts(known).flatMap((contact) => contact.cells)];
  const met = ships.filter((ship) => hitsOn(ship, cells) > 0);
  const found = met.filter((ship) => hitsOn(ship, clues) === 0);
  return {
    hits: sumOf(met, (ship) => hitsOn(ship, cells)),
    sinkings: met.filter((ship) => hitsOn(ship, [...fired, ...cells]) === ship.length).length,
    contact: Math.min(1, met.length),
    finds: found.length,
    smallFinds: sumOf(found, ({ length }) => smallnessOf(length)),
  };
}
