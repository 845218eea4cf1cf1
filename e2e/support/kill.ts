// Kills the app again and again in the middle of play, and checks what each next launch finds.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { App } from './app.ts';
import type { RecordedGame } from './database.ts';
import { Player } from './player.ts';

export interface KillTally {
  kills: number;
  /** Shots that had been on screen at a kill, summed over the kills. */
  shotsChecked: number;
  /** Kills that fell after a move was saved and before it was seen. */
  savedNotShown: number;
  finishedGames: number;
}

const LONGEST_LIFE_MS = 800;
const RULES = ['Classic', 'Battle Boats', 'Arsenal'];
/** Those that need no direction. */
const WEAPONS = ['Air strike', 'Barrage', 'Sonar'];

export const cellsIn = (log: readonly string[]): string[] =>
  log.flatMap((line) => /shot: ([A-Z]\d+),/.exec(line)?.[1] ?? []);

export const cellsFired = ({ shots }: RecordedGame): string[] => shots.map(({ cell }) => cell);

const sankAll = (shots: readonly string[], fleet: readonly string[]): boolean =>
  fleet.every((cell) => shots.includes(cell));

/** Works the totals out from the moves, and compares them with what Statistics is given. */
async function checkTotals(app: App, games: readonly RecordedGame[]): Promise<void> {
  const expected = { games: 0, wins: 0, shots: 0, hits: 0 };
  for (const { player, enemy, finished } of games) {
    const won = sankAll(player.shots, enemy.shipCells);
    assert.equal(finished, won || sankAll(enemy.shots, player.shipCells));
    if (!finished) continue;
    expected.games += 1;
    expected.wins += Number(won);
    expected.shots += player.shots.length;
    expected.hits += player.shots.filter((cell) => enemy.shipCells.includes(cell)).length;
  }
  const summary = await app.page.evaluate(() =>
    window.battleship.statistics({
      rules: null,
      opponent: null,
      days: null,
      includeAssisted: true,
    }),
  );
  assert.ok(summary.ok, JSON.stringify(summary));
  for (const name of ['games', 'wins', 'shots', 'hits'] as const)
    assert.equal(
      summary.value.totals.reduce((sum, row) => sum + row[name], 0),
      expected[name],
      name,
    );
}

/** Gives the battle log as last seen. The page sends it at each change, as it cannot be asked later. */
async function watchLog(app: App, player: Player): Promise<() => string[]> {
  let shown = await player.log.allTextContents();
  await app.page.exposeFunction('logChanged', (lines: string[]) => (shown = lines));
  await app.page.getByRole('log', { name: 'Battle log' }).evaluate((log) => {
    const { logChanged } = window as unknown as { logChanged: (lines: string[]) => void };
    const send = () => logChanged([...log.querySelectorAll('li')].map((line) => line.textContent));
    new MutationObserver(send).observe(log, { childList: true, subtree: true });
  });
  return () => shown;
}

/** The seed sets the targets and the delays. Where a delay ends in the app's work is left to chance. */
export async function killRepeatedly(
  app: App,
  count: number,
  seed: number,
  onKill?: (row: KillTally) => void,
): Promise<KillTally> {
  const player = new Player(app);
  const generator = xoroshiro128plus(seed);
  const random = () => uniformFloat64(generator);
  const row = { kills: 0, shotsChecked: 0, savedNotShown: 0, finishedGames: 0 };
  let shown: string[] = [];

  /** Launches, checks, and gets back to the player's turn unless the game is over. */
  async function resume(): Promise<RecordedGame | undefined> {
    await app.launch();
    const games = await app.database.games();
    await checkTotals(app, games);
    row.finishedGames = games.filter(({ finished }) => finished).length;
    const game = games.at(-1);
    const [seen, saved] = [cellsIn(shown), game ? cellsFired(game) : []];
    assert.deepEqual(saved.slice(0, seen.length), seen, 'A shot that was shown is not saved.');
    row.shotsChecked += seen.length;
    row.savedNotShown += Number(saved.length > seen.length);
    if (!game || game.finished) return undefined;

    await player.press('Continue');
    await player.awaitTurn();
    const log = await player.log.allTextContents();
    assert.deepEqual(log.slice(0, shown.length), shown, 'The resumed game tells another story.');
    if (!(await player.result.isVisible())) return game;
    await player.press('Menu');
    return undefined;
  }

  /** Uses a weapon whenever the one that it thinks of can be bought. */
  async function attackArmed(cell: string): Promise<void> {
    if (cell in (await player.enemyBoard.marks())) return;
    const weapon = WEAPONS[Math.floor(random() * WEAPONS.length)] as string;
    const about = await player.radio(weapon).getAttribute('title');
    if (/you need|went down/.test(about ?? '')) return player.fire(cell);
    await player.enter(`${weapon} ${cell}`);
    await app.page.getByRole('log').getByText(`Your ${weapon} at ${cell}`).last().waitFor();
    await player.awaitTurn();
  }

  while (row.kills < count) {
    const rules = RULES[Math.floor(random() * RULES.length)];
    const { setup, player: own, enemy } = (await resume()) ?? (await player.newGame({ rules }));
    const armed = setup.rules.fleet.some(({ weapon }) => weapon);
    // Ships come up a little sooner than water, so that games are both won and lost.
    const [opening, ...targets] = [...enemy.shipCells, ...enemy.water]
      .filter((cell) => !own.shots.includes(cell) && !own.cleared.includes(cell))
      .map((cell) => ({ cell, turn: random() * (enemy.water.includes(cell) ? 1 : 0.3) }))
      .sort((a, b) => a.turn - b.turn)
      .map(({ cell }) => cell);
    assert.ok(opening, 'An unfinished game has no cell left to fire at.');
    const lastSeen = await watchLog(app, player);
    await player.fire(opening);

    let alive = true;
    const playing = (async () => {
      for (const cell of targets)
        if (!(await player.result.isVisible()))
          await (armed ? attackArmed(cell) : player.fire(cell));
    })().catch((error) => alive && app.problems.push(String(error)));
    await app.kill(() => sleep(random() * LONGEST_LIFE_MS).then(() => (alive = false)));
    await playing;
    shown = lastSeen();
    assert.ok(cellsIn(shown).includes(opening), 'The battle log was not being watched.');
    row.kills += 1;
    onKill?.(row);
  }

  await resume();
  assert.deepEqual(await app.database.query('PRAGMA integrity_check'), [{ integrity_check: 'ok' }]);
  assert.deepEqual(app.problems, []);
  return row;
}
