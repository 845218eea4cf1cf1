import { describe, expect, onTestFinished, test } from 'vitest';
import { answerShots } from '../../core/game/referee';
import { cellName } from '../../core/rules/coordinates';
import type { Layout } from '../../core/rules/placement';
import { BATTLE_BOATS_MIXED, CLASSIC, type Rules } from '../../core/rules/rules';
import { cellsAt, customRules, layoutAt } from '../../core/testing';
import { useTestLocale } from '../../locales/testing';
import { describeCell } from './labels';
import { withChances } from './heat-map';
import {
  enemyPicture,
  hasLetter,
  ownPicture,
  revealedPicture,
  shipTag,
  withChosen,
  type Picture,
} from './picture';

const FLEET = layoutAt(CLASSIC, 'A1 h', 'C1 h', 'E1 h', 'G1 h', 'I1 h');
const BOATS = layoutAt(BATTLE_BOATS_MIXED, 'A1 h', 'A3 h', 'A5 h', 'A7', 'H8');

const shotsAt = (names: string, rules: Rules = CLASSIC, layout: Layout = FLEET) =>
  answerShots(rules, layout, cellsAt(rules, names));

/** Each named cell's mark, description and letter. */
const read = (picture: Picture, names: string) =>
  cellsAt(picture.rules, names).map((cell) => {
    const { mark, letter } = picture.squares[cell];
    const name = cellName(picture.rules, cell);
    return [mark, describeCell(picture, cell).replace(`${name}, `, ''), letter];
  });

const letters = (picture: Picture, names: string): string =>
  read(picture, names)
    .map(([, , letter]) => letter)
    .join('');

describe('the enemy’s board', () => {
  test('tells unknown, miss, hit and sunk apart, and draws only wrecks', () => {
    const picture = enemyPicture(CLASSIC, shotsAt('B1 A1 I1 I2'));
    expect(read(picture, 'A2 B1 A1 I1')).toEqual([
      [null, 'unknown', '.'],
      ['miss', 'miss', 'o'],
      ['hit', 'hit', 'X'],
      ['sunk', 'hit, Patrol Boat sunk', 'X'],
    ]);
    expect(picture.ships).toMatchObject([{ name: 'Patrol Boat', cells: [80, 81], wrecked: true }]);
    expect(picture.squares.filter(hasLetter)).toHaveLength(4);
  });

  test('marks only the sinking shot of a ship until its cells are certain', () => {
    const rules = customRules([2, 3]);
    const layout = layoutAt(rules, 'A1 h', 'A3 h');
    const unsure = enemyPicture(rules, shotsAt('A1 A3 A2', rules, layout));
    expect(unsure.ships).toEqual([]);
    expect(read(unsure, 'A1 A2 A3')).toEqual([
      ['hit', 'hit', 'X'],
      ['sunk', `hit, ${rules.fleet[0].name} sunk`, 'X'],
      ['hit', 'hit', 'X'],
    ]);

    const sure = enemyPicture(rules, shotsAt('A1 A3 A2 A4 A5', rules, layout));
    expect(sure.ships.map(({ cells }) => cells).toSorted()).toEqual([
      [0, 1],
      [2, 3, 4],
    ]);
  });

  test('marks the water round a wreck only where ships may not touch', () => {
    const water = (touching: boolean) => {
      const rules = customRules([1, 2], { touching });
      const { squares } = enemyPicture(rules, shotsAt('A1', rules, layoutAt(rules, 'A1', 'E5 h')));
      return squares.flatMap(({ mark }, cell) => (mark === 'water' ? [cellName(rules, cell)] : []));
    };
    expect(water(false)).toEqual(['A2', 'B1', 'B2']);
    expect(water(true)).toEqual([]);
  });

  test('tells a screen reader of a cell’s chance, and that it is marked for a salvo', () => {
    const map = { chances: [0.08, 0.001], open: [0, 1], exact: true, likeliest: 0, peak: 0.08 };
    const picture = withChosen(withChances(enemyPicture(CLASSIC, []), map), 'marked', [1, 2]);
    expect([0, 1, 2].map((cell) => describeCell(picture, cell))).toEqual([
      'A1, unknown, 8%',
      'A2, unknown, under 1%, marked',
      'A3, unknown, marked',
    ]);
  });

  test('shows a pencil mark until its cell is fired at', () => {
    const picture = enemyPicture(CLASSIC, shotsAt('B1'), cellsAt(CLASSIC, 'B1 B2'));
    expect(read(picture, 'B1 B2')).toEqual([
      ['miss', 'miss', 'o'],
      ['pencil', 'unknown, pencilled', '.'],
    ]);
  });
});

