import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { unwrap } from '../../core/result';
import { BATTLE_BOATS } from '../../core/rules/rules';
import { playOut, seededSetup } from '../../core/testing';
import { Profile, SAMPLE } from './testing';

const NOW = Date.parse('2026-06-01T00:00:00Z');

describe('an export', () => {
  const ids = (text: string): string[] => JSON.parse(text).games.map(({ id }) => id);

  it('of one game holds only that game and its rules', async () => {
    const profile = new Profile();
    await profile.import(SAMPLE);
    const { text } = await profile.export(ids(SAMPLE)[3]);
    expect(ids(text)).toEqual([ids(SAMPLE)[3]]);
    expect(JSON.parse(text)).toMatchObject({
      games: [{ rules: 1 }],
      ruleSets: [{ name: 'Salvo' }],
    });
  });

  it('never holds an unfinished game, whose fleets are secret', async () => {
    const profile = new Profile();
    const id = crypto.randomUUID();
    profile.games.create(seededSetup(BATTLE_BOATS, 1, { id }), 0);
    expect(ids((await profile.export()).text)).toEqual([]);
    expect(ids((await profile.export(id)).text)).toEqual([]);
  });

  it('names a damaged game, and holds the others', async () => {
    const profile = new Profile();
    await profile.import(SAMPLE);
    const [damaged, ...others] = ids(SAMPLE);
    profile.database.prepare("UPDATE games SET moves = '[' WHERE id = ?").run(damaged);
    const { text, ...report } = await profile.export();
    expect(report).toMatchObject({ written: 10, unreadable: [damaged] });
    expect(ids(text)).toEqual(others);
  });

  it.each([0, 3, -1])(
    'saves all but the games on zeroed page %i, and names those',
    async (page) => {
      const profile = new Profile();
      const file = JSON.parse(SAMPLE);
      file.games = Array.from({ length: 40 }, () => ({
        ...file.games[7],
        id: crypto.randomUUID(),
      }));
      await profile.import(JSON.stringify(file));
      const { pgoffset, pgsize, ncell } = profile.database
        .prepare("SELECT * FROM dbstat WHERE name = 'games' AND pagetype = 'leaf'")
        .all()
        .at(page);
      profile.database.close();
      const bytes = readFileSync(profile.databaseFile);
      writeFileSync(profile.databaseFile, bytes.fill(0, pgoffset, pgoffset + pgsize));

      const { text, written, unreadable } = await profile.export();
      expect([written, unreadable.length]).toEqual([40 - ncell, ncell]);
      expect([...ids(text), ...unreadable].sort()).toEqual(ids(JSON.stringify(file)).sort());
      expect(unwrap(await new Profile().import(text)).added).toBe(written);
    },
  );

  it('keeps the stored dates, and is imported, while the clock is years slow', async () => {
    const [here, there] = [new Profile(), new Profile()];
    unwrap(await here.import(SAMPLE));
    vi.setSystemTime('2020-01-01');
    onTestFinished(() => void vi.useRealTimers());
    const { text } = await here.export();
    const dates = (file: string) =>
      JSON.parse(file).games.map(({ started, finished }) => [started, finished]);
    expect(dates(text)).toEqual(dates(SAMPLE));
    unwrap(await there.import(text));
    expect(there.contents()).toEqual(here.contents());
  });

  it.each([
    ['went back', { startedAt: 9000, playedAt: 5000 }, { startedAt: 4000, playedAt: 5000 }],
    ['was reset', { startedAt: 9000, playedAt: 10 }, { startedAt: 0, playedAt: 1000 }],
    [
      'ran ahead',
      { startedAt: 2 * NOW, playedAt: 3 * NOW },
      { startedAt: 2 * NOW, playedAt: 3 * NOW },
    ],
  ])('can be imported though the clock %s during a game', async (_, times, mended) => {
    const [here, there] = [new Profile(), new Profile()];
    const game = playOut(seededSetup(BATTLE_BOATS, 1, { id: crypto.randomUUID() }));
    here.store({ game, playMs: 1000, someoneElses: false, ...times });
    unwrap(await there.import((await here.export()).text));
    expect(there.contents().games).toMatchObject([
      { play_ms: 1000, started_at: mended.startedAt, played_at: mended.playedAt },
    ]);
  });
});
