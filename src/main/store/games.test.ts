import { randomUUID } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { play, type Game } from '../../core/game/game';
import type { Level, Side } from '../../core/game/sides';
import { unwrap } from '../../core/result';
import { BATTLE_BOATS, CLASSIC, RULE_SETS } from '../../core/rules/rules';
import { playOut, seededSetup } from '../../core/testing';
import { GameStore } from './games';
import { putGame } from './portable-games';
import { connect, tallyResults } from './testing';

function gameOf(moves: number, rules = CLASSIC, level: Level = 'captain'): Game {
  const players = [
    { kind: 'human', name: 'Ada' },
    { kind: 'computer', level },
  ] as const;
  return playOut(seededSetup(rules, 1, { id: randomUUID(), players }), 'captain', moves);
}

const resigned = (game: Game, by: Side): Game => unwrap(play(game, { kind: 'resign', by }));

function open() {
  const database = connect();
  const logError = vi.fn();
  const games = new GameStore(database, logError);
  const add = (game: Game, now = 0): string => {
    games.create(game.setup, now);
    games.save(game, now, 0);
    return game.setup.id;
  };
  return { database, games, logError, add };
}

test.each(RULE_SETS)('a game of $name loads as it was saved, midway or finished', (rules) => {
  const { database, add } = open();
  const reader = new GameStore(connect(database.name), vi.fn());
  for (const game of [gameOf(0, rules), gameOf(5, rules), gameOf(Infinity, rules)])
    expect(unwrap(reader.load(add(game)))).toEqual({
      game,
      notes: [[], []],
      someoneElses: false,
      late: false,
    });
});

test('pencil marks belong to one game, and outlast its moves', () => {
  const { games, add } = open();
  const game = gameOf(2);
  const [marked, other] = [add(game), add(gameOf(2))];
  games.notes.savePencil(marked, 0, [3, 99]);
  games.save(game, 1, 0);
  expect(unwrap(games.load(marked)).notes[0]).toEqual([3, 99]);
  expect(unwrap(games.load(other)).notes[0]).toEqual([]);
});

test('unfinished games are listed by their last move, latest first', () => {
  const { games, add } = open();
  const game = gameOf(2);
  const [older, newer] = [add(game, 10), add(gameOf(2), 20)];
  add(resigned(gameOf(2), 0), 30);
  expect(games.unfinished().map(({ id }) => id)).toEqual([newer, older]);
  games.save(game, 40, 0);
  expect(games.unfinished({ limit: 1 })).toEqual([{ id: older, order: 40, playedAt: 40 }]);
  // The clock is put back.
  const latest = add(gameOf(2), 5);
  expect(games.unfinished().map(({ id }) => id)).toEqual([latest, older, newer]);
});

test('pages of unfinished games meet exactly, even among games of one moment', () => {
  const { database, games } = open();
  for (const playedAt of [1, 2, 2, 2, 3])
    putGame(database, { game: gameOf(0), startedAt: 0, playedAt, playMs: 0, someoneElses: false });
  const all = games.unfinished();
  expect(games.unfinished({ limit: 2, from: { ...all[1], towards: 'older' } })).toEqual(
    all.slice(2, 4),
  );
  expect(games.unfinished({ limit: 2, from: { ...all[3], towards: 'newer' } })).toEqual(
    all.slice(1, 3),
  );
});

test('results are tallied by rule set and opponent, and go with a deleted game', () => {
  const { database, games, add } = open();
  add(gameOf(2));
  expect(tallyResults(database)).toEqual([]);

  const win = add(resigned(gameOf(2), 1));
  add(resigned(gameOf(2), 0));
  add(resigned(gameOf(2), 0));
  add(resigned(gameOf(2, CLASSIC, 'cadet'), 1));
  add(resigned(gameOf(2, BATTLE_BOATS), 0));
  expect(new Set(tallyResults(database))).toEqual(
    new Set([
      { rules: 'Classic', opponent: 'captain', wins: 1, losses: 2 },
      { rules: 'Classic', opponent: 'cadet', wins: 1, losses: 0 },
      { rules: 'Battle Boats', opponent: 'captain', wins: 0, losses: 1 },
    ]),
  );

  games.delete(win);
  expect(games.load(win)).toMatchObject({ code: 'no-such-game' });
  expect(tallyResults(database)).toContainEqual({
    rules: 'Classic',
    opponent: 'captain',
    wins: 0,
    losses: 2,
  });
});

test('the last move and the result are stored together or not at all', () => {
  const { database, games, add } = open();
  const game = gameOf(2);
  const id = add(game);
  database.exec(
    "CREATE TRIGGER full BEFORE INSERT ON results BEGIN SELECT raise(ABORT, 'No room'); END",
  );
  expect(() => games.save(resigned(game, 0), 1, 0)).toThrow('No room');
  expect(unwrap(games.load(id)).game).toEqual(game);
  expect(games.unfinished()).toEqual([{ id, order: 2, playedAt: 0 }]);
});

test.each([
  ['is not JSON', 'setup', '{'],
  ['has the wrong shape', 'setup', '{}'],
  ['holds an illegal move', 'moves', '[{"kind":"fire","by":1,"cells":[0]}]'],
])('a record that %s is refused by name, and the cause is logged', (_, column, text) => {
  const { database, games, logError, add } = open();
  const id = add(gameOf(2));
  database.prepare(`UPDATE games SET ${column} = ?`).run(text);
  expect(games.load(id)).toMatchObject({
    code: 'unreadable-game',
    values: { id },
  });
  expect(logError).toHaveBeenCalledOnce();
});
