import { expect, test } from 'vitest';
import { play, replay } from '../../core/game/game';
import { unwrap } from '../../core/result';
import { ARSENAL } from '../../core/rules/rules';
import { WEAPON_NAMES } from '../../core/rules/weapons';
import { translateRefusal } from '../../locales/translate';
import { isCompletedBy } from '../store/import-merge';
import { parseRecord } from './game-record';
import { Profile, SAMPLE_3 } from './testing';

const file = JSON.parse(SAMPLE_3);
const [challenge, twoPlayers, disputed] = file.games.slice(3);

const read = (record: object, version = 3) =>
  parseRecord(record, { version, ruleSet: () => ARSENAL });
const changed = (record: object, good: string, bad: string): object =>
  JSON.parse(JSON.stringify(record).replace(good, bad));

test('the sample has every weapon, and a false scan', () => {
  const { weaponsUsed } = unwrap(read(challenge)).game;
  expect(new Set(weaponsUsed.map(({ weapon }) => weapon))).toEqual(new Set(WEAPON_NAMES));
  const { dispute } = unwrap(read(disputed)).game.setup;
  expect(dispute).toEqual({ kind: 'false-scan', cell: 77, said: 'contact' });
});

test.each([
  ['barrage@B2', 'laser@B2', '“1:laser@B2” should be written like 1:strike@B3'],
  ['barrage@B2', 'barrage@B2h', '“1:barrage@B2h” should be written like'],
  ['charges@D2h', 'charges@D2', '“1:charges@D2” should be written like'],
  ['barrage@B2', 'barrage@K2', 'K2 is off the board'],
  ['torpedo@E10h', 'torpedo@E9h', 'A torpedo must start at one end'],
  ['1:sonar@E2', '1:barrage@E2', '(1:barrage@E2) is illegal. Barrage: you need 6 points'],
  ['2:H3', '2:sonar@A9', '(2:sonar@A9) is illegal. Sonar: this weapon went down'],
  ['strike@E5', 'strike@H8', '(2:strike@H8) is illegal. Air strike: there is no cell left'],
  ['2:J1', '2:H8', 'Sonar has shown that H8 is water.'],
  ['1:A4 ', '', 'Move 2 (2:sonar@H8) is illegal.'],
])('a game is refused if %s becomes %s', (good, bad, cause) => {
  expect(translateRefusal(read(changed(challenge, good, bad)))).toContain(cause);
});

test.each([
  ['E2:hit', 'E2:hit E1:hit', 'The answers do not match'],
  ['E5:miss ', '', '(1:torpedo@E10h) is illegal. The answers do not match'],
  ['A2:hit ', '', '(1:charges@A2h) is illegal. The answers do not match'],
  ['I3:miss H8:contact', 'I3:miss H7:contact', '(1:sonar@H8) is illegal. The answers do not'],
  ['J1:miss', 'J1:clear', '(1:J1) is illegal. The answers do not match'],
  ['H8:clear', 'H8:miss', 'It should hold one of the friend’s answers'],
])('a remote game is refused if %s becomes %s', (good, bad, cause) => {
  const record = bad.startsWith('H8') ? disputed : { ...disputed, dispute: null };
  expect(translateRefusal(read(changed(record, good, bad)))).toContain(cause);
});

test('version 2 has no weapons', () => {
  expect(translateRefusal(read(twoPlayers, 2))).toContain('“1:charges@B1v” should be written');
});

test.each([
  [{ turn: 'salvo' }, 'Ships can carry weapons only if a turn is one shot.'],
  [{ fleet: [{ name: 'Tug', length: 2, weapon: 'laser' }] }, '“fleet.0.weapon”'],
  [{ fleet: file.ruleSets[0].fleet }, 'no ship of yours carries this weapon.'],
])('an armed rule set is refused with %j', async (changes, cause) => {
  const ruleSets = file.ruleSets.with(1, { ...ARSENAL, ...changes });
  const result = await new Profile().import(JSON.stringify({ ...file, ruleSets }));
  expect(translateRefusal(result)).toContain(cause);
});

test('an import completes a remote game only if their scans agree', () => {
  const { game } = unwrap(read(disputed));
  const before = unwrap(replay(game.setup, game.moves.slice(0, -2)));
  const scan = game.moves.at(-2);
  const otherScan = { ...scan, answers: [{ ...scan.answers[0], answer: 'clear' }] };
  const held = [scan, otherScan].map((move) => unwrap(play(before, move)));
  expect(held.map((copy) => isCompletedBy(copy, game))).toEqual([true, false]);
});
