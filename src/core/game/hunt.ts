// After a loss to the computer the player may go on firing, with no return fire. The result stands.
import { ok, type Result } from '../result';
import type { Cell } from '../rules/grid';
import type { Layout } from '../rules/placement';
import type { Rules } from '../rules/rules';
import { checkTargets, isShot, shipsAfloat } from '../rules/shots';
import { observationsOf, type BattleRecord } from './arsenal';
import { answerShots } from './referee';
import { COMPUTER, PLAYER, type FiredShot, type Outcome, type Seats } from './sides';

/** The part of a game that follows a `hunt` move. No statistic counts it. */
export interface Hunt {
  /** The number of that move. */
  readonly from: number;
  readonly shots: readonly FiredShot[];
  /** Until the last ship sinks or the player gives up, the enemy's fleet stays hidden. */
  readonly open: boolean;
  /** The player has had a hint, or been shown this fleet, since the loss. */
  readonly assisted: boolean;
}

interface Ended {
  readonly rules: Rules;
  readonly players: Seats;
  readonly outcome: Outcome | null;
  readonly mission?: object;
}

/** The computer won by sinking the last ship, under rules that may show the player its fleet. A mission is tried again instead. */
export const couldHunt = ({ rules, players, outcome, mission }: Ended): boolean =>
  !mission &&
  players[COMPUTER].kind === 'computer' &&
  rules.reveal &&
  outcome?.winner === COMPUTER &&
  !outcome.resigned;

interface Hunted {
  readonly shots: readonly FiredShot[];
  readonly hunt?: Hunt;
}

/** The battle's shots, and then the hunt's. `shots` may already hold both. */
export const shotsWithHunt = ({ shots, hunt }: Hunted): readonly FiredShot[] =>
  hunt ? [...shots.filter(({ move }) => move < hunt.from), ...hunt.shots] : shots;

/** A hunt goes one shot at a time, whatever the rules' turn. */
export function fireInHunt(
  rules: Rules,
  fleet: Layout,
  { shots, weaponsUsed, hunt }: BattleRecord & Required<Hunted>,
  { cells, move }: { cells: readonly Cell[]; move: number },
): Result<Hunt> {
  const known = observationsOf({ shots: shotsWithHunt({ shots, hunt }), weaponsUsed }, PLAYER);
  const targets = checkTargets(rules, known, cells, 1);
  if (!targets.ok) return targets;
  const fired = answerShots(rules, fleet, cells, known.filter(isShot));
  return ok({
    ...hunt,
    shots: [...hunt.shots, ...fired.map((shot): FiredShot => ({ ...shot, by: PLAYER, move }))],
    open: shipsAfloat(rules, [...known, ...fired]).length > 0,
  });
}
