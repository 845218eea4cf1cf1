// What must hold after anything that a player does.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { projectRoot } from '../../scripts/lib/process.mjs';
import { replayMoves } from '../../src/core/puzzles/marks.ts';
import type { App } from './app.ts';
import { Database, type RecordedGame, type RecordedSide } from './database.ts';
import { markIn } from './kill-puzzle.ts';
import { speak } from './languages.ts';

/** Reads on a connection of its own inside the app, which spares starting a process at each step. */
class LiveDatabase extends Database {
  readonly #app: App;

  constructor(app: App) {
    super('', app.database.file);
    this.#app = app;
  }

  override query<Row>(sql: string): Promise<Row[]> {
    return this.#app.electron.evaluate(
      (_, { root, file, sql }) => {
        const load = process.getBuiltinModule('node:module').createRequire(root);
        const Sqlite = load('better-sqlite3') as typeof import('better-sqlite3');
        const database = new Sqlite(file, { readonly: true });
        try {
          return database.prepare(sql).all() as never[];
        } finally {
          database.close();
        }
      },
      { root: join(projectRoot, 'package.json'), file: this.file, sql },
    );
  }
}

function lookAt(app: App) {
  return app.page.evaluate(() => {
    const all = (selector: string, within: ParentNode = document) => [
      ...within.querySelectorAll(selector),
    ];
    const headings = all('h1, h2').map(({ textContent }) => textContent.trim());
    return {
      title: headings[0] ?? '',
      language: document.documentElement.lang,
      hasFocus: document.activeElement !== document.body,
      inDialog: all('dialog[open]').length > 0,
      gameId: all('[role=log]').length > 0 ? location.hash.slice(1) : '',
      puzzleId: /^#puzzle\/(.+)/.exec(location.hash)?.[1] ?? '',
      solved: headings.includes('Solved'),
      ended: headings.some((heading) =>
        /^(Victory|Defeat|Mission (complete|failed))$/.test(heading),
      ),
      boards: all('[role=grid]').map((grid) =>
        all('[role=gridcell]', grid).map(({ ariaLabel }) => ariaLabel ?? ''),
      ),
      log: all('[role=log] li').map(({ textContent }) => textContent),
    };
  });
}

/** The screen, and the stored game if it shows a battle. */
export type Scene = Awaited<ReturnType<typeof lookAt>> & { game: RecordedGame | undefined };

const answerAt = (cell: string, { shipCells }: RecordedSide): string =>
  `${cell}, ${shipCells.includes(cell) ? 'hit' : 'miss'}`;

/** Every shot and cleared cell is marked, and truly. Only in `practice` may there be more marks than stored shots. */
function boardFault(labels: string[], owner: RecordedSide, by: RecordedSide, practice: boolean) {
  return labels.find((label) => {
    const [cell = '', said = ''] = label.split(', ');
    const fired = by.shots.includes(cell);
    if (said === 'hit' || said === 'miss')
      return `${cell}, ${said}` !== answerAt(cell, owner) || !(fired || practice);
    if (label.includes('cleared by sonar') !== by.cleared.includes(cell)) return !practice;
    const ship = owner.fleet.find(({ name }) => name === said);
    return fired || (ship !== undefined && !owner.shipCells.includes(cell));
  });
}

function disagreement({ boards, log, ended }: Scene, game: RecordedGame): string | undefined {
  const { setup, moves, finished, player, enemy } = game;
  const [left = [], right = []] = boards;
  // A hunt is played after the game has finished, with no ending on show.
  const hunting = !ended && moves.some(({ kind }) => kind === 'hunt');
  if (ended !== finished && !hunting) return `The ending is ${ended ? 'shown' : 'missing'}.`;
  if (left.length + right.length !== 2 * setup.rules.size ** 2) return 'A board is missing cells.';

  const seenBy = (own: RecordedSide, other: RecordedSide) =>
    boardFault(left, other, own, ended) ?? boardFault(right, own, other, false);
  const fault = seenBy(player, enemy);
  // Between two people, the boards may be either one's.
  if (fault && (setup.players[1].kind === 'computer' || seenBy(enemy, player)))
    return `A board disagrees with the database at “${fault}”.`;

  const stored = game.shots.map(({ by, cell }) => answerAt(cell, by === 0 ? enemy : player));
  const logged = log.flatMap((line) => line.match(/\b[A-O]\d+, (hit|miss)/g) ?? []);
  if ((finished ? logged.slice(0, stored.length) : logged).join() !== stored.join())
    return `The log has ${logged.join('; ')}, but the database has ${stored.join('; ')}.`;
  return undefined;
}

function faultIn(scene: Scene): string | undefined {
  if (!scene.hasFocus) return 'The focus is lost.';
  if (!scene.gameId) return undefined;
  return scene.game ? disagreement(scene, scene.game) : 'The game on screen is not stored.';
}

/** A puzzle that nobody has marked is not listed, and shows only its given cells. */
async function puzzleFault(app: App, scene: Scene): Promise<string | undefined> {
  if (!scene.puzzleId || scene.solved) return undefined;
  const listed = await app.page.evaluate(() => window.battleship.unfinishedPuzzles());
  if (!listed.ok) return `The puzzles cannot be listed: ${listed.code}.`;
  const saved = listed.value.find(({ id }) => id === scene.puzzleId);
  const marks = saved ? replayMoves(saved.puzzle, saved.moves).marks : [];
  const [labels = []] = scene.boards;
  const wrong = labels.find(
    (label, cell) => !label.includes(', given') && markIn(label) !== (marks[cell] ?? null),
  );
  return wrong && `A puzzle disagrees with the database at “${wrong}”.`;
}

/** Waits for the screen to be sound, as it may not be in mid-shot, and throws if it stays unsound. */
export async function check(app: App, patienceMs = 20_000): Promise<Scene> {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    const screen = await lookAt(app);
    const games = screen.gameId ? await new LiveDatabase(app).games() : [];
    const scene = { ...screen, game: games.find(({ setup }) => setup.id === screen.gameId) };
    const logged = await readFile(join(app.userData, 'battleship.log'), 'utf8').catch(() => '');
    const thrown = app.problems[0] ?? logged;
    if (thrown) throw new Error(`Something threw: ${thrown}`);
    // The checks read English, and stray keys in Settings can choose another language.
    if (screen.language !== 'en') {
      await speak(app.page, 'en');
      continue;
    }
    const fault = faultIn(scene) ?? (await puzzleFault(app, scene));
    if (!fault) return scene;
    if (Date.now() >= deadline) throw new Error(fault);
    await sleep(15);
  }
}
