import * as fs from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { withDatabase } from '../connection';
import { FinishedGames } from '../finished-games';
import { sampleFile, temporaryFile } from '../testing';
import { PAGE, pagesOfGames, readByPlainSql, repair, store, zero } from './testing';

test('one zeroed sector costs none of the games beside it, in a repair or an export', async () => {
  const sound = store(sampleFile());
  const originals = withDatabase(new Sqlite(sound), (db) =>
    db.prepare('SELECT rowid, * FROM games').all(),
  );
  const finished = originals.filter((row) => row.finished);
  for (const page of pagesOfGames(sound).slice(0, 4))
    for (let sector = 512; sector < PAGE; sector += 512) {
      const file = temporaryFile();
      fs.copyFileSync(sound, file);
      zero(file, page + sector, 512);
      const { games } = await repair(file);
      expect(games.map(({ id }) => id)).toEqual(
        expect.arrayContaining(readByPlainSql(file, originals)),
      );
      withDatabase(new Sqlite(file, { readonly: true }), (database) => {
        const exported = new FinishedGames(database);
        expect(readByPlainSql(file, finished).filter((id) => !exported.load(id))).toEqual([]);
      });
    }
});