describe('one’s own board', () => {
  test('names each ship, with its damage', () => {
    const picture = ownPicture(CLASSIC, FLEET, shotsAt('B1 A1 I1 I2'));
    expect(read(picture, 'B2 B1 A2 A1 I1')).toEqual([
      [null, 'water', '.'],
      ['miss', 'miss', '~'],
      [null, 'Aircraft Carrier', 'A'],
      ['damage', 'hit, Aircraft Carrier', 'a'],
      ['sunk', 'hit, Patrol Boat sunk', 'p'],
    ]);
    expect(picture.ships.map(({ wrecked }) => wrecked)).toEqual([false, false, false, false, true]);
    expect(letters(ownPicture(CLASSIC, FLEET, []), 'A1 C1 E1 G1 I1')).toBe('ABSDP');
  });

  test('a ship keeps its key whichever others are placed', () => {
    const whole = ownPicture(CLASSIC, FLEET, []);
    const part = ownPicture(
      CLASSIC,
      FLEET.map((ship, index) => (index === 3 ? ship : null)),
      [],
    );
    expect(part.ships).toEqual([whole.ships[3]]);
  });
});

test('Battle Boats uses H and M for the enemy, and B and H for one’s own', () => {
  const shots = shotsAt('A1 D4 H8', BATTLE_BOATS_MIXED, BOATS);
  expect(letters(enemyPicture(BATTLE_BOATS_MIXED, shots), 'A1 H8 D4 B1')).toBe('HHM.');
  const own = ownPicture(BATTLE_BOATS_MIXED, BOATS, shots);
  expect(letters(own, 'A1 H8 B1 A3 A7')).toBe('HHBBB');
  expect(read(own, 'D4')).toEqual([['miss', 'miss', '.']]);
});

test('the revealed board uses the own-board letters, and keeps the wrecks already drawn', () => {
  const shots = shotsAt('B1 A1 I1 I2');
  const revealed = revealedPicture(CLASSIC, FLEET, shots);
  expect(letters(revealed, 'A1 A2 B1 B2 C1 I1')).toBe('aA~.Bp');
  expect(revealed.ships.filter(({ wrecked }) => wrecked)).toEqual(
    enemyPicture(CLASSIC, shots).ships,
  );
  expect(new Set(revealed.ships.map(({ key }) => key)).size).toBe(5);
});

test('each name in a fleet has a letter of its own, which namesakes share', () => {
  const names = ['Battleship', 'Boat', 'Boat', 'B 1', '7'];
  const rules = { ...CLASSIC, fleet: names.map((name) => ({ name, length: 1 })) };
  expect(names.map((name) => shipTag(rules, name)).join('')).toBe('BAACD');
});

test.each([
  ['Авианосец', 'аА'],
  ['航空母艦', 'aA'],
])('a ship called %s has a letter whose case tells a hit', (name, letters) => {
  onTestFinished(() => useTestLocale('en'));
  useTestLocale('en', { 'ship-name.Aircraft Carrier': name });
  const { squares } = ownPicture(CLASSIC, FLEET, shotsAt('A1'));
  expect(squares[0].letter + squares[1].letter).toBe(letters);
});
