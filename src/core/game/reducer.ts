// Plays a game from its shots and their answers. It knows no fleet, so both sides can run it.
import { ok, refuse, type Result } from '../result';
import { cellName } from '../rules/coordinates';
import type { Cell } from '../rules/grid';
import { isUnopposed } from '../rules/objective';
import { firesAgainAfterHit, type Rules } from '../rules/rules';
import {
  checkTargets,
  isHit,
  isShot,
  shipsAfloat,
  shipsToSink,
  shotsDue,
  sinkingCandidates,
  type Observation,
  type Shot,
} from '../rules/shots';
import { bareUse, usesWeapon, WEAPONS, type Attack, type WeaponUse } from '../rules/weapons';
import { checkAim, observationsOf, stockOf, type BattleRecord } from './arsenal';
import {
  COMPUTER,
  firedBy,
  otherSide,
  PLAYER,
  rulesOfShooter,
  type Outcome,
  type Side,
} from './sides';
import { turnsLeft, type Played } from './turns';

/** An attack that awaits its answers: the open cells under it, and the number of its move. */
export interface Unanswered {
  readonly cells: readonly Cell[];
  readonly move: number;
  readonly use?: WeaponUse;
}

/** All that both sides know. */
export interface PublicState extends BattleRecord {
  readonly turn: Side;
  readonly unanswered: Unanswered | null;
  readonly outcome: Outcome | null;
}

export type Action =
  | {
      readonly kind: 'fire';
      readonly by: Side;
      readonly attack: Attack;
      readonly move: number;
    }
  | { readonly kind: 'answer'; readonly answers: readonly Observation[] }
  | { readonly kind: 'resign'; readonly by: Side };

export const openingState = (first: Side): PublicState => ({
  shots: [],
  weaponsUsed: [],
  turn: first,
  unanswered: null,
  outcome: null,
});

/** Refuses an answer that names no ship afloat, or sinks one where its cells were not all hit. */
function checkAnswer(rules: Rules, earlier: readonly Shot[], shot: Shot): Result<Shot> {
  if (shot.answer === 'miss') return ok(shot);
  const named =
    shot.answer === 'sunk' || rules.namesHits
      ? shipsAfloat(rules, earlier).some(({ name }) => name === shot.ship)
      : shot.ship === undefined;
  const possible =
    named &&
    (shot.answer === 'hit' || sinkingCandidates(rules, [...earlier, shot]).at(-1)!.length > 0);
  return possible ? ok(shot) : refuse('impossible-answer', { cell: cellName(rules, shot.cell) });
}

function fire(
  rules: Rules,
  state: PublicState,
  { by, attack, move }: Action & { kind: 'fire' },
): Result<PublicState> {
  if (by !== state.turn || state.unanswered) return refuse('out-of-turn');
  const known = observationsOf(state, by);
  const sea = rulesOfShooter(rules, by);
  if (usesWeapon(attack)) {
    const covered = checkAim(sea, known, stockOf(rules, state, by), attack);
    if (!covered.ok) return covered;
    return ok({ ...state, unanswered: { cells: covered.value, move, use: bareUse(attack) } });
  }
  const { cells } = attack;
  const due = shotsDue(sea, known, firedBy(state.shots, otherSide(by)));
  const targets = checkTargets(sea, known, cells, due);
  return targets.ok ? ok({ ...state, unanswered: { cells, move } }) : targets;
}

/** Sonar does no damage, and the turn goes on. */
function answerSonar(
  state: PublicState,
  { cells, move, use }: Required<Unanswered>,
  [found, ...more]: readonly Observation[],
): Result<PublicState> {
  if (!found || isShot(found) || more.length > 0 || found.cells.join() !== cells.join())
    return refuse('answers-do-not-match');
  const used = { ...use, by: state.turn, move, scan: { answer: found.answer, cells } };
  return ok({ ...state, weaponsUsed: [...state.weaponsUsed, used], unanswered: null });
}

const winBySinking = (sea: Rules, winner: Side, fired: readonly Shot[]): Outcome => ({
  winner,
  resigned: false,
  ...(shipsAfloat(sea, fired).length > 0 && { ending: 'target-sunk' }),
});

function outcomeOnTime(played: Played): Outcome | null {
  if (turnsLeft(played) !== 0) return null;
  return played.rules.objective?.kind === 'survive'
    ? { winner: PLAYER, resigned: false, ending: 'survived' }
    : { winner: COMPUTER, resigned: false, ending: 'out-of-turns' };
}

function answer(
  rules: Rules,
  state: PublicState,
  answers: readonly Observation[],
): Result<PublicState> {
  const { turn: by, unanswered, weaponsUsed } = state;
  if (!unanswered) return refuse('out-of-turn');
  const { use, move } = unanswered;
  const kind = use && WEAPONS[use.weapon].kind;
  if (use && kind === 'sonar') return answerSonar(state, { ...unanswered, use }, answers);
  const sea = rulesOfShooter(rules, by);
  const fired: Shot[] = firedBy(state.shots, by);
  const shots = [...state.shots];
  let [won, stopped] = [false, false];
  for (const [index, shot] of answers.entries()) {
    if (stopped || !isShot(shot) || shot.cell !== unanswered.cells[index])
      return refuse('answers-do-not-match');
    const checked = checkAnswer(sea, fired, shot);
    if (!checked.ok) return checked;
    fired.push(shot);
    shots.push({ ...shot, by, move });
    won = shot.answer === 'sunk' && shipsToSink(sea, fired).length === 0;
    stopped = won || (kind === 'torpedo' && isHit(shot));
  }
  if (!stopped && answers.length < unanswered.cells.length) return refuse('answers-do-not-match');
  const keepsTurn =
    won || isUnopposed(rules.objective) || (firesAgainAfterHit(rules) && isHit(shots.at(-1)!));
  return ok({
    shots,
    weaponsUsed: use ? [...weaponsUsed, { ...use, by, move }] : weaponsUsed,
    turn: keepsTurn ? by : otherSide(by),
    unanswered: null,
    outcome: won ? winBySinking(sea, by, fired) : outcomeOnTime({ rules, shots }),
  });
}

export function reduce(rules: Rules, state: PublicState, action: Action): Result<PublicState> {
  if (state.outcome) return refuse('game-over');
  switch (action.kind) {
    case 'fire':
      return fire(rules, state, action);
    case 'answer':
      return answer(rules, state, action.answers);
    case 'resign':
      return ok({
        ...state,
        unanswered: null,
        outcome: { winner: otherSide(action.by), resigned: true },
      });
  }
}
