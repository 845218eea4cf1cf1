import type { AttackReason } from '../../../core/coach/reasons/attack-schema';
import type { Lead, Reason, Run } from '../../../core/coach/reasons/schema';
import { cellName } from '../../../core/rules/coordinates';
import { columnOf, rowOf, type Cell } from '../../../core/rules/grid';
import { targetShip } from '../../../core/rules/objective';
import type { Rules } from '../../../core/rules/rules';
import { list, sentences } from '../../../locales/format';
import { translate } from '../../../locales/translate';
import { attackReasonText } from './attack-text';

export const lengthOf = (size: number, { from, to }: Run): number =>
  rowOf(size, to) - rowOf(size, from) + columnOf(size, to) - columnOf(size, from) + 1;

/** Such as "B3, B4 and B5". */
export const cellList = (rules: Rules, cells: readonly Cell[]): string =>
  list(
    cells.toSorted((a, b) => a - b).map((cell) => cellName(rules, cell)),
    { type: 'conjunction' },
  );

type ReasonText = [headline: string, evidence: string];

/** A reason in a few words, and then its evidence. `you` is whether the reader fired the shot. */
export function reasonText(rules: Rules, reason: Reason | AttackReason, you: boolean): ReasonText {
  if ('chosen' in reason) return attackReasonText(rules, reason, you);
  const [headline, evidence] = reasonParts(rules, reason, you);
  return [headline, sentences(evidence, reason.namesakes && translate('why.namesakes'))];
}

/** How surely a ship on the lead's hits also lay on `cell`. */
function leadText(rules: Rules, { hits, ways, total }: Lead, cell: Cell): string {
  const values = { hits: cellList(rules, hits), cell: cellName(rules, cell) };
  return ways === total
    ? translate('why.weaker-lead.certain', values)
    : translate('why.weaker-lead', { ...values, ways, total });
}

function reasonParts(rules: Rules, reason: Reason, you: boolean): ReasonText {
  const name = (cell: Cell): string => cellName(rules, cell);
  const names = (cells: readonly Cell[]): string => cellList(rules, cells);
  const values = {
    cell: name(reason.cell),
    better: name(reason.better),
    hit: 'hit' in reason ? name(reason.hit) : '',
    here: 'here' in reason ? reason.here.ways : 0,
    there: 'there' in reason ? reason.there.ways : 0,
  };

  switch (reason.code) {
    case 'damaged-ship':
      return [
        translate('why.damaged-ship.headline', { you }),
        reason.ship
          ? translate('why.damaged-ship.named', { ...values, ship: reason.ship })
          : translate('why.damaged-ship', values),
      ];
    case 'open-end': {
      const { hits, better } = reason;
      const line = { ...values, hits: names(hits) };
      return Math.min(...hits) < better && better < Math.max(...hits)
        ? [translate('why.open-end.gap.headline'), translate('why.open-end.gap', line)]
        : [translate('why.open-end.headline'), translate('why.open-end', line)];
    }
    case 'tangle':
      return [
        translate('why.tangle.headline', { spare: reason.spare }),
        translate('why.tangle', { ...values, spare: reason.spare }),
      ];
    case 'short-salvo':
      return [
        translate('why.short-salvo.headline'),
        translate('why.short-salvo', { ...values, tried: names(reason.tried) }),
      ];
    case 'off-line':
      return [
        translate('why.off-line.headline', { you }),
        translate('why.off-line', { ...values, hits: names(reason.hits) }),
      ];
    case 'wrong-side': {
      const lead = { ...values, hits: names(reason.there.hits) };
      return [
        translate('why.wrong-side.headline'),
        reason.ship
          ? translate('why.wrong-side.named', { ...lead, ship: reason.ship })
          : translate('why.wrong-side', lead),
      ];
    }
    case 'tight-fit':
      return [
        translate('why.tight-fit.headline'),
        translate('why.tight-fit', { ...values, hits: names(reason.there.hits) }),
      ];
    case 'within-reach':
      return [
        translate('why.within-reach.headline'),
        translate('why.wrong-side', { ...values, hits: names(reason.there.hits) }),
      ];
    case 'weaker-lead':
      return [
        translate('why.weaker-lead.headline'),
        sentences(
          leadText(rules, reason.there, reason.better),
          leadText(rules, reason.here, reason.cell),
        ),
      ];
    case 'no-room':
      return [
        translate('why.no-room.headline'),
        translate('why.no-room', {
          ...values,
          across: lengthOf(rules.size, reason.across),
          down: lengthOf(rules.size, reason.down),
          ship: reason.ship,
          length: reason.length,
        }),
      ];
    case 'beside-miss':
      return [
        translate('why.beside-miss.headline', { count: reason.misses.length }),
        sentences(
          translate('why.beside-miss', { ...values, misses: names(reason.misses) }),
          translate('why.ways', values),
        ),
      ];
    case 'edge':
    case 'cramped':
      return [translate(`why.${reason.code}.headline`), translate('why.ways', values)];
    case 'cornered-ship':
      return [
        translate('why.cornered-ship.headline', { ship: reason.ship }),
        translate('why.cornered-ship', values),
      ];
    case 'keeping-apart':
      return [
        translate('why.keeping-apart.headline'),
        translate('why.keeping-apart', {
          ...values,
          ship: reason.ship,
          here: reason.byCell.ways,
          there: reason.byBetter.ways,
        }),
      ];
    case 'likelier': {
      const ship = targetShip(rules.objective);
      return [
        translate('why.likelier.headline'),
        ship === undefined
          ? translate('why.likelier', values)
          : translate('why.likelier.target', { ...values, ship }),
      ];
    }
    default:
      return [translate(`why.${reason.code}.headline`), translate(`why.${reason.code}`, values)];
  }
}
