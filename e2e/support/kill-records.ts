// What the database must hold after a kill in a battle.
import assert from 'node:assert/strict';
import { modeOf, MODES } from '../../src/core/game/mode.ts';
import type { App } from './app.ts';
import type { RecordedGame, RecordedSide } from './database.ts';
import { marksOf, shipsOf } from './strikes.ts';

export const cellsIn = (log: readonly string[]): string[] =>
  log.flatMap((line) => /shot: ([A-Z]\d+),/.exec(line)?.[1] ?? []);

export const cellsFired = ({ shots }: RecordedGame): string[] => shots.map(({ cell }) => cell);

const sankAll = ({ shots }: RecordedSide, { shipCells }: RecordedSide): boolean =>
  shipCells.every((cell) => shots.includes(cell));

const huntStart = ({ moves }: RecordedGame): number =>
  moves.findIndex(({ kind }) => kind === 'hunt');

/** Whether the game, and any hunt that followed it, has no move left. */
export const isOver = (game: RecordedGame): boolean =>
  game.finished && (huntStart(game) < 0 || sankAll(game.player, game.enemy));

/** The first seat's figures, which leave out a hunt. */
function figuresOf(game: RecordedGame): Record<'games' | 'wins' | 'shots' | 'hits', number> {
  const { setup, moves } = game;
  const ships = shipsOf(setup, 1).flat();
  const battle = huntStart(game) < 0 ? moves : moves.slice(0, huntStart(game));
  const shots = marksOf(setup, battle).filter(({ by, kind }) => by === 0 && kind === 'shot');
  const hits = shots.filter(({ cell }) => ships.includes(cell)).length;
  return { games: 1, wins: Number(hits === ships.length), shots: shots.length, hits };
}

/** Works each result out from the moves, and compares it with the stored one and with Statistics. */
export async function checkResults(app: App, games: readonly RecordedGame[]): Promise<void> {
  // A mission's objective can end it with both fleets afloat.
  for (const { setup, player, enemy, finished } of games)
    if (!setup.rules.objective)
      assert.equal(finished, sankAll(player, enemy) || sankAll(enemy, player));

  const finished = games.filter((game) => game.finished);
  assert.deepEqual(
    await app.database.query(
      'SELECT shots, hits FROM results JOIN games ON id = game_id ORDER BY games.rowid',
    ),
    finished.map(figuresOf).map(({ shots, hits }) => ({ shots, hits })),
  );

  const counted = finished.filter(({ setup }) => MODES[modeOf(setup)].statistics).map(figuresOf);
  const summary = await app.page.evaluate(() =>
    window.battleship.statistics({
      rules: null,
      opponent: null,
      days: null,
      includeAssisted: true,
    }),
  );
  assert.ok(summary.ok, JSON.stringify(summary));
  for (const name of ['games', 'wins', 'shots', 'hits'] as const) {
    const total = (rows: typeof counted) => rows.reduce((sum, row) => sum + row[name], 0);
    assert.equal(total([...summary.value.totals]), total(counted), name);
  }
}
