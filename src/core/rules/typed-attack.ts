// Reads an attack as a player types it: "E5", "barrage E5", "E5 charges down" or "torpedo B1 B10".
import { ok, refuse, type Result } from '../result';
import { aimAt, type Choice, type WeaponOrShot } from './aim';
import {
  cellName,
  directionNamed,
  parseCell,
  parseCells,
  parsePlacement,
  tidy,
  type Axes,
  type DirectionWords,
} from './coordinates';
import { DIRECTIONS, laneEnds, type Cell, type Direction } from './grid';
import { WEAPON_NAMES, WEAPONS, type Attack, type WeaponName, type WeaponUse } from './weapons';

type WeaponWords = Readonly<Record<WeaponOrShot, readonly string[]>>;

/** The words of the player's language. */
export interface AttackWords {
  readonly weapons: WeaponWords;
  readonly directions: DirectionWords;
  /** Such as "at" and "to", which are passed over before a cell. */
  readonly prepositions: readonly string[];
}

/** Understood in every language. */
const ENGLISH: WeaponWords = {
  shot: ['shot'],
  strike: ['air strike', 'strike'],
  barrage: ['barrage'],
  torpedo: ['torpedo'],
  charges: ['depth charges', 'charges'],
  sonar: ['sonar'],
};

/** Russian is often typed without the dots on ё. */
const fold = (text: string): string =>
  tidy(text.normalize('NFKC').replace(/ё/giu, 'е').replaceAll(':', ' '));
const lettersOf = (text: string): string[] => fold(text).match(/\p{L}/gu) ?? [];

/** Every word for a weapon, the longest first, since one may hold another. */
const vocabulary = ({ weapons }: AttackWords): { weapon: WeaponOrShot; letters: string[] }[] =>
  (['shot', ...WEAPON_NAMES] as const)
    .flatMap((weapon) =>
      [...weapons[weapon], ...ENGLISH[weapon]].map((it) => ({ weapon, letters: lettersOf(it) })),
    )
    .sort((a, b) => b.letters.length - a.letters.length);

export const beginsWeapon = (text: string, words: AttackWords): boolean =>
  vocabulary(words).some(({ letters }) => letters.join('').startsWith(fold(text)));

/** The weapons that a text names, and what it says besides. */
export function findWeapons(
  text: string,
  words: AttackWords,
): { named: WeaponOrShot[]; rest: string } {
  const named = new Set<WeaponOrShot>();
  let rest = fold(text);
  for (const { weapon, letters } of vocabulary(words)) {
    const without = rest.replace(new RegExp(letters.join(' ?'), 'gu'), ' ');
    if (without !== rest) named.add(weapon);
    rest = without;
  }
  const prepositions = words.prepositions.map((word) => lettersOf(word).join('')).join('|');
  const beforeCell = new RegExp(`(?<!\\p{L})(?:${prepositions}) ?(?=[A-Z]\\d)`, 'gu');
  return { named: [...named], rest: rest.replace(beforeCell, ' ').trim() };
}

/** The way that a torpedo runs into the board from a cell at its edge, if there is just one. */
function directionInFrom(size: number, cell: Cell): Direction | undefined {
  const ways = DIRECTIONS.filter((direction) => laneEnds(size, cell, direction).includes(cell));
  return ways.length === 1 ? ways[0] : undefined;
}

/** A torpedo that passes the first of two cells, and then the second. */
function through(size: number, weapon: WeaponName, cells: readonly Cell[]): Result<WeaponUse> {
  const [from, to] = cells as [Cell, Cell];
  const direction = DIRECTIONS.find(
    (way) => laneEnds(size, from, way)[0] === laneEnds(size, to, way)[0],
  );
  if (!direction || from === to || cells.length > 2) return refuse('not-in-line', { weapon });
  return ok({ weapon, cell: laneEnds(size, from, direction)[from < to ? 0 : 1], direction });
}

/** `shown` is the direction of a weapon that the player had already chosen. */
function parseUse(
  axes: Axes,
  weapon: WeaponName,
  text: string,
  words: DirectionWords,
  shown?: Direction,
): Result<WeaponUse> {
  const { size } = axes;
  const isTorpedo = WEAPONS[weapon].kind === 'torpedo';
  const cells = parseCells(axes, text);
  if (cells.ok && cells.value.length > 1)
    return isTorpedo ? through(size, weapon, cells.value) : refuse('one-centre', { weapon });

  const bare = parseCell(axes, text);
  if (bare.ok) {
    const cell = bare.value;
    const direction = shown ?? (isTorpedo ? directionInFrom(size, cell) : undefined);
    if (!direction && WEAPONS[weapon].rotates)
      return refuse('bad-direction', { cell: cellName(axes, cell) });
    return ok(aimAt(size, weapon, cell, direction ?? 'across'));
  }

  const placed = parsePlacement(axes, text, 1, words);
  if (!placed.ok) {
    if (placed.code === 'bad-coordinate' && !cells.ok && cells.code === 'typed-off-board')
      return cells;
    return placed.code === 'bad-direction' && !WEAPONS[weapon].rotates
      ? refuse('one-centre', { weapon })
      : placed;
  }
  const { cell, direction } = placed.value;
  const use = aimAt(size, weapon, cell, direction);
  if (use.cell <= cell) return ok(use);
  // "H3 down" is nearer the bottom, from where a torpedo would run up.
  const [first, last] = laneEnds(size, cell, direction);
  return refuse('which-end', { weapon, cell: cellName(axes, first), end: cellName(axes, last) });
}

/** A text that names no weapon aims the `chosen` one. */
export function parseAttack(
  axes: Axes,
  text: string,
  chosen: Choice,
  words: AttackWords,
): Result<Attack> {
  const { named, rest } = findWeapons(text, words);
  if (named.length > 1) return refuse('two-weapons');
  const [weapon = chosen.weapon] = named;
  const shown = weapon === chosen.weapon ? chosen.direction : undefined;
  const read =
    weapon === 'shot'
      ? parseCell(axes, rest)
      : parseUse(axes, weapon, rest, words.directions, shown);
  if (read.ok) return ok(typeof read.value === 'number' ? { cells: [read.value] } : read.value);

  const word = /\p{L}{3,}|\p{Script=Han}{2,}/u.exec(text)?.[0];
  const isUnknown = word && named.length === 0 && !directionNamed(word, words.directions);
  return isUnknown ? refuse('unknown-weapon', { typed: word, weapon: 'barrage' }) : read;
}
