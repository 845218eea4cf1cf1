import type { Database } from 'better-sqlite3';
import type { Order } from '../../../contract/history';
import { LEVELS } from '../../../core/game/sides';
import { SCORE } from '../results';

/** How the player's language shows built-in names, by their stored ones, and which alphabet it has. */
interface Naming {
  readonly locale: string;
  readonly rules: Readonly<Record<string, string>>;
  readonly players: Readonly<Record<string, string>>;
}

export type Sorting = Order & { readonly naming?: Naming };

const AS_STORED: Naming = { locale: 'en', rules: {}, players: {} };

const BY_STRENGTH = `CASE opponent ${LEVELS.map((level, rank) => `WHEN '${level}' THEN ${rank}`).join(' ')} ELSE ${LEVELS.length} END`;

/** A row reads "Ada v Bo" where "you" would not say who is meant, and otherwise "Bo". */
const FIRST_NAMED = `iif(someone_elses OR (friend IS NOT NULL AND friend_key IS NULL), player, friend)`;

/** What each sortable column of the history sorts by. */
const SORTS: Record<Order['column'], string[]> = {
  date: ['play_order'],
  rules: ['alphabetical(rules)'],
  opponent: [BY_STRENGTH, `coalesce(alphabetical(${FIRST_NAMED}), -1)`, 'alphabetical(friend)'],
  result: ['iif(disputed, NULL, won)'],
  shots: [SCORE],
  accuracy: ['accuracy'],
  duration: ['play_ms'],
};

/** SQLite knows no alphabet but English's, so `alphabetical` gives it each name's place as shown. */
function defineAlphabetical(
  database: Database,
  column: 'rules' | 'opponent',
  naming: Naming,
): void {
  const [query, builtIn] =
    column === 'rules'
      ? ['SELECT DISTINCT rules FROM results', naming.rules]
      : [
          'SELECT player FROM results UNION SELECT friend FROM results WHERE friend IS NOT NULL',
          naming.players,
        ];
  const translated = new Map(Object.entries(builtIn));
  const shown = (name: string): string => translated.get(name) ?? name;
  const collator = new Intl.Collator(naming.locale);
  const names = database.prepare<[], string>(query).pluck().all();
  names.sort((a, b) => collator.compare(shown(a), shown(b)));
  const places = new Map<unknown, number>(names.map((name, place) => [name, place]));
  database.function('alphabetical', (name: unknown) => places.get(name) ?? null);
}

/** An ORDER BY clause on `results`, for use with this `database`. Ties go to the latest game. */
export function orderBy(
  database: Database,
  { column, descending, naming = AS_STORED }: Sorting,
): string {
  if (column === 'rules' || column === 'opponent') defineAlphabetical(database, column, naming);
  const terms = SORTS[column].map((term) => `${term} ${descending ? 'DESC' : 'ASC'} NULLS LAST`);
  return `ORDER BY ${terms.join(', ')}, play_order DESC, game_id DESC`;
}
