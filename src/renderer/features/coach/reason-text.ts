import type { Reason, Run } from '../../../core/coach/reason';
import { cellName } from '../../../core/rules/coordinates';
import { columnOf, rowOf, type Cell } from '../../../core/rules/grid';
import type { Rules } from '../../../core/rules/rules';
import { list, sentences } from '../../../locales/format';
import { say } from '../../../locales/say';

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
export function reasonText(rules: Rules, reason: Reason, you: boolean): ReasonText {
  const [headline, evidence] = wordsFor(rules, reason, you);
  return [headline, sentences(evidence, reason.namesakes && say('why.namesakes'))];
}

function wordsFor(rules: Rules, reason: Reason, you: boolean): ReasonText {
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
        say('why.damaged-ship.headline', { you }),
        reason.ship
          ? say('why.damaged-ship.named', { ...values, ship: reason.ship })
          : say('why.damaged-ship', values),
      ];
    case 'open-end': {
      const { hits, better } = reason;
      const line = { ...values, hits: names(hits) };
      return Math.min(...hits) < better && better < Math.max(...hits)
        ? [say('why.open-end.gap.headline'), say('why.open-end.gap', line)]
        : [say('why.open-end.headline', { count: hits.length }), say('why.open-end', line)];
    }
    case 'tangle':
      return [
        say('why.tangle.headline', { spare: reason.spare }),
        say('why.tangle', { ...values, spare: reason.spare }),
      ];
    case 'short-salvo':
      return [
        say('why.short-salvo.headline'),
        say('why.short-salvo', { ...values, tried: names(reason.tried) }),
      ];
    case 'off-line':
      return [
        say('why.off-line.headline', { you }),
        say('why.off-line', { ...values, hits: names(reason.hits) }),
      ];
    case 'wrong-side': {
      const lead = { ...values, hits: names(reason.there.hits), total: reason.there.total };
      return [
        say('why.wrong-side.headline'),
        reason.ship
          ? say('why.wrong-side.named', { ...lead, ship: reason.ship })
          : say('why.wrong-side', lead),
      ];
    }
    case 'tight-fit': {
      const { hits, total } = reason.there;
      return [
        say('why.tight-fit.headline'),
        say('why.tight-fit', { ...values, hits: names(hits), total }),
      ];
    }
    case 'within-reach': {
      const lead = { ...values, hits: names(reason.there.hits), total: reason.there.total };
      return [say('why.within-reach.headline'), say('why.wrong-side', lead)];
    }
    case 'weaker-lead':
      return [
        say('why.weaker-lead.headline'),
        say('why.weaker-lead', {
          ...values,
          hits: names(reason.here.hits),
          total: reason.here.total,
          betterHits: names(reason.there.hits),
          betterTotal: reason.there.total,
        }),
      ];
    case 'no-room':
      return [
        say('why.no-room.headline'),
        say('why.no-room', {
          ...values,
          across: lengthOf(rules.size, reason.across),
          down: lengthOf(rules.size, reason.down),
          ship: reason.ship,
          length: reason.length,
        }),
      ];
    case 'beside-miss':
      return [
        say('why.beside-miss.headline', { count: reason.misses.length }),
        say('why.beside-miss', { ...values, misses: names(reason.misses), lost: reason.lost }),
      ];
    case 'cornered-ship':
      return [
        say('why.cornered-ship.headline', { ship: reason.ship }),
        say('why.cornered-ship', { ...values, total: reason.total }),
      ];
    case 'keeping-apart':
      return [
        say('why.keeping-apart.headline'),
        say('why.keeping-apart', {
          ...values,
          ship: reason.ship,
          total: reason.total,
          here: reason.byCell.ways,
          there: reason.byBetter.ways,
        }),
      ];
    default:
      return [say(`why.${reason.code}.headline`), say(`why.${reason.code}`, values)];
  }
}
