import { expect, test } from 'vitest';
import { LEVELS } from '../game/sides';
import { createRandom } from '../random';
import { CLASSIC, rulesKey, SALVO } from '../rules/rules';
import { occasionsIn, type PlayedGame } from './occasions';
import { rankOf } from './rank';

const TINY = rulesKey({ ...CLASSIC, size: 5, fleet: [{ name: 'Boat', length: 1 }] });
const KEYS = [rulesKey(CLASSIC), rulesKey(SALVO), TINY];

const played = (...stories: Partial<PlayedGame>[]): PlayedGame[] =>
  stories.map((story, index) => ({
    id: String(index),
    finishedAt: index,
    rules: 'Classic',
    key: KEYS[0],
    level: 'cadet',
    won: false,
    assisted: false,
    score: 50,
    armed: false,
    accuracy: null,
    day: null,
    underPar: null,
    ...story,
  }));

test('a win with a hint or by house rules beats nobody, and is not forgotten', () => {
  const games = played({ won: true, assisted: true }, { won: true, key: TINY }, { won: true });
  expect(occasionsIn(games)).toEqual([
    { kind: 'first-win', level: 'cadet', wonBefore: true, id: '2', finishedAt: 2 },
  ]);
});

test('a rank that was lost and regained is not new', () => {
  const run = (accuracy: number) => Array(10).fill({ accuracy });
  const occasions = occasionsIn(played(...run(0.8), ...run(0.2), ...run(0.8)));
  expect(occasions).toMatchObject([{ kind: 'rank', level: 'captain', id: '2' }]);
});

test('a day finished out of turn completes the week', () => {
  const games = played(...[1, 2, 3, 4, 5, 7, 7, 6, 8].map((day) => ({ day })));
  expect(occasionsIn(games)).toMatchObject([{ kind: 'streak', weeks: 1, id: '7' }]);
});

/** What the last of `games` earned, by looking at the whole history with it and without it. */
function earnedByLast(games: PlayedGame[]) {
  const [earlier, game] = [games.slice(0, -1), games.at(-1)];
  const { level, score, armed, key, rules, day } = game;
  const beats = (it) => it.won && !it.assisted && it.key !== TINY && it.level === level;
  const rankAfter = (count: number): number => {
    const counted = games
      .slice(0, count)
      .filter((it) => it.accuracy !== null && !it.assisted && it.key !== TINY && it.score >= 10)
      .map((it) => ({ ...it, shots: it.score }));
    return LEVELS.indexOf(rankOf(counted.slice(-10))?.level);
  };
  const rank = rankAfter(games.length);
  const weeksRound = (from: number, among: PlayedGame[]): number => {
    const has = (each: number) => among.some((it) => it.day === each);
    if (!has(from)) return 0;
    let [first, last] = [from, from];
    while (has(first - 1)) first--;
    while (has(last + 1)) last++;
    return Math.floor((last - first + 1) / 7);
  };
  const weeks = day === null ? 0 : weeksRound(day, games);
  const records = earlier.filter((it) => it.won && !it.assisted && it.key === key);
  const fewer = Math.min(...records.map((it) => it.score)) - score;
  const wonBefore = earlier.some((it) => it.won && it.level === level);
  return [
    beats(game) && !earlier.some(beats) && { kind: 'first-win', level, wonBefore },
    games.every((_, count) => rankAfter(count) < rank) && { kind: 'rank', level: LEVELS[rank] },
    [-1, 0, 1].every((by) => weeksRound(day + by, earlier) < weeks) && { kind: 'streak', weeks },
    game.underPar && { kind: 'par', ...game.underPar },
    game.won &&
      !game.assisted &&
      records[0] &&
      fewer > 0 && { kind: 'best', rules, score, armed, fewer },
  ]
    .filter(Boolean)
    .map((feat) => ({ ...feat, id: game.id, finishedAt: game.finishedAt }));
}

test('the occasions are those of replaying each history from its start after every game', () => {
  const random = createRandom(21);
  const kinds = new Set<string>();
  for (let trial = 0; trial < 40; trial++) {
    const games = played(
      ...Array.from({ length: 45 }, (_, index) => ({
        key: KEYS[random.below(3)],
        level: LEVELS[random.below(4)],
        won: random.below(2) === 0,
        assisted: random.below(5) === 0,
        score: 5 + random.below(30),
        accuracy: random.below(5) ? Math.min(1, (index * 2 + random.below(40)) / 100) : null,
        day: random.below(4) ? (index >> 1) + random.below(2) : null,
        underPar: random.below(20) ? null : { score: 30, par: 40 },
      })),
    );
    const expected = games.flatMap((_, index) => earnedByLast(games.slice(0, index + 1)));
    expect(occasionsIn(games)).toEqual(expected);
    for (const { kind } of expected) kinds.add(kind);
  }
  expect(kinds.size).toBe(5);
});
