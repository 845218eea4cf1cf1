import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unwrap } from '../engine/result';
import { GameStore } from '../store/games';
import { connect, temporaryFile } from '../store/testing';
import { exportGames } from './export';
import { importGames } from './import';
import type { OnProgress } from './progress';
import type { TimedGame } from './record';

export const NOW = Date.parse('2026-06-01T00:00:00Z');
export const SAMPLE = readFileSync(join(import.meta.dirname, 'samples/version-1.json'), 'utf8');

const ignore = () => {};

/** A new database file, with a file beside it to import from and export to. */
export class Profile {
  readonly databaseFile = temporaryFile();
  readonly file = join(dirname(this.databaseFile), 'games.json');
  readonly database = connect(this.databaseFile);
  readonly games = new GameStore(this.database, ignore);

  store({ game, startedAt, finishedAt, playMs }: TimedGame): void {
    this.games.put({ game, startedAt, playedAt: finishedAt, playMs, someoneElses: false });
  }

  importFrom(file: string, onProgress: OnProgress = ignore, leave = Promise.resolve(null)) {
    return importGames({ databaseFile: this.databaseFile, file, now: NOW }, onProgress, leave);
  }

  import(content: string | Uint8Array, onProgress?: OnProgress, leave?: Promise<null>) {
    writeFileSync(this.file, content);
    return this.importFrom(this.file, onProgress, leave);
  }

  async export(id?: string) {
    const job = { databaseFile: this.databaseFile, file: this.file, id, now: NOW };
    const report = unwrap(await exportGames(job, ignore));
    return { ...report, text: readFileSync(this.file, 'utf8') };
  }

  /** All that an import writes, with JSON parsed so that the order of keys is immaterial. */
  contents() {
    const rows = (table: string) =>
      this.database.prepare(`SELECT * FROM ${table} ORDER BY 1`).all();
    return {
      games: rows('games').map((row) => ({
        ...row,
        setup: JSON.parse(row.setup),
        moves: JSON.parse(row.moves),
      })),
      results: rows('results'),
      knownFleets: rows('known_fleets'),
    };
  }
}
