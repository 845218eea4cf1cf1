import { cellName } from '../../../../core/rules/coordinates';
import type { Rules } from '../../../../core/rules/rules';
import type { Shot } from '../../../../core/rules/shots';
import { sentences } from '../../../../locales/format';
import { translate } from '../../../../locales/translate';
import type { LogEntry, Ticker } from './entries';

export function entryText(entry: LogEntry): string {
  switch (entry.code) {
    case 'salvo':
      return translate('log.salvo', entry);
    case 'sunk':
      return translate('log.sunk', entry);
    case 'ship-hit':
      return translate('log.ship-hit', entry);
    case 'toss':
    case 'won':
    case 'resigned':
      return translate(`log.${entry.code}`, entry);
    default:
      return translate(`log.${entry.code}`, entry);
  }
}

export function tickerText({ entry, previous, typed }: Ticker): string {
  const text = entryText(entry);
  const before = previous ? entryText(previous) : '';
  const kept = text.startsWith(before) ? before.length : 0;
  return text.slice(0, kept + (text.length - kept) * typed);
}

/** Describes shots for the handover screen, which both players can see. */
export const publicReport = (rules: Rules, name: string, shots: readonly Shot[]): string =>
  sentences(
    ...shots.map((shot, index) => {
      const values = { name, first: index === 0, cell: cellName(rules, shot.cell) };
      if (shot.answer === 'miss') return translate('handover.miss', values);
      if (shot.ship === undefined) return translate('handover.hit', values);
      return translate(`handover.ship-${shot.answer}`, { ...values, ship: shot.ship });
    }),
  );
