import { expect, onTestFinished, test, vi } from 'vitest';
import { applyAnswers, huntViewOf, play, type Game } from '../../../core/game/game';
import { ok, unwrap } from '../../../core/result';
import { ARSENAL } from '../../../core/rules/rules';
import { cellsAt, remoteSeat, sealFriend } from '../../../core/testing';
import { after, newGame, settle } from '../../app/testing';
import { Battle } from './battle.svelte';
import { fakeAnimatorDeps, FakeMain } from './testing';
import { WeaponKeys } from './weapon-keys';

const at = (names: string) => cellsAt(ARSENAL, names);
const [B2, C2, E5, F6] = at('B2 C2 E5 F6');
const ADA = { kind: 'human', name: 'Ada' };
/** Both sides have six points. */
const rich = () => after(newGame(ARSENAL), 'J1', 'J1', 'J2', 'J2', 'J3', 'J3');

function open(game: Game = rich(), phaseMs = 0, view = new FakeMain(game).view()) {
  const main = new FakeMain(game);
  const deps = { ...fakeAnimatorDeps(phaseMs), bridge: main.bridge, reopen: vi.fn() };
  const seated = { view, pencil: [], marked: [] };
  const battle = new Battle(seated, { ...deps, confirmsShots: () => false });
  const made = () => main.game.moves.slice(game.moves.length);
  return { ...deps, main, battle, aiming: battle.aiming, made };
}

test('the aim leaves out closed cells, and after a weapon the choice is Shot', async () => {
  const { aiming, main, made, announcements } = open();
  aiming.choice.cursor = at('I2')[0];
  aiming.pick('barrage');
  expect(aiming.aim.cells).toEqual(at('H1 H2 H3 I1 I2 I3'));
  expect(announcements).toEqual([
    'Barrage at I2: 6 cells for 6 points. It covers H1, H2, H3, I1, I2, I3.',
  ]);
  aiming.select(E5);
  await main.reply();
  expect(made()).toMatchObject([{ weapon: 'barrage', cell: E5 }]);
  expect([aiming.choice.shown, aiming.aim]).toEqual(['shot', null]);
});

test('a tap aims, and only a second on the same cell fires, unless it is a bounce', async () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const { aiming, main, made } = open();
  aiming.pick('charges');
  aiming.select(B2, false, true);
  aiming.select(F6, false, true);
  now.mockReturnValue(60);
  aiming.select(F6, false, true);
  aiming.turn();
  expect([made(), aiming.aim.cells]).toEqual([[], at('E6 F6 G6')]);
  now.mockReturnValue(260);
  aiming.select(F6, false, true);
  await main.reply();
  expect(made()).toMatchObject([{ weapon: 'charges', cell: F6, direction: 'down' }]);
});

test('a press made twice buys one sonar and fires no shot, and a later one does fire', async () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const { aiming, main, made } = open();
  aiming.pick('sonar');
  aiming.select(C2);
  aiming.select(C2, true);
  await main.reply();
  // At Instant there is no animation for a second Enter to skip.
  now.mockReturnValue(300);
  aiming.select(C2);
  now.mockReturnValue(900);
  aiming.skipping = true;
  aiming.select(C2);
  await main.reply();
  expect(made()).toMatchObject([{ weapon: 'sonar', cell: C2 }]);
  aiming.skipping = false;
  aiming.select(C2);
  await main.reply();
  expect(made()[1]).toMatchObject({ cells: [C2] });
});

test('a press on the cell that a hint advises makes the move that it advises', async () => {
  const { aiming, battle, main, made } = open();
  aiming.pick('barrage');
  void battle.hint.press();
  await main.reply();
  expect(aiming.choice.shown).toBe('shot');

  battle.hint.hide();
  const use = { weapon: 'charges', cell: F6, direction: 'down' };
  const weapon = { use, cells: at('E6 F6 G6'), expected: 0.6 };
  vi.spyOn(main.bridge, 'hint').mockResolvedValue(ok({ cells: [], reason: null, weapon }));
  await battle.hint.press();
  aiming.select(F6);
  await main.reply();
  expect(made().at(-1)).toMatchObject(use);
});

test.each([
  ['barrage E5', 'Barrage: you need 6 points, and you have 5.'],
  ['sonar E5', 'Sonar: this weapon went down with your Patrol Boat.'],
  ['charges J1 across', 'Depth charges: there is no cell left to try there.'],
])('%s is refused with its reason, and nothing is sent', (text, reason) => {
  const { aiming, battle, main } = open(after(newGame(ARSENAL), 'J1', 'I1', 'J2', 'I2'));
  expect(aiming.enter(text)).toBe(false);
  expect([battle.notice.current.text, main.requests]).toEqual([reason, []]);
});

