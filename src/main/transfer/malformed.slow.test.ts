import fc from 'fast-check';
import { expect, it } from 'vitest';
import { unwrap } from '../../core/result';
import { translateRefusal } from '../../locales/translate';
import { Profile, SAMPLE } from './testing';

type Path = readonly string[];

const pathsIn = (value: unknown, path: Path = []): Path[] =>
  value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, part]) => [
        [...path, key],
        ...pathsIn(part, [...path, key]),
      ])
    : [];

const at = (path: Path, file = JSON.parse(SAMPLE)) => path.reduce((part, key) => part[key], file);

function edited(path: Path, value: unknown): string {
  const file = JSON.parse(SAMPLE);
  at(path.slice(0, -1), file)[path.at(-1)] = value;
  return JSON.stringify(file);
}

const PATHS = pathsIn(JSON.parse(SAMPLE));
const anyPath = fc.constantFrom(...PATHS);
const anyMoves = fc
  .constantFrom(0, 1, 2, 3, 4, 5, 6, 8, 9, 10)
  .map((game) => ['games', String(game), 'moves']);

const wrongType = fc
  .tuple(anyPath, fc.jsonValue({ maxDepth: 2 }))
  .filter(([path, value]) => value !== null && typeof value !== typeof at(path))
  // Where the sample has null, some strings and objects would be right.
  .filter(([path]) => at(path) !== null)
  .map(([path, value]) => edited(path, value));

const missingField = anyPath
  .filter((path) => !Array.isArray(at(path.slice(0, -1))))
  .map((path) => edited(path, undefined));

const withShot = (change: (moves: string[], index: number) => string[]) =>
  fc.tuple(anyMoves, fc.nat()).map(([path, choice]) => {
    const moves: string[] = at(path).split(' ');
    const shots = [...moves.keys()].filter((index) => !moves[index].endsWith('hint'));
    return edited(path, change(moves, shots[choice % shots.length]).join(' '));
  });

const MALFORMED = {
  'random bytes': fc.uint8Array({ maxLength: 200 }),
  'other JSON': fc.json(),
  'a file cut short': fc.nat(SAMPLE.trimEnd().length - 1).map((end) => SAMPLE.slice(0, end)),
  'a value of the wrong type': wrongType,
  'a missing field': missingField,
  'a game cut short': withShot((moves, index) => moves.slice(0, index)),
  'a repeated shot': withShot((moves, index) => moves.toSpliced(index, 0, moves[index])),
};

/** Has one of the sample's games already, so that there is something to damage. */
async function usedProfile(): Promise<Profile> {
  const profile = new Profile();
  unwrap(await profile.import(edited(['games'], [at(['games', '3'])])));
  return profile;
}

it.each(Object.entries(MALFORMED))('refuses %s, and changes nothing', async (_, files) => {
  const profile = await usedProfile();
  const before = profile.contents();
  const property = fc.asyncProperty(files, async (content) => {
    const result = await profile.import(content);
    expect(result).toMatchObject({ ok: false, code: expect.stringMatching(/^(file|field|in)-/) });
    expect(result.ok || translateRefusal(result)).toMatch(/\.$/);
    expect(profile.contents()).toEqual(before);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

it('either refuses a file with one character changed, or stores only games that open', async () => {
  const profile = new Profile();
  const outcomes = new Set<boolean>();
  const typo = fc.tuple(fc.nat(SAMPLE.length - 1), fc.constantFrom(...'0129AJZhv:, -'));
  const property = fc.asyncProperty(typo, async ([index, character]) => {
    profile.games.deleteFinished();
    const { ok } = await profile.import(
      SAMPLE.slice(0, index) + character + SAMPLE.slice(index + 1),
    );
    outcomes.add(ok);
    const opened = profile.contents().games.map(({ id }) => profile.games.loadFinished(id).ok);
    expect(opened).toEqual(Array(ok ? 11 : 0).fill(true));
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
  expect(outcomes).toEqual(new Set([true, false]));
});
