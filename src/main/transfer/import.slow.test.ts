import { truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { deflateRawSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { dailyChallenge } from '../../core/challenges/daily';
import { isAssisted } from '../../core/game/game';
import { unwrap, type Result } from '../../core/result';
import { CLASSIC } from '../../core/rules/rules';
import { cellsAt, layoutAt, seededSetup } from '../../core/testing';
import { translateRefusal } from '../../locales/translate';
import { ChallengeStore } from '../store/challenges';
import { DrillAnswerStore } from '../store/drill-answers';
import { ReviewStore } from '../store/reviews';
import { Profile, SAMPLE as SAMPLE_2, SAMPLE_1 as SAMPLE, SAMPLE_3 } from './testing';

const EMPTY = { games: [], results: [], drillAnswers: [], knownFleets: [] };

const wordsOf = (result: Result<unknown>) => (result.ok ? undefined : translateRefusal(result));

async function sampled(): Promise<Profile> {
  const profile = new Profile();
  unwrap(await profile.import(SAMPLE));
  return profile;
}

/** The sample with its last game changed, so that seven good games come first. */
function withLastGame(changes: object): string {
  const file = JSON.parse(SAMPLE);
  Object.assign(file.games.at(-1), changes);
  return JSON.stringify(file);
}

describe('the sample of format version 1', () => {
  it('opens whole', async () => {
    const profile = new Profile();
    expect(unwrap(await profile.import(SAMPLE))).toMatchObject({ added: 8, skipped: 0 });
    const results = profile.database
      .prepare(
        `SELECT rules, player, coalesce(friend, opponent), won, assisted, shots, hits, play_ms, daily
         FROM results ORDER BY finished_at`,
      )
      .raw()
      .all();
    expect(results).toEqual([
      ['Classic', 'Zoë', 'admiral', 0, 0, 34, 14, 170_000, null],
      ['Battle Boats', 'Zoë', 'cadet', 1, 0, 25, 5, 125_000, null],
      ['Battle Boats Mixed', 'Zoë', 'lieutenant', 1, 1, 60, 9, 300_000, null],
      ['Salvo', 'Zoë', 'captain', 1, 0, 50, 17, 82_500, null],
      ['Sea Battle', 'Zoë', 'captain', 0, 0, 39, 10, 220_000, null],
      ['Harbour', '<img src=x>', '=1+1', 0, 0, 19, 2, 40_000, null],
      ['Classic', 'Zoë', 'captain', 0, 0, 40, 16, 200_000, '2026-01-16'],
      ['Classic', 'Zoë', 'cadet', 0, 1, 3, 0, 17_500, null],
    ]);
  });

  it('means by each field what the documentation says', async () => {
    const { games, database } = await sampled();
    const id = '26cb4ecb-b3a3-4d4f-9260-8aa397039e61';
    const { setup, moves } = unwrap(games.loadFinished(id));
    expect(setup).toMatchObject({ rules: CLASSIC, first: 0, seed: 1000, challenge: null });
    expect(setup.layouts[0]).toEqual(
      layoutAt(CLASSIC, 'A5 down', 'C3 down', 'B10 down', 'F5 across', 'I4 across'),
    );
    expect(setup.habits).toEqual([
      [50, 133, 120, 43, 137],
      [111, 133, 75, 83, 107],
    ]);
    expect(moves[1]).toEqual({ kind: 'fire', by: 1, cells: cellsAt(CLASSIC, 'E6') });
    expect(
      database
        .prepare('SELECT started_at, played_at, play_ms FROM games WHERE id = ?')
        .raw()
        .get(id),
    ).toEqual([1_768_068_300_000, 1_768_068_530_000, 170_000]);
  });

  it.each([
    ['a byte-order mark', `\uFEFF${SAMPLE}`],
    ['megabytes of blank space', SAMPLE.replace('"games"', `${' '.repeat(3e6)}"games"`)],
    ['its rule sets first', JSON.stringify({ ruleSets: [], games: [], ...JSON.parse(SAMPLE) })],
    ['CRLF', SAMPLE.replaceAll('\n', '\r\n')],
    ['indentation', JSON.stringify(JSON.parse(SAMPLE), null, '\t')],
    ['escaped characters', SAMPLE.replaceAll('ë', '\\u00eb')],
    ['times in another zone', SAMPLE.replaceAll('T18:05:00.000Z', 'T20:05:00+02:00')],
    [
      'sorted keys',
      JSON.stringify(JSON.parse(SAMPLE), (_, value) =>
        value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
      ),
    ],
  ])('reads the same with %s', async (_, text) => {
    const profile = new Profile();
    unwrap(await profile.import(text));
    expect(profile.contents()).toEqual((await sampled()).contents());
  });
});

it('the sample of format version 2 says whose each game is, and loses nothing in a new export', async () => {
  const profile = new Profile();
  expect(unwrap(await profile.import(SAMPLE_2))).toMatchObject({ added: 11, others: 2 });
  const others = profile.database.prepare('SELECT rules FROM results WHERE someone_elses');
  expect(others.pluck().all().sort()).toEqual(['Battle Boats', 'Harbour']);
  expect((await profile.export()).text).toBe(SAMPLE_2.replace('"version":2', '"version":3'));
});

describe('the sample of format version 3', () => {
  it('holds hunts, a sender, weapons, a mission, a guest and puzzles, and is what an export writes', async () => {
    const profile = new Profile();
    expect(unwrap(await profile.import(SAMPLE_3))).toMatchObject({ added: 8, puzzles: 4 });
    const results = profile.database.prepare(
      `SELECT won, shots, hunt_shots, unsettled, setup ->> '$.challenge.sender.name'
       FROM results JOIN games ON id = game_id ORDER BY id`,
    );
    expect(results.raw().all()).toEqual([
      [0, 17, 8, 0, null],
      [0, 17, null, 1, 'Bo'],
      [0, 17, null, 0, null],
      [1, 33, null, 0, 'Bo'],
      [0, 3, null, 0, null],
      [1, 18, null, 0, null],
      [1, 3, null, 0, null],
      [1, 1, null, 0, null],
    ]);
    expect((await profile.export()).text).toBe(SAMPLE_3);
  });

  it.each([
    ['"version":3', '"version":2', 'puzzles'],
    [/"version":3(.*)"puzzles":.*(?="ruleSets")/s, '"version":2$1', '1:hunt'],
    ['1:hunt', '2:hunt', 'The computer neither'],
    ['1:hunt', '1:hunt 1:hunt', 'This game is over.'],
    ['1:hunt', '1:hunt 2:J10', 'This game is over.'],
    ['1:hunt', '1:hunt 1:A1', 'A1'],
    ['1:hunt ', '', 'This game is over.'],
    ['"daily":null', '"daily":"2026-01-16"', 'A daily challenge has no sender.'],
    ['"shots":41', '"shots":0', 'sender.score.shots'],
  ])('is refused if %s becomes %s', async (good, bad, cause) => {
    expect(wordsOf(await new Profile().import(SAMPLE_3.replace(good, bad)))).toContain(cause);
  });
});

it.each([
  ['late', 'Only a daily challenge can be late.'],
  ['sharedScreen', 'Only two players can share the screen.'],
])('a game that cannot be %s is refused', async (field, cause) => {
  const text = SAMPLE_2.replace(`"${field}":false`, `"${field}":true`);
  expect(wordsOf(await new Profile().import(text))).toContain(cause);
});

describe('answers to drills', () => {
  it('are added once, and never from someone else’s file', async () => {
    const profile = new Profile();
    expect(unwrap(await profile.import(SAMPLE_2, { someoneElses: true })).drills).toBe(0);
    expect(profile.contents().drillAnswers).toEqual([]);
    expect(unwrap(await profile.import(SAMPLE_2)).drills).toBe(5);
    expect(unwrap(await profile.import(SAMPLE_2)).drills).toBe(0);
    expect(profile.contents().drillAnswers).toHaveLength(5);
  });

  it('about hiding come through an export of everything', async () => {
    const [source, copy] = [new Profile(), new Profile()];
    new DrillAnswerStore(source.database).add({ topic: 'hiding', answeredAt: 5, solved: true });
    expect(unwrap(await copy.import((await source.export()).text)).drills).toBe(1);
    expect(copy.contents().drillAnswers).toMatchObject([
      { topic: 'hiding', answered_at: 5, solved: 1 },
    ]);
  });

  it('stay out of the export of one game', async () => {
    const profile = new Profile();
    await profile.import(SAMPLE_2);
    const { text } = await profile.export('26cb4ecb-b3a3-4d4f-9260-8aa397039e61');
    expect(JSON.parse(text).drills).toEqual([]);
  });

  it.each([
    ['"topic":"search"', '"topic":"chess"', 'Drill 2: “topic”'],
    ['"shot":13', '"shot":0', 'Drill 5: “shot”'],
    ['"due":"2026-01-19', '"due":"2026-01-17', 'Drill 5: Its dates are out of range'],
  ])('refuse the whole file if %s becomes %s', async (good, bad, cause) => {
    const profile = new Profile();
    expect(wordsOf(await profile.import(SAMPLE_2.replace(good, bad)))).toContain(cause);
    expect(profile.contents()).toEqual(EMPTY);
  });
});

describe('whose games', () => {
  const THEIRS = { someoneElses: true };

  it('someone else’s teach nothing, make no streak, and show no fleet', async () => {
    const profile = new Profile();
    expect(unwrap(await profile.import(SAMPLE, THEIRS))).toMatchObject({ added: 8, others: 8 });
    const { results, knownFleets } = profile.contents();
    expect(results).toMatchObject(Array(8).fill({ someone_elses: 1, teaches: 0, daily: null }));
    expect(knownFleets).toEqual([]);
    expect(new ReviewStore(profile.database).due(100)).toEqual([]);
  });

  it('become mine when imported as mine, and never the reverse', async () => {
    const profile = new Profile();
    await profile.import(SAMPLE, THEIRS);
    expect(unwrap(await profile.import(SAMPLE, THEIRS))).toMatchObject({ skipped: 8 });
    expect(unwrap(await profile.import(SAMPLE))).toMatchObject({ added: 0, claimed: 8 });
    expect(unwrap(await profile.import(SAMPLE, THEIRS))).toMatchObject({ skipped: 8 });
    const file = JSON.parse(SAMPLE_2);
    const sameGames = JSON.stringify({ ...file, games: file.games.slice(0, 8) });
    expect(unwrap(await profile.import(sameGames))).toMatchObject({ skipped: 8, drills: 5 });
    expect({ ...profile.contents(), drillAnswers: [] }).toEqual((await sampled()).contents());
  });

  it('an open game is assisted once its fleet is imported as mine, and no other is', async () => {
    const profile = new Profile();
    const open = ['2026-01-16', '2026-01-17'].map((daily) => {
      const { rules, layout } = dailyChallenge(daily);
      const challenge = { daily, known: false };
      const id = crypto.randomUUID();
      profile.games.create(seededSetup(rules, 1, { id, layouts: [layout, layout], challenge }), 0);
      new ChallengeStore(profile.database).markKnown(rules, layout);
      return id;
    });
    const assisted = () => open.map((id) => isAssisted(unwrap(profile.games.load(id)).game));
    await profile.import(SAMPLE, THEIRS);
    expect(assisted()).toEqual([false, false]);
    await profile.import(SAMPLE);
    expect(assisted()).toEqual([true, false]);

    const { rules, layout } = dailyChallenge('2026-01-17');
    new ChallengeStore(profile.database).markSeen(rules, layout);
    expect(assisted()).toEqual([true, true]);
  });

  it.each([false, true])('a damaged game is mended, and stays mine (%s)', async (someoneElses) => {
    const profile = await sampled();
    profile.database.exec(`
      UPDATE games SET moves = '[' WHERE rowid = 1;
      UPDATE games SET setup = '' WHERE rowid = 7;
      INSERT INTO reviews SELECT id, 1, '[]' FROM games WHERE rowid = 1`);
    const report = unwrap(await profile.import(SAMPLE, { someoneElses }));
    expect(report).toMatchObject({ added: 0, mended: 2, skipped: 6 });
    expect(profile.contents()).toEqual((await sampled()).contents());
    expect(profile.database.prepare('SELECT * FROM reviews').all()).toEqual([]);
  });
});

describe('an import', () => {
  it('skips games that are present, or that came earlier in the file', async () => {
    const profile = new Profile();
    const file = JSON.parse(SAMPLE);
    const [first, second] = file.games;
    unwrap(await profile.import(JSON.stringify({ ...file, games: [first] })));
    const games = [...file.games, { ...second, id: second.id.toUpperCase() }];
    const report = unwrap(await profile.import(JSON.stringify({ ...file, games })));
    expect(report).toMatchObject({ added: 7, skipped: 2 });
    expect(profile.contents()).toEqual((await sampled()).contents());
  });

  it('never overwrites a game, even an unfinished one', async () => {
    const profile = new Profile();
    const setup = seededSetup(CLASSIC, 1, { id: JSON.parse(SAMPLE).games[0].id });
    profile.games.create(setup, 0);
    expect(unwrap(await profile.import(SAMPLE))).toMatchObject({ added: 7, skipped: 1 });
    expect(unwrap(profile.games.load(setup.id)).game).toMatchObject({ setup, moves: [] });
  });

  it('marks the fleets of challenges as known, and no others', async () => {
    const profile = await sampled();
    const { rules, layout } = dailyChallenge('2026-01-16');
    expect(new ChallengeStore(profile.database).isKnown(rules, layout)).toBe(true);
    expect(profile.contents().knownFleets).toHaveLength(2);
  });

  it('leaves the database unlocked and unchanged until every game is checked', async () => {
    const profile = new Profile();
    const file = JSON.parse(SAMPLE);
    file.games = Array.from({ length: 150 }, () => ({ ...file.games[7], id: crypto.randomUUID() }));
    const seen: unknown[] = [];
    const result = await profile.import(JSON.stringify(file), {
      onProgress(progress) {
        profile.database.exec('BEGIN IMMEDIATE; COMMIT');
        seen.push([progress, profile.games.anyFinished()]);
      },
    });
    expect(unwrap(result).added).toBe(150);
    expect(seen).toEqual([
      [{ stage: 'checking', done: 0, total: 150 }, false],
      [{ stage: 'checking', done: 100, total: 150 }, false],
    ]);
  });

  it('stores nothing if the last write fails', async () => {
    const profile = new Profile();
    profile.database.exec(
      "CREATE TRIGGER fail BEFORE INSERT ON known_fleets BEGIN SELECT raise(ABORT, 'disk full'); END",
    );
    await expect(profile.import(SAMPLE)).rejects.toThrow('disk full');
    expect(profile.contents()).toEqual(EMPTY);
  });
});

describe('a refusal names its cause, and changes nothing', () => {
  const MARK = '{"format":"battleship-games",';

  it.each(
    Object.entries({
      'a zip': Buffer.concat([Buffer.from('PK\x03\x04\x14\0'), deflateRawSync(SAMPLE)]),
      'a gzip': gzipSync(SAMPLE),
      'a code fence': `\`\`\`json\n${SAMPLE}\`\`\`\n`,
      'a message before': `12:05 Sam: here are my games\n${SAMPLE}`,
      'a message after': `${SAMPLE}\nHave fun!`,
      'two exports': SAMPLE + SAMPLE,
      'curled quotes': SAMPLE.replace(/"(.*?)"/g, '“$1”'),
      'a quoted string': JSON.stringify(SAMPLE),
      'rich text': `{\\rtf1\\ansi ${SAMPLE}}`,
      'UTF-16': Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le'),
      'Latin-1': Buffer.from(SAMPLE, 'latin1'),
      'a web page': '<img src=x>',
      'blank lines': '\n\n',
      null: 'null',
      'other JSON': '{"version":1,"games":[]}',
      'other JSON, long': JSON.stringify({ points: Array(1e4).fill(1) }),
      'other JSON, cut short': '{"points":[1,',
    }),
  )('the same for all that is no export: %s', async (_, content) => {
    const profile = new Profile();
    expect(wordsOf(await profile.import(content))).toBe(
      'It is not a Battleship export, which is the .json file that Export games saves. Choose that file just as it was saved: not zipped, converted or pasted into other text.',
    );
    expect(profile.contents()).toEqual(EMPTY);
  });

  it.each([
    ['', 'It is empty.'],
    ['\uFEFFDate,Player,Rules\r\n', 'It is the history as a CSV table'],
    ['\uFEFFDate;Player;Rules\r\n', 'It is the history as a CSV table'],
    [SAMPLE.replace('"games":', '"games";'), 'It is not JSON: it goes wrong after about'],
    [SAMPLE.replace('"games"', '"games":[],"games"'), 'It has “games” twice.'],
    [`${MARK}"games":["${'a'.repeat(3e6)}`, 'far larger than any'],
    [`${MARK}"games":["${' '.repeat(3e6)}`, 'far larger than any'],
    [`${MARK}"games":["${'\\'.repeat(3e6)}`, 'far larger than any'],
    [`${MARK}"games":[${'1'.repeat(3e6)}`, 'far larger than any'],
    [`${MARK}"games":[${'['.repeat(1e5)}`, 'far larger than any'],
    [`${MARK}"games":[${'1,'.repeat(1e5)}`, 'far larger than any'],
    [`${MARK}"other":[${'1,'.repeat(1e5)}`, 'far larger than any'],
    [SAMPLE.replace('"version":1', '"version":2'), '“drills”: It is missing.'],
    [SAMPLE.replace('"version":1', '"version":2,"drills":[]'), '“someoneElses”: It is missing.'],
    [SAMPLE_2.replace('"version":2', '"version":1'), 'Unrecognized key: "drills".'],
    [
      JSON.stringify({ ...JSON.parse(SAMPLE_2), version: 1, drills: undefined }),
      'Unrecognized key: "someoneElses".',
    ],
    [SAMPLE.slice(0, -50), 'It is not JSON: it stops short'],
    ['{"format":"battleship-games","version":4}', 'It is in a newer format (version 4).'],
    ['{"format":"battleship-games","version":1}', '“games”: It is missing.'],
    [SAMPLE.replace('"size":6', '"size":60'), 'Rule set 6: “size”: Too big: it may be at most 15.'],
    [SAMPLE.replace('"size":6', '"size":1'), '“size”: Too small: it must be at least 5.'],
    [SAMPLE.replace('"Submarine"', '"Battleship"'), '“fleet”: Ships with the same name must'],
    [SAMPLE.replace('"games":[', '"games":[7,'), 'Game 1: It should be an object.'],
  ])('for file %#', async (content, cause) => {
    const profile = new Profile();
    expect(wordsOf(await profile.import(content))).toContain(cause);
    expect(profile.contents()).toEqual(EMPTY);
  });

  it.each([
    [{ moves: '1:J10 2:J8' }, 'It is not finished.'],
    [{ moves: '1:J10 1:J8' }, 'Move 2 (1:J8) is illegal. It is not your turn.'],
    [{ moves: '1:J10 2:J8 1:J10' }, 'Move 3 (1:J10) is illegal. You already fired at J10'],
    [{ moves: '1:A1,A2' }, 'Move 1 (1:A1,A2) is illegal. This turn takes one shot, not 2.'],
    [{ moves: '1:resign 1:A1' }, 'Move 2 (1:A1) is illegal. This game is over.'],
    [{ moves: '2:resign' }, 'Move 1 (2:resign) is illegal. The computer neither resigns'],
    [{ moves: '1:K1' }, 'Move 1: Shot 1: K1 is off the board'],
    [{ moves: '1:A1 B2' }, 'Move 2: “B2” should be written like 1:B3'],
    [{ moves: '1:hint '.repeat(10_000) }, '“moves”: Too big'],
    [{ fleets: ['A1h A2v C1h D1h E1h', ''] }, 'Fleet 1: The Battleship at A2 down would overlap'],
    [{ habits: ['A1h'] }, 'Remembered fleet 1: The Battleship is not placed yet.'],
    [{ rules: 7 }, 'The file has no rule set 7.'],
    [{ players: [{ name: 'A' }, { name: 'B' }] }, 'A two-player game cannot be a challenge.'],
    [{ players: [{ name: 'A' }, { computer: 'pirate' }] }, '“players.1”: It is not a name or'],
    [{ seed: '1' }, '“seed”: It should be a number.'],
    [{ playMs: 0.5 }, '“playMs”: It should be a whole number.'],
    [{ fleets: 'A1h' }, '“fleets”: It should be a list.'],
    [{ fleets: ['A1', ''] }, 'Fleet 1: Ship 1: “A1” should be written like B2h or B2v.'],
    [{ first: 3 }, '“first”: It should be one of these: [1,2].'],
    [{ players: [{ name: ' ' }, { computer: 'cadet' }] }, '“players.0.name”: Too small: it needs'],
    [{ challenge: { daily: 'today', known: true } }, '“challenge.daily”: It is not a date'],
    [{ seed: undefined }, '“seed”: It is missing.'],
    [{ winner: 1 }, 'Unrecognized key: "winner".'],
    [{ started: '2026-02-30T00:00:00Z' }, '“started”: It is not a time'],
    [{ started: '2026-01-17T18:05:00' }, '“started”: It is not a time'],
    [{ started: '1969-12-31T00:00:00Z' }, 'It starts before 1970.'],
    [{ started: '2026-01-18T00:00:00Z' }, 'It finishes before it starts.'],
    [{ playMs: 77_501 }, 'Its playing time is longer than'],
  ])('for game %#: $1', async (changes, cause) => {
    const profile = new Profile();
    expect(wordsOf(await profile.import(withLastGame(changes)))).toContain(
      `Game 8 (37be9c45-55a4-447a-bede-bf7767d925c7): ${cause}`,
    );
    expect(profile.contents()).toEqual(EMPTY);
  });

  it('for a missing file, a folder and a file over the limit', async () => {
    const profile = new Profile();
    const cause = async (path: string) => wordsOf(await profile.importFrom(path));
    expect(await cause(profile.file)).toBe('It no longer exists.');
    expect(await cause(dirname(profile.file))).toBe('It is a folder, not a file.');
    writeFileSync(profile.file, SAMPLE);
    // No size is too great: this is read, as far as the zeros that follow the export.
    truncateSync(profile.file, 500_000_001);
    expect(await cause(profile.file)).toContain('It is not a Battleship export');
    expect(profile.contents()).toEqual(EMPTY);
  });
});
