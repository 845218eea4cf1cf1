import { firedBy, otherSide, type FiredShot, type Outcome } from '../../../core/game/sides';
import type { View } from '../../../core/game/view';
import { cellName } from '../../../core/rules/coordinates';
import type { Rules } from '../../../core/rules/rules';
import { isHit, type Shot } from '../../../core/rules/shots';
import { playerName, shooterNames } from '../../app/names';

export interface Message {
  readonly text: string;
  readonly tone: 'plain' | 'miss' | 'hit' | 'sunk' | 'end';
}

export const shotPrefix = (view: View, { by }: FiredShot): string =>
  by === view.side ? 'Your shot: ' : "Enemy's shot: ";

const answerText = (shot: Shot): string => {
  if (shot.answer === 'miss') return 'miss';
  return shot.answer === 'hit' && shot.ship ? `hit the ${shot.ship}` : 'hit';
};

/** Some shots, told to both sides at once. */
export const publicReport = (rules: Rules, shots: readonly Shot[]): string =>
  shots
    .map((shot) => {
      const result = shot.answer === 'sunk' ? `sank the ${shot.ship}` : answerText(shot);
      return `${cellName(rules, shot.cell)}, ${result}.`;
    })
    .join(' ');

export function shotMessages(view: View, shot: FiredShot): Message[] {
  const tone = shot.answer === 'miss' ? 'miss' : 'hit';
  const report: Message = {
    text: `${shotPrefix(view, shot)}${cellName(view.rules, shot.cell)}, ${answerText(shot)}.`,
    tone,
  };
  if (shot.answer !== 'sunk') return [report];
  const text =
    shot.by === view.side
      ? `You sank the enemy's ${shot.ship}!`
      : `The enemy sank your ${shot.ship}!`;
  return [report, { text, tone: 'sunk' }];
}

export function endMessage(
  view: View,
  { winner, resigned }: Outcome,
  names: readonly [string, string] = shooterNames(view),
): Message {
  const resignation = resigned ? `${names[otherSide(winner)]} resigned. ` : '';
  const text = `${resignation}${playerName(view.players[winner])} wins!`;
  return { text, tone: 'end' };
}

/** How each side's latest salvo went, since the last shot alone says little. */
export function salvoSummary({ side }: View, shots: readonly FiredShot[]): Message {
  const sentences = [side, otherSide(side)].flatMap((by) => {
    const fired = firedBy(shots, by);
    const salvo = fired.filter(({ move }) => move === fired.at(-1)?.move);
    const score = `${salvo.filter(isHit).length} of ${salvo.length}`;
    return salvo.length > 0 ? [`${by === side ? 'You' : 'The enemy'} hit ${score}.`] : [];
  });
  return { text: sentences.join(' '), tone: 'plain' };
}
