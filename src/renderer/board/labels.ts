import { cellName } from '../../core/rules/coordinates';
import type { Cell } from '../../core/rules/grid';
import type { Rules } from '../../core/rules/rules';
import { chanceText } from '../../locales/format';
import { translate, type Label } from '../../locales/translate';
import type { Picture } from './picture';

const BOARD_TITLES: Record<Rules['notation'], { enemy: Label; own: Label }> = {
  fleet: { enemy: 'board-title.enemy-fleet', own: 'board-title.your-fleet' },
  boats: { enemy: 'board-title.target-tracker', own: 'board-title.fleet-grid' },
};

export const boardTitle = ({ notation }: Rules, whose: 'enemy' | 'own'): string =>
  translate(BOARD_TITLES[notation][whose]);

/** What a screen reader says of a cell. */
export function describeCell(
  { rules, squares, contacts }: Picture,
  index: Cell,
  note?: string | null,
): string {
  const cell = cellName(rules, index);
  const { state, chance, chosen } = squares[index] ?? {};
  if (!state) return cell;
  let description =
    'ship' in state
      ? translate(`cell.${state.code}`, { cell, ship: state.ship })
      : translate(`cell.${state.code}`, { cell });
  if (contacts.some((cells) => cells.includes(index)))
    description = translate('cell.in-contact', { description });
  if (chance !== undefined)
    description = translate('cell.with-chance', { description, chance: chanceText(chance) });
  if (chosen) description = translate(`cell.${chosen}`, { description });
  return note ? translate('cell.with-note', { description, note }) : description;
}
