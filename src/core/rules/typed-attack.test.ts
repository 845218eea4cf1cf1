import { expect, test } from 'vitest';
import { cellsAt } from '../testing';
import { aimAt, PLAIN_SHOT, type Choice } from './aim';
import { cellName } from './coordinates';
import { allCells, DIRECTIONS } from './grid';
import { ARSENAL } from './rules';
import { parseAttack, type AttackWords } from './typed-attack';
import { areaOf, usesWeapon, WEAPON_NAMES } from './weapons';

const WORDS: AttackWords = {
  weapons: { shot: [], strike: [], barrage: [], torpedo: [], charges: [], sonar: [] },
  directions: { across: [], down: [] },
  prepositions: ['at', 'from', 'to'],
};

/** The attack in its plainest words, or the code of its refusal. */
function read(text: string, chosen: Choice = PLAIN_SHOT): string {
  const attack = parseAttack(ARSENAL, text, chosen, WORDS);
  if (!attack.ok) return attack.code;
  if (!usesWeapon(attack.value)) return cellName(ARSENAL, attack.value.cells[0]);
  const { weapon, cell, direction } = attack.value;
  return [weapon, cellName(ARSENAL, cell), direction].filter(Boolean).join(' ');
}

test.each([
  ['E5', ['e5', '5 e', 'shot E5']],
  ['barrage E5', ['E5 barrage', ' BARRAGE, e-5 ', 'barrageE5', 'e5barrage', 'barrage 5e']],
  ['barrage E5', ['ｂａｒｒａｇｅ　Ｅ５', 'barrage at E5', 'barrage: E5.', 'barrage E5 down']],
  ['strike E5', ['air strike E5', 'airstrike e5', 'Air-Strike E5', 'strike e5']],
  ['sonar A1', ['sonar A1', 'sónar a 1']],
  ['charges E5 down', ['depth charges E5 down', 'charges E5 v', 'chargese5v', 'down charges e5']],
  ['charges H5 across', ['charges h h5', 'H5 across depthcharges']],
  ['torpedo B1 across', ['torpedo B1 B10', 'torpedo b1-b10', 'torpedo from B3 to B4']],
  ['torpedo B1 across', ['torpedo B1', 'torpedo B1 across', 'torpedo B5 across']],
  ['torpedo B10 across', ['torpedo B10 across', 'torpedo B10 B1', 'torpedo B10', 'torpedob3b2']],
  ['torpedo J3 down', ['torpedo J3 down', 'torpedo J3', 'torpedo J3 A3']],
  ['bad-direction', ['charges E5', 'torpedo E5', 'torpedo A1', 'charges E5 sideways']],
  ['which-end', ['torpedo H3 down', 'torpedo B6 across']],
  ['not-in-line', ['torpedo B1 C10', 'torpedo B1 B1', 'torpedo B1 B2 B3']],
  ['one-centre', ['barrage E5 E6', 'charges E4 E6', 'sonar E5 please']],
  ['two-weapons', ['sonar barrage E5']],
  ['unknown-weapon', ['barage E5', 'E5 nuke']],
  ['typed-off-board', ['barrage K5', 'torpedo B1 B11', 'charges A0 down']],
  ['bad-coordinate', ['barrage', 'barrage 5', 'strike5', 'E5 down', '']],
])('%s is read from %j', (expected, texts) => {
  for (const text of texts) expect(read(text), text).toBe(expected);
});

test('a bare cell aims the chosen weapon as it lies, and a name overrules it', () => {
  const charges = { weapon: 'charges', direction: 'down' } as const;
  expect(read('E5', charges)).toBe('charges E5 down');
  expect(read('charges E5', charges)).toBe('charges E5 down');
  expect(read('E5 across', charges)).toBe('charges E5 across');
  expect(read('shot E5', charges)).toBe('E5');
  expect(read('sonar E5', charges)).toBe('sonar E5');
  expect(read('H3', { weapon: 'torpedo', direction: 'down' })).toBe('torpedo J3 down');
});

test('a misspelt weapon never fires the chosen one', () => {
  for (const weapon of ['barrage', 'charges', 'torpedo'] as const)
    expect(read('sonr E5', { weapon, direction: 'down' })).toBe('unknown-weapon');
});

test('every weapon aimed at any cell passes over it, a torpedo from the nearer end', () => {
  for (const size of [5, 10])
    for (const weapon of WEAPON_NAMES)
      for (const direction of DIRECTIONS)
        for (const cell of allCells(size)) {
          const index = areaOf(size, aimAt(size, weapon, cell, direction)).indexOf(cell);
          expect(index >= 0 && (weapon !== 'torpedo' || index < size / 2)).toBe(true);
        }
  expect([aimAt(10, 'torpedo', 17, 'across').cell]).toEqual(cellsAt(ARSENAL, 'B10'));
});
