import { cellName } from '../../main/engine/coordinates';
import type { FiredShot, Outcome } from '../../main/engine/sides';
import type { View } from '../../main/engine/view';
import { playerName } from '../catalogue';

export interface Message {
  readonly text: string;
  readonly tone: 'plain' | 'miss' | 'hit' | 'sunk' | 'end';
}

export const shotPrefix = (view: View, { by }: FiredShot): string =>
  by === view.side ? 'Your shot: ' : "Enemy's shot: ";

export function shotMessages(view: View, shot: FiredShot): Message[] {
  const tone = shot.answer === 'miss' ? 'miss' : 'hit';
  const report: Message = {
    text: `${shotPrefix(view, shot)}${cellName(view.rules, shot.cell)}, ${tone}.`,
    tone,
  };
  if (shot.answer !== 'sunk') return [report];
  const text =
    shot.by === view.side
      ? `You sank the enemy's ${shot.ship}!`
      : `The enemy sank your ${shot.ship}!`;
  return [report, { text, tone: 'sunk' }];
}

export function endMessage({ players }: View, { winner, resigned }: Outcome): Message {
  const text = `${resigned ? 'You resigned. ' : ''}${playerName(players[winner])} wins!`;
  return { text, tone: 'end' };
}
