// Points, sonar and torpedoes are checked like any other move or answer.
import { describe, expect, test } from 'vitest';
import { answerAttack } from '../../core/game/referee';
import { firedBy } from '../../core/game/sides';
import { areaOf } from '../../core/rules/weapons';
import { answerMessage } from './protocol/attacks';
import { until } from './testing';
import { Cheat, expectDispute, expectStop, LAYOUT, RULES } from './cheat/testing';

const [LONG, SHORT] = RULES.fleet;
const rules = {
  ...RULES,
  fleet: [
    { ...LONG, weapon: 'torpedo' },
    { ...SHORT, weapon: 'sonar' },
  ],
};

const sonar = (cell) => ({ weapon: 'sonar', cell });
/** It runs from 17 to the left, and meets the short ship at 13. */
const TORPEDO = { weapon: 'torpedo', cell: 17, direction: 'across' };
const misses = (...cells) => cells.map((cell) => ({ cell, answer: 'miss' }));
const hit = (cell) => ({ cell, answer: 'hit' });
const run = (...shots) => ({ kind: 'answer', shots });
const scan = (answer, cell) => ({ kind: 'scan', answer, cells: areaOf(rules.size, sonar(cell)) });

/** After one round, so that each side has 4 points. The app then uses a weapon, and hears `reply`. */
async function answering(use, reply) {
  const cheat = await Cheat.begin({ rules });
  await cheat.round(5);
  await cheat.receiveAttack(use);
  const cells = cheat.view.remote.unanswered;
  const earlier = firedBy(cheat.view.shots, 0);
  cheat.sendMessage(
    reply ?? answerMessage(answerAttack(rules, LAYOUT, { ...use, cells }, earlier)),
  );
  return cheat;
}

test.each([
  ['a torpedo', TORPEDO, 1],
  ['a contact, which keeps the turn', sonar(7), 0],
  ['clear water, which keeps the turn', sonar(27), 0],
])('an honest answer is verified: %s', async (_, use, turn) => {
  const cheat = await answering(use);
  expect(await cheat.resignAndShow(LAYOUT)).toMatchObject({
    turn,
    weaponsUsed: [use],
    remote: { verified: true, dispute: null },
  });
});

describe('found at the end', () => {
  const lie = (said, truth) => ({ kind: 'false-answer', said, truth });

  test.each([
    [
      'hides a ship from sonar',
      sonar(7),
      scan('clear', 7),
      { kind: 'false-scan', cell: 7, said: 'clear' },
    ],
    [
      'makes up a contact',
      sonar(27),
      scan('contact', 27),
      { kind: 'false-scan', cell: 27, said: 'contact' },
    ],
    [
      'lets a torpedo pass through a ship',
      TORPEDO,
      run(...misses(17, 16, 15, 14, 13, 12)),
      lie(...misses(13), hit(13)),
    ],
    [
      'stops a torpedo in open water',
      TORPEDO,
      run(...misses(17), hit(16)),
      lie(hit(16), ...misses(16)),
    ],
  ])('it %s', async (_, use, reply, dispute) => {
    await expectDispute(await answering(use, reply), LAYOUT, dispute);
  });
});

describe('found at once', () => {
  test.each([
    ['a torpedo that stops with no hit', TORPEDO, run(...misses(17, 16))],
    [
      'a torpedo that runs on after a hit',
      TORPEDO,
      run(...misses(17, 16, 15, 14), hit(13), hit(12)),
    ],
    ['a torpedo that skips a cell', TORPEDO, run(...misses(17, 15, 14), hit(13))],
    ['a torpedo from the other end', TORPEDO, run(hit(12))],
    ['a scan for a torpedo', TORPEDO, scan('clear', 17)],
    ['a scan of other cells', sonar(7), scan('clear', 27)],
    ['a shot for a scan', sonar(7), run(...misses(7))],
    ['nothing for a scan', sonar(7), run()],
  ])('it answers with %s', async (_, use, reply) => {
    await expectStop(await answering(use, reply), { kind: 'wrong-cells', weapon: use.weapon }, 2);
  });

  test('it reports a contact in a cell where no ship fits', async () => {
    const cheat = await Cheat.begin({ rules });
    for (const cell of [4, 10, 11]) await cheat.round(cell);
    await cheat.receiveAttack(sonar(5));
    cheat.sendMessage({ kind: 'scan', answer: 'contact', cells: [5] });
    await expectStop(cheat, { kind: 'impossible-scan', cell: 5 }, 6);
  });

  test('it clears all the water round a damaged ship', async () => {
    const cheat = await Cheat.begin({ rules });
    await cheat.round(0);
    await cheat.receiveAttack(sonar(0));
    cheat.sendMessage({ kind: 'scan', answer: 'clear', cells: [1, 6, 7] });
    await expectStop(cheat, { kind: 'impossible-scan', cell: 0 }, 2);
  });

  test.each([
    ['too-few-points', [], [TORPEDO]],
    ['too-few-points', [], [sonar(27), sonar(7)]],
    ['no-such-weapon', [], [{ weapon: 'charges', cell: 7, direction: 'down' }]],
    ['covers-nothing', [], [sonar(36)]],
    ['covers-nothing', [4], [{ ...TORPEDO, cell: 15 }]],
    ['weapon-sunk', [12], [sonar(7)]],
  ])('it uses a weapon wrongly: %s, case %#', async (reason, earlier, uses) => {
    const cheat = await Cheat.begin({ rules });
    for (const cell of earlier) await cheat.round(cell);
    await cheat.answer(13);
    for (const use of uses) cheat.sendMessage({ kind: 'weapon', ...use });
    const dispute = { kind: 'illegal-weapon', weapon: uses.at(-1).weapon, reason };
    await expectStop(cheat, dispute, 2 * earlier.length + 1);
  });

  test('it takes the turn after answering a sonar', async () => {
    const cheat = await answering(sonar(7));
    cheat.sendMessage({ kind: 'fire', cells: [0] });
    await expectStop(cheat, { kind: 'illegal-move' }, 2);
  });
});

test('a sonar that is answered after the player resigned is checked too', async () => {
  const cheat = await Cheat.begin({ rules });
  await cheat.receiveAttack(sonar(7));
  await cheat.app.window.resign(cheat.app.request(cheat.id));
  cheat.sendMessage(scan('clear', 7));
  await until(() => cheat.view.weaponsUsed.length).toBe(1);
  await expectDispute(cheat, LAYOUT, { kind: 'false-scan', cell: 7, said: 'clear' });
});
