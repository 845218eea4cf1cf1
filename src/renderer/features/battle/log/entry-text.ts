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
    case 'weapon-aim':
    case 'torpedo-aim':
      return translate(`log.${entry.code}`, entry);
    case 'pattern':
      return translate('log.pattern', entry);
    case 'torpedo':
      return translate('log.torpedo', entry);
    case 'sonar':
      return translate('log.sonar', entry);
    case 'weapon-lost':
      return translate('log.weapon-lost', entry);
    case 'toss':
    case 'won':
    case 'resigned':
    case 'out-of-turns':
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
