// The rule sets and opponents on offer, in the player's words.
import { BATTLE_BOATS, BATTLE_BOATS_MIXED, CLASSIC, type Rules } from '../main/engine/rules';
import type { Level, Player } from '../main/engine/sides';

export interface RuleSet {
  readonly rules: Rules;
  readonly summary: string;
  readonly firstOpponent: Level;
}

export const CLASSIC_SET: RuleSet = {
  rules: CLASSIC,
  summary: 'Five ships on a 10×10 sea, one shot a turn.',
  firstOpponent: 'captain',
};

export const OFFERED_RULE_SETS: readonly RuleSet[] = [
  CLASSIC_SET,
  {
    rules: BATTLE_BOATS,
    summary: 'Five one-cell boats on 8×8. A quick game of chance.',
    firstOpponent: 'cadet',
  },
  {
    rules: BATTLE_BOATS_MIXED,
    summary: 'Five small ships of three sizes on 8×8.',
    firstOpponent: 'cadet',
  },
];

export const OPPONENTS: Record<Level, { readonly name: string; readonly summary: string }> = {
  cadet: { name: 'Cadet', summary: 'Fires at random. Good for a first game.' },
  lieutenant: { name: 'Lieutenant', summary: 'Searches at random, but finishes what it hits.' },
  captain: { name: 'Captain', summary: 'Sweeps in a pattern and follows a ship’s line.' },
  admiral: { name: 'Admiral', summary: 'Weighs every possible fleet, and learns your habits.' },
};

export const playerName = (player: Player): string =>
  player.kind === 'human' ? player.name : OPPONENTS[player.level].name;

export const BOARD_TITLES: Record<Rules['notation'], { enemy: string; own: string }> = {
  fleet: { enemy: "Enemy's Fleet", own: 'Your Fleet' },
  boats: { enemy: 'Target Tracker', own: 'Fleet Grid' },
};
