import { cellName } from '../../core/rules/coordinates';
import type { Cell } from '../../core/rules/grid';
import type { Rules } from '../../core/rules/rules';
import { chanceText } from '../../locales/format';
import { say } from '../../locales/say';
import { BOARD_TITLES } from '../app/names';
import type { Picture } from './picture';

export const boardTitle = ({ notation }: Rules, whose: 'enemy' | 'own'): string =>
  say(BOARD_TITLES[notation][whose]);

/** What a screen reader says of a cell. */
export function describeCell({ rules, squares }: Picture, index: Cell): string {
  const cell = cellName(rules, index);
  const { state, chance, chosen } = squares[index] ?? {};
  if (!state) return cell;
  let description =
    'ship' in state
      ? say(`cell.${state.code}`, { cell, ship: state.ship })
      : say(`cell.${state.code}`, { cell });
  if (chance !== undefined)
    description = say('cell.with-chance', { description, chance: chanceText(chance) });
  return chosen ? say(`cell.${chosen}`, { description }) : description;
}
