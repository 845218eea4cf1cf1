// The rule sets and opponents on offer, in the player's words.
import { otherSide, shareKeyboard, type Level, type Seat } from '../../core/game/sides';
import type { PublicView, View } from '../../core/game/view';
import {
  BATTLE_BOATS,
  BATTLE_BOATS_MIXED,
  CLASSIC,
  SALVO,
  SEA_BATTLE,
  type Rules,
} from '../../core/rules/rules';
import { levelName } from '../../locales/say';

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

export const STANDARD_RULE_SETS: readonly RuleSet[] = [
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
  {
    rules: SALVO,
    summary: 'Classic, with a shot each turn for every ship you have afloat.',
    firstOpponent: 'captain',
  },
  {
    rules: SEA_BATTLE,
    summary: 'Ten ships that may not touch. Fire again after a hit.',
    firstOpponent: 'captain',
  },
];

export const LEVEL_SUMMARIES: Record<Level, string> = {
  cadet: 'Fires at random. Good for a first game.',
  lieutenant: 'Searches at random, but finishes what it hits.',
  captain: 'Sweeps in a pattern and follows a ship’s line.',
  admiral: 'Weighs every possible fleet, and learns your habits.',
};

export const playerName = (seat: Seat): string =>
  seat.kind === 'computer' ? levelName(seat.level) : seat.name;

export const isTwoPlayer = ({ players }: PublicView): boolean => shareKeyboard(players);

export function gameTitle(view: PublicView | View, someoneElses = false): string {
  const { rules, players, daily } = view;
  const side = 'side' in view ? view.side : view.turn;
  const against = `against ${playerName(players[otherSide(side)])}`;
  const kind = daily ? 'Daily challenge' : rules.name;
  return isTwoPlayer(view) || someoneElses
    ? `${kind}: ${playerName(players[side])} ${against}`
    : `${kind} ${against}`;
}

/** What each side is called in a sentence about its shots. */
export const shooterNames = (view: View, someoneElses = false): [string, string] => [
  isTwoPlayer(view) || someoneElses ? view.players[0].name : 'You',
  playerName(view.players[1]),
];

export const BOARD_TITLES: Record<Rules['notation'], { enemy: string; own: string }> = {
  fleet: { enemy: "Enemy's Fleet", own: 'Your Fleet' },
  boats: { enemy: 'Target Tracker', own: 'Fleet Grid' },
};
