import '../../src/locales/english';
import { totalOf } from '../../src/core/sums';
import { levelName } from '../../src/locales/translate';
import { formatMean } from '../means';
import type { Bout } from './bout';

interface Played extends Bout {
  readonly score: number;
}

function winRate(wins: readonly number[]): string {
  // The error allows for one more win and one more loss, so that a clean sweep does not look certain.
  const eased = (totalOf(wins) + 1) / (wins.length + 2);
  const error = Math.sqrt((eased * (1 - eased)) / wins.length);
  return `${((100 * totalOf(wins)) / wins.length).toFixed(1)}% ± ${(100 * error).toFixed(1)}`;
}

const pairingOf = ({ level, rival }: Played): string =>
  rival ? `${levelName(level)} beats ${levelName(rival)}` : levelName(level);

/** With a row for each pairing and a column for each rule set. */
function table(played: readonly Played[], summarise: (scores: number[]) => string): string {
  const columns = [...new Set(played.map(({ rules }) => rules.name))];
  const rows = [...new Set(played.map(pairingOf))].map((pairing) => {
    const games = played.filter((game) => pairingOf(game) === pairing);
    const scoresUnder = (name: string): number[] =>
      games.filter(({ rules }) => rules.name === name).map(({ score }) => score);
    return [pairing, ...columns.map((name) => summarise(scoresUnder(name)))];
  });
  return markdownTable(['', ...columns], rows);
}

export function markdownTable(header: readonly string[], rows: readonly string[][]): string {
  const widths = header.map((title, column) =>
    Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  return [header, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((text, column) => text.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}

export function report(played: readonly Played[]): string {
  const alone = played.filter(({ rival }) => !rival);
  const duels = played.filter(({ rival }) => rival);
  return [
    'Mean shots to sink a uniform fleet, or turns with weapons. All levels meet the same fleets, and salvos stay whole.',
    table(alone, (shots) => formatMean(shots, 2)),
    'Games won. Each level hides its own fleet and remembers nothing; they take turns to start.',
    table(duels, winRate),
  ].join('\n\n');
}
