import type { Advice } from '../../../core/coach/reasons/advice';
import { cellName } from '../../../core/rules/coordinates';
import type { Cell } from '../../../core/rules/grid';
import type { Rules } from '../../../core/rules/rules';
import { list } from '../../../locales/format';
import { translate } from '../../../locales/translate';

/** Where to fire, and why. */
export function adviceText(rules: Rules, { cells, reason }: Advice): [where: string, why: string] {
  const named = (some: readonly Cell[]): string =>
    list(
      some.map((each) => cellName(rules, each)),
      { type: 'conjunction' },
    );
  if (!reason) return [translate('hint.anywhere'), translate('hint.equal')];
  const where = translate('hint.try', { cells: named(cells) });
  const cell = named(cells.slice(0, 1));
  switch (reason.code) {
    case 'line':
      return [where, translate('hint.line', { cell, hits: named(reason.hits) })];
    case 'afloat':
    case 'maybe-afloat':
      return [where, translate(`hint.${reason.code}`, { cell, hit: named([reason.hit]) })];
    case 'room-for-ship':
      return [where, translate('hint.room-for-ship', { cell, length: reason.length })];
    default:
      return [where, translate(`hint.${reason.code}`, { cell })];
  }
}
