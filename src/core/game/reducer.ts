// Plays a game from its shots and their answers. It knows no fleet, so both sides can run it.
import { ok, refuse, type Result } from '../result';
import { cellName } from '../rules/coordinates';
import type { Cell } from '../rules/grid';
import { firesAgainAfterHit, type Rules } from '../rules/rules';
import {
  checkTargets,
  isHit,
  shipsAfloat,
  shotsDue,
  sinkingCandidates,
  type Shot,
} from '../rules/shots';
import { firedBy, otherSide, type FiredShot, type Outcome, type Side } from './sides';

/** All that both sides know. */
export interface PublicState {
  readonly shots: readonly FiredShot[];
  readonly turn: Side;
  /** The cells that `turn` has fired at, and the number of that move, until they are answered. */
  readonly unanswered: { readonly cells: readonly Cell[]; readonly move: number } | null;
  readonly outcome: Outcome | null;
}

export type Action =
  | {
      readonly kind: 'fire';
      readonly by: Side;
      readonly cells: readonly Cell[];
      readonly move: number;
    }
  | { readonly kind: 'answer'; readonly shots: readonly Shot[] }
  | { readonly kind: 'resign'; readonly by: Side };

export const openingState = (first: Side): PublicState => ({
  shots: [],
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
  { by, cells, move }: Action & { kind: 'fire' },
): Result<PublicState> {
  if (by !== state.turn || state.unanswered) return refuse('out-of-turn');
  const fired = firedBy(state.shots, by);
  const due = shotsDue(rules, fired, firedBy(state.shots, otherSide(by)));
  const targets = checkTargets(rules, fired, cells, due);
  return targets.ok ? ok({ ...state, unanswered: { cells, move } }) : targets;
}

function answer(rules: Rules, state: PublicState, answers: readonly Shot[]): Result<PublicState> {
  const { turn: by, unanswered } = state;
  if (!unanswered) return refuse('out-of-turn');
  const fired: Shot[] = firedBy(state.shots, by);
  const shots = [...state.shots];
  let won = false;
  for (const [index, shot] of answers.entries()) {
    if (won || shot.cell !== unanswered.cells[index]) return refuse('answers-do-not-match');
    const checked = checkAnswer(rules, fired, shot);
    if (!checked.ok) return checked;
    fired.push(shot);
    shots.push({ ...shot, by, move: unanswered.move });
    won = shot.answer === 'sunk' && shipsAfloat(rules, fired).length === 0;
  }
  if (!won && answers.length < unanswered.cells.length) return refuse('answers-do-not-match');
  const keepsTurn = won || (firesAgainAfterHit(rules) && isHit(shots.at(-1)!));
  return ok({
    shots,
    turn: keepsTurn ? by : otherSide(by),
    unanswered: null,
    outcome: won ? { winner: by, resigned: false } : null,
  });
}

export function reduce(rules: Rules, state: PublicState, action: Action): Result<PublicState> {
  if (state.outcome) return refuse('game-over');
  switch (action.kind) {
    case 'fire':
      return fire(rules, state, action);
    case 'answer':
      return answer(rules, state, action.shots);
    case 'resign':
      return ok({
        ...state,
        unanswered: null,
        outcome: { winner: otherSide(action.by), resigned: true },
      });
  }
}
