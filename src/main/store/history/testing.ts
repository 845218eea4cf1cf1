import { randomUUID } from 'node:crypto';
import { vi } from 'vitest';
import type { CsvForm, Filter, Order } from '../../../contract/history';
import { play, startGame, type Move } from '../../../core/game/game';
import type { Level, Seat } from '../../../core/game/sides';
import { unwrap } from '../../../core/result';
import { allCells } from '../../../core/rules/grid';
import { occupiedCells } from '../../../core/rules/placement';
import { BATTLE_BOATS, type Rules } from '../../../core/rules/rules';
import type { WeaponUse } from '../../../core/rules/weapons';
import { remoteSeat, sealFriend, seededLayout, seededSetup } from '../../../core/testing';
import { putGame } from '../portable-games';
import { historyCsv } from './csv';
import { GameStore } from '../games';
import { ReviewStore } from '../reviews';
import { connect } from '../testing';
import { mistakesIn } from './progress';
import { historyPage } from './rows';
import { select } from './selection';
import { summarise } from './summary';

interface Story {
  rules?: Rules;
  level?: Level;
  /** Makes it a game between two people. */
  friend?: string;
  /** Puts the friend at another computer: the digit that their key repeats. */
  key?: string;
  sealed?: 'unverified' | 'disputed';
  name?: string;
  /** The player begins with these. */
  weapons?: WeaponUse[];
  /** The player misses this often, and then either sinks the fleet or resigns. */
  misses?: number;
  won?: boolean;
  hinted?: boolean;
  fleet?: number;
  at?: string;
  playMs?: number;
  accuracy?: number;
  someoneElses?: true;
}

const ALL: Filter = { rules: null, opponent: null, days: null, includeAssisted: true };
export const LATEST: Order = { column: 'date', descending: true };

export function shipAndWaterCells(rules: Rules, seed: number) {
  const ships = occupiedCells(rules, seededLayout(rules, seed));
  return { ships, water: allCells(rules.size).filter((cell) => !ships.includes(cell)) };
}

function gameOf(story: Story) {
  const { rules = BATTLE_BOATS, level = 'cadet', friend, name = 'Ann', fleet = 1 } = story;
  const { misses = 0, won = true, hinted = false, key, sealed } = story;
  const person = (name: string): Seat => (key ? remoteSeat(name, key) : { kind: 'human', name });
  const setup = seededSetup(rules, 0, {
    id: randomUUID(),
    players: [{ kind: 'human', name }, friend ? person(friend) : { kind: 'computer', level }],
    layouts: [seededLayout(rules, fleet), seededLayout(rules, 0)],
  });
  const { ships, water } = shipAndWaterCells(rules, 0);
  const aims = [
    [...water.slice(0, misses), ...(won ? ships : [])],
    shipAndWaterCells(rules, fleet).water,
  ];
  let game = unwrap(startGame(setup));
  if (hinted) game = unwrap(play(game, { kind: 'hint', by: 0 }));
  const weapons = [...(story.weapons ?? [])];
  while (!game.outcome) {
    const by = game.turn;
    const use = by === 0 && weapons.shift();
    const cell = aims[by].find((aim) => !game.shots.some((it) => it.by === by && it.cell === aim));
    const attack = use || (cell !== undefined && { cells: [cell] });
    const move: Move = attack ? { kind: 'fire', by, ...attack } : { kind: 'resign', by };
    game = unwrap(play(game, move));
  }
  if (!sealed) return game;
  return sealFriend(game, sealed === 'disputed' ? { kind: 'other-fleet' } : undefined);
}

/** Stores the games, a minute apart unless they say when, and gives ways to ask about them. */
export function history(...stories: Story[]) {
  const database = connect();
  const games = new GameStore(database, vi.fn());
  const ids = database.transaction(() =>
    stories.map((story, index) => {
      const game = gameOf(story);
      const at = story.at ? Date.parse(story.at) : Date.UTC(2026, 0, 15, 12, index);
      const { playMs = 1000, someoneElses } = story;
      if (someoneElses)
        putGame(database, { game, startedAt: at, playedAt: at, playMs, someoneElses });
      else {
        games.create(game.setup, at);
        games.save(game, at, playMs);
      }
      if (story.accuracy) new ReviewStore(database).save(game.setup.id, [], story.accuracy);
      return game.setup.id;
    }),
  )();
  const chosen = (filter?: Partial<Filter>, now = '2026-06-01') =>
    select({ ...ALL, ...filter }, Date.parse(now));
  const page = (order = LATEST, number = 0, selection = chosen()) => {
    const { rows, ...place } = historyPage(database, selection, order, number);
    return { ...place, games: rows.map(({ id }) => ids.indexOf(id)) };
  };
  return {
    database,
    games,
    ids,
    page,
    /** The positions in `stories` of the games that pass, oldest first. */
    passing: (filter: Partial<Filter>, now?: string) =>
      page(LATEST, 0, chosen(filter, now)).games.reverse(),
    summary: (filter?: Partial<Filter>, now?: string) =>
      summarise(database, games, chosen(filter, now)),
    mistakes: (filter?: Partial<Filter>) => mistakesIn(database, games, chosen(filter)),
    csv: (filter?: Partial<Filter>, order = LATEST, form?: CsvForm) =>
      historyCsv(database, chosen(filter), order, form),
  };
}
