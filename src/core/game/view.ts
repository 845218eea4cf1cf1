import type { Cell } from '../rules/grid';
import { shipsOf, type Layout } from '../rules/placement';
import { isArmed, rulesOfSea, type Rules } from '../rules/rules';
import { shotsDue, sunkFlags, type Observation } from '../rules/shots';
import type { WeaponUse } from '../rules/weapons';
import { observationsOf, pointsOf, type BattleRecord } from './arsenal';
import type { Dispute, Ruling, StopReason } from './dispute';
import type { Hunt } from './hunt';
import type { Habit, MissionTerms } from './mission-terms';
import type { Mode } from './mode';
import {
  firedBy,
  otherSide,
  PLAYER,
  rulesOfShooter,
  type Outcome,
  type Seats,
  type Sender,
  type Side,
} from './sides';

/** How a game with a friend at another computer stands, beyond its shots. */
export interface RemoteView {
  /** The battle begins once both fleets are placed and the coin is tossed. */
  readonly stage: 'placing' | 'placed' | 'battle';
  /** The cells that the player has fired at, until the friend's app answers. */
  readonly unanswered: readonly Cell[];
  /** The weapon that covers those cells. */
  readonly unansweredUse?: WeaponUse;
  /** The friend's fleet has arrived, and bears out every answer. */
  readonly verified: boolean;
  readonly dispute: Dispute | null;
  readonly stopped: StopReason | null;
  readonly ruling?: Ruling;
}

/** What anyone may know of a game: neither fleet. */
export interface PublicView extends BattleRecord {
  readonly id: string;
  /** How many moves of any kind have been made. A request names the revision that it saw. */
  readonly revision: number;
  readonly mode: Mode;
  readonly rules: Rules;
  readonly players: Seats;
  readonly turn: Side;
  readonly outcome: Outcome | null;
  readonly assisted: boolean;
  readonly first: Side;
  readonly tossed: boolean;
  /** The date of the daily challenge that this game is. */
  readonly daily: string | null;
  readonly sender?: Sender;
  readonly mission?: MissionTerms;
  /** Its shots are among `shots` only in the view that it is played by: see `huntViewOf`. */
  readonly hunt?: Hunt;
  readonly remote?: RemoteView;
  /** In a game with a phone, the sides that have yet to place a fleet, while there are any. */
  readonly unplaced?: readonly Side[];
}

/** All that one side may know of a game. */
export interface View extends PublicView {
  readonly side: Side;
  /** Empty while two people watch the screen together. */
  readonly layout: Layout;
  /** The sides that have taken a hint. */
  readonly hinted: readonly Side[];
  /** The enemy's fleet, once the game and any hunt are over, and if the rules show it. */
  readonly revealed: Layout | null;
}

/** A game with a friend, or a hunt, in which no move can be made, whoever's turn it is. */
export const isHalted = ({ remote, hunt }: PublicView): boolean =>
  Boolean(remote?.dispute ?? remote?.stopped) || hunt?.open === false;

/** Whether a shot from this side would be taken now. */
export const mayFire = (view: View): boolean =>
  view.turn === view.side && !view.outcome && !isHalted(view) && !view.remote?.unanswered.length;

/** What a request from `side` says of itself, so that a late one can be told apart. */
export const requestFrom = (
  { id, revision }: PublicView,
  side: Side,
): { id: string; side: Side; revision: number } => ({ id, side, revision });

/** The part of a view that bears on where to fire: all that a computer opponent is given. */
export interface Knowledge {
  /** As they apply to this side's shots. */
  readonly rules: Rules;
  /** In order, and without move numbers, which would tell of the enemy's hints. */
  readonly observations: readonly Observation[];
  /** How many cells the next move must hold. */
  readonly due: number;
  /** Only for a side whose ships carry weapons. */
  readonly arsenal?: Arsenal;
  /** What a mission has told the player of its enemy. */
  readonly enemyHabit?: Habit;
}

/** What a side has to spend, and on what. */
export interface Arsenal {
  readonly points: number;
  /** For each of its own ships, in the fleet's order, the hits taken. A sunk ship's is its length. */
  readonly damage: readonly number[];
}

type Known = Pick<View, 'rules' | 'shots' | 'weaponsUsed' | 'side'> &
  Partial<Pick<View, 'layout' | 'mission'>>;

/** Without the side's layout, only its sinkings are known. */
function damageOf({ rules, shots, side, layout = [] }: Known): number[] {
  const received = firedBy(shots, otherSide(side));
  const sea = rulesOfSea(rules, side);
  if (layout.length === 0)
    return sunkFlags(sea, received).map((sunk, index) => (sunk ? sea.fleet[index]!.length : 0));
  return shipsOf(sea, layout).map(
    ({ cells }) => received.filter(({ cell }) => cells.includes(cell)).length,
  );
}

export function knowledgeOf(known: Known): Knowledge {
  const { shots, side, mission } = known;
  const rules = rulesOfShooter(known.rules, side);
  const observations = observationsOf(known, side);
  return {
    rules,
    observations,
    due: shotsDue(rules, observations, firedBy(shots, otherSide(side))),
    ...(isArmed(rules) && { arsenal: { points: pointsOf(known, side), damage: damageOf(known) } }),
    ...(side === PLAYER && mission?.habit && { enemyHabit: mission.habit }),
  };
}