test('a weapon that waits for the enemy’s move is refused if that sinks its ship', async () => {
  const { aiming, battle, main, made } = open(after(newGame(ARSENAL), 'J1', 'I1', 'J2'));
  await main.reply();
  expect(aiming.enter('sonar E5')).toBe(true);
  main.computerFires('I2');
  await main.reply();
  expect(made()).toHaveLength(1);
  expect(battle.notice.current.text).toBe('Sonar: this weapon went down with your Patrol Boat.');
});

test('a torpedo in flight gives away neither where it stops nor its cost', async () => {
  const { aiming, battle, main } = open(rich(), 100);
  expect(aiming.enter('torpedo A10 across')).toBe(true);
  await main.reply();
  expect([battle.aimed, battle.stockShown(0).points]).toEqual([[], 6]);
  battle.animator.fastForward();
  await settle();
  expect(battle.stockShown(0).points).toBe(2);
});

test('typing shows a weapon without choosing it, until the cursor moves', () => {
  const { aiming } = open();
  aiming.preview('strike a1');
  expect([aiming.choice.shown, aiming.aim.cells]).toEqual(['strike', at('A1 B2')]);
  aiming.choice.cursor = E5;
  expect([aiming.choice.shown, aiming.aim]).toEqual(['shot', null]);
  expect([aiming.enter('Air strike'), aiming.choice.weapon]).toEqual([true, 'strike']);
});

test('sonar keeps the keyboard, and the shot after it hands it over', async () => {
  const { aiming, battle, main } = open(
    newGame(ARSENAL, { players: [ADA, { kind: 'human', name: 'Ben' }] }),
  );
  aiming.enter('sonar E5');
  await main.reply();
  expect(battle.game.needsHandover).toBe(false);
  aiming.enter('A1');
  await main.reply();
  expect(battle.game.needsHandover).toBe(true);
});

test('a weapon stays aimed until a friend answers, and is not bought twice', async () => {
  const players = [ADA, remoteSeat('Ben')];
  const { aiming, battle, main, made } = open(
    sealFriend(newGame(ARSENAL, { players, tossed: true })),
  );
  await main.reply();
  aiming.enter('sonar A1');
  await main.reply();
  aiming.enter('sonar A1');
  await main.reply();
  expect([battle.moves.pendingWeapons, battle.aimed]).toEqual([[{ weapon: 'sonar', cell: 0 }], []]);
  main.game = unwrap(applyAnswers(main.game, [{ answer: 'contact', cells: at('A1 A2 B1 B2') }]));
  main.push('gameChanged', main.view());
  await main.reply();
  expect([battle.moves.pendingWeapons, made().length]).toEqual([[], 1]);
});

test('a hunt has no weapons', () => {
  const ships = 'A1 A2 A3 A4 A5 C1 C2 C3 C4 E1 E2 E3 G1 G2 G3 I1 I2'.split(' ');
  const rounds = ships.flatMap((cell, turn) => [
    `${turn < 10 ? 'B' : 'D'}${(turn % 10) + 1}`,
    cell,
  ]);
  const game = unwrap(play(after(newGame(ARSENAL), ...rounds), { kind: 'hunt', by: 0 }));
  const { aiming, battle } = open(game, 0, huntViewOf(game));
  expect([battle.stockShown(0), aiming.enter('barrage E5')]).toEqual([null, false]);
  expect(battle.notice.current.text).toBe('You can only fire plain shots now.');
});

test.each([
  ['5', 'e', '5e', 'shot'],
  ['1', '0a', '10a', 'shot'],
  ['35', 'e', '5e', 'barrage'],
  ['3', 'e5', 'e5', 'barrage'],
  ['3', '7e', '7e', 'barrage'],
])('after the keys %s, "%s" is entered as %s with %s', (digits, text, entered, weapon) => {
  const { aiming } = open();
  const keys = new WeaponKeys(aiming);
  for (const digit of digits)
    keys.command(digit, ['shot', 'strike', 'barrage', 'torpedo', 'charges', 'sonar']);
  expect([keys.asEntered(text), aiming.choice.weapon]).toEqual([entered, weapon]);
});

test('S is given back before the rest of a weapon’s name, and not before a cell', () => {
  const keys = new WeaponKeys(open().aiming);
  const given = (...presses: string[]) => presses.map((key) => keys.letterBefore(key)).at(-1);
  expect([given('s', 'o'), given('s', 'e'), given('s', 's', 'Shift', 'h')]).toEqual([
    's',
    undefined,
    's',
  ]);
  expect([keys.asTyped('sho'), keys.asTyped('sH5')]).toEqual(['sho', 'H5']);
});
