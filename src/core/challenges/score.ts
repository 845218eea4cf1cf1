import { shotsWithHunt } from '../game/hunt';
import { shotsOrTurnsOf } from '../game/score';
import { firedBy, PLAYER, type ChallengeScore, type Sender } from '../game/sides';
import type { PublicView } from '../game/view';
import { shipsAfloat, type Shot } from '../rules/shots';

type Scored = Pick<PublicView, 'rules' | 'shots' | 'assisted' | 'hunt'>;

/** Every shot that the player fired at the enemy's fleet, before a loss and after it. */
export const scoringShots = (view: Scored): Shot[] => firedBy(shotsWithHunt(view), PLAYER);

/** Null unless the player sank the whole fleet. */
export function challengeScoreOf(view: Scored): ChallengeScore | null {
  if (shipsAfloat(view.rules, scoringShots(view)).length > 0) return null;
  return {
    shots: shotsOrTurnsOf({ rules: view.rules, shots: shotsWithHunt(view) }, PLAYER),
    assisted: view.assisted || view.hunt?.assisted === true,
  };
}

/** The name and score that a finished game's code carries. */
export const senderOf = (view: PublicView): Sender => ({
  name: view.players[PLAYER].name,
  score: challengeScoreOf(view),
});

/** Whether a score beats a par, or another's shots. An assisted one beats nothing. */
export const beats = ({ shots, assisted }: ChallengeScore, target: number): boolean =>
  !assisted && shots < target;
