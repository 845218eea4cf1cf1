import type { Recording } from '../../../contract/review';
import { atOneKeyboard } from '../../../core/game/mode';
import { firedBy, FRIEND, rulesOfShooter, type Side } from '../../../core/game/sides';
import type { PublicView } from '../../../core/game/view';
import { isArmed } from '../../../core/rules/rules';
import { translate } from '../../../locales/translate';
import { playerName } from '../../app/display-names';

/** One side of a reviewed game. */
export interface Shooter {
  readonly side: Side;
  readonly name: string;
  /** Spoken to as "you", and not by name. */
  readonly you: boolean;
  readonly colour: string;
}

/** The side that is the reader's. Neither is, between two people or in someone else's game. */
export const yourSide = ({ view, someoneElses }: Recording): Side | null =>
  atOneKeyboard(view) || someoneElses ? null : view.side;

export const shooterOf = (recording: Recording, side: Side): Shooter => ({
  side,
  name: playerName(recording.view.players[side]),
  you: side === yourSide(recording),
  colour: side === 0 ? 'var(--series-first)' : 'var(--series-second)',
});

/** Each step's number. Each side's are counted from 1. */
export function shotNumbers({ steps }: Recording): number[] {
  const fired: [number, number] = [0, 0];
  return steps.map(({ by }) => ++fired[by]);
}

/** How far through the game `step` is: in short beside its side's colour, and in full. */
export function positionLabel(
  recording: Recording,
  step: number,
): { text: string; spoken: string; colour?: string } {
  const shot = recording.steps[step];
  if (!shot) return { text: translate('playback.end'), spoken: translate('playback.end') };
  const { name, you, colour } = shooterOf(recording, shot.by);
  const values = {
    shot: shotNumbers(recording)[step] ?? 0,
    total: firedBy(recording.steps, shot.by).length,
  };
  if (isArmed(rulesOfShooter(recording.view.rules, shot.by))) {
    const place = { move: values.shot, total: values.total };
    const spoken = translate('playback.whose-move', { name, you, ...place });
    return { text: translate('playback.move-place', place), spoken, colour };
  }
  const spoken = translate('playback.whose-place', { name, you, ...values });
  return { text: translate('playback.place', values), spoken, colour };
}

/** The label and explanation for a remote game in which the friend's fleet is not verified. */
export function verificationWarning({
  remote,
  players,
}: PublicView): { label: string; explanation: string } | null {
  if (!remote || remote.verified) return null;
  const warning = remote.dispute ? 'disputed' : 'not-verified';
  const name = playerName(players[FRIEND]);
  return {
    label: translate(`history.${warning}`),
    explanation: translate(`review.${warning}`, { name }),
  };
}
