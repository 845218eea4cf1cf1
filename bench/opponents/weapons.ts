// What each weapon is worth to Admiral in Arsenal: how often it buys it, and how it does without.
import { chooseMove } from '../../src/core/opponents/choose';
import { runTrial, shotsIn, trialScore } from '../../src/core/opponents/trial';
import { createRandom, SEEDS } from '../../src/core/random';
import { unwrap } from '../../src/core/result';
import { ARSENAL } from '../../src/core/rules/rules';
import { randomLayout } from '../../src/core/rules/shuffle';
import { usesWeapon, WEAPON_NAMES, type WeaponName } from '../../src/core/rules/weapons';
import { sumOf } from '../../src/core/sums';
import { formatMean } from '../means';
import { markdownTable } from './report';

/** One game at a uniform fleet that does not fire back, with only some of Arsenal's weapons. */
export interface WeaponTrial {
  readonly weapons: readonly WeaponName[];
  readonly seed: number;
  readonly round: number;
}

export interface Spending {
  readonly turns: number;
  readonly bought: readonly WeaponName[];
}

export function playWeaponTrial({ weapons, seed, round }: WeaponTrial): Spending {
  const fleet = ARSENAL.fleet.map(({ weapon, ...ship }) =>
    weapon && weapons.includes(weapon) ? { ...ship, weapon } : ship,
  );
  const rules = { ...ARSENAL, fleet };
  const random = createRandom(seed, round);
  const layout = unwrap(randomLayout(rules, random));
  const request = { level: 'admiral', seed: random.below(SEEDS), habits: [] } as const;
  const moves = runTrial(rules, layout, (knowledge) => chooseMove({ ...request, knowledge }));
  return {
    turns: trialScore(rules, shotsIn(moves)),
    bought: moves.flatMap(({ attack }) => (usesWeapon(attack) ? attack.weapon : [])),
  };
}

const CHOICES = new Map<string, readonly WeaponName[]>([
  ['all five', WEAPON_NAMES],
  ...WEAPON_NAMES.map((name) => [`only ${name}`, [name]] as const),
  ...WEAPON_NAMES.map((name) => [`no ${name}`, WEAPON_NAMES.filter((it) => it !== name)] as const),
]);

/** Every choice of weapons meets the same fleets. */
export const weaponTrials = (games: number, seed: number): WeaponTrial[] =>
  Array.from({ length: games }, (_, round) =>
    [...CHOICES.values()].map((weapons) => ({ weapons, seed, round })),
  ).flat();

/** Takes the results of `weaponTrials`, in their order. */
export function weaponReport(results: readonly Spending[]): string {
  const rows = [...CHOICES.keys()].map((name, choice) => {
    const games = results.filter((_, index) => index % CHOICES.size === choice);
    const bought = games.flatMap((game) => game.bought);
    const perGame = (weapon: WeaponName): string =>
      (sumOf(bought, (it) => Number(it === weapon)) / games.length).toFixed(2);
    return [
      name,
      formatMean(
        games.map(({ turns }) => turns),
        2,
      ),
      ...WEAPON_NAMES.map(perGame),
    ];
  });
  return [
    "Admiral's mean turns to sink a uniform fleet, and the weapons that it buys in a game.",
    markdownTable(['Weapons', 'Turns', ...WEAPON_NAMES], rows),
  ].join('\n\n');
}
