import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unwrap } from '../../core/result';
import { GameStore } from '../store/games';
import { putGame, type PortableGame } from '../store/portable-games';
import { Staging } from '../store/staging';
import { connect, temporaryFile } from '../store/testing';
import { exportGames } from './export';
import { stageGames } from './import';
import type { OnProgress } from './export-format';

const sample = (version: number) =>
  readFileSync(join(import.meta.dirname, `samples/version-${version}.json`), 'utf8');
export const SAMPLE_1 = sample(1);
export const SAMPLE = sample(2);
export const SAMPLE_3 = sample(3);

interface ImportOptions {
  someoneElses?: boolean;
  onProgress?: OnProgress;
}

const ignore = () => {};

/** A new database file, with a file beside it to import from and export to. */
export class Profile {
  readonly databaseFile = temporaryFile();
  readonly file = join(dirname(this.databaseFile), 'games.json');
  readonly database = connect(this.databaseFile);
  readonly games = new GameStore(this.database, ignore);

  store(whole: PortableGame): void {
    putGame(this.database, whole);
  }

  async importFrom(
    file: string,
    { someoneElses = false, onProgress = ignore }: ImportOptions = {},
  ) {
    const { databaseFile } = this;
    const staging = new Staging(databaseFile);
    try {
      const staged = await stageGames({ databaseFile, file, someoneElses }, staging, onProgress);
      if (staged.ok) staging.commit();
      return staged;
    } finally {
      staging.close();
    }
  }

  import(content: string | Uint8Array, options?: ImportOptions) {
    writeFileSync(this.file, content);
    return this.importFrom(this.file, options);
  }

  async export(id?: string) {
    const job = { databaseFile: this.databaseFile, file: this.file, id };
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
      drillAnswers: rows('drill_answers'),
      knownFleets: rows('known_fleets'),
    };
  }
}
