import { expect, test } from 'vitest';
import { play, startGame, viewOf, type Game } from '../../../core/game/game';
import { unwrap } from '../../../core/result';
import { CLASSIC, SALVO, type Rules } from '../../../core/rules/rules';
import { layoutAt, seededSetup } from '../../../core/testing';
import { settle, after, newGame } from '../../app/testing';
import { toneOf } from './log/entries';
import { entryText, tickerText } from './log/entry-text';
import { publicReport } from './log/narration';
import { ShotAnimator } from './shot-animator.svelte';
import { fakeAnimatorDeps } from './testing';

const BEAT = 100;

function animate(from: Game, to: Game, phaseMs = BEAT) {
  const deps = fakeAnimatorDeps(phaseMs);
  const animator = new ShotAnimator(viewOf(from, 0), deps);
  animator.show(viewOf(to, 0));
  const effects = () => animator.effects.map(({ kind }) => kind);
  return { ...deps, animator, effects, ticker: (side = 0) => tickerText(animator.reportOf(side)) };
}

const resigned = (game: Game): Game => unwrap(play(game, { kind: 'resign', by: 0 }));

test('a result shows only once its shell lands, and is then typed out', async () => {
  const { animator, clock, sounds, effects, ticker } = animate(newGame(), after(newGame(), 'B2'));
  await clock.advance(BEAT - 1);
  expect([animator.log, effects(), ticker()]).toEqual([[], ['shell'], 'Your shot: B2']);
  await clock.advance(1);
  expect(animator.log).toMatchObject([{ code: 'miss', who: 'you', cell: 'B2' }]);
  expect([effects(), sounds]).toEqual([['splash'], ['shot right', 'splash left']]);
  await clock.advance(BEAT / 2);
  expect([ticker(), animator.turn]).toEqual(['Your shot: B2, m', 0]);
  await clock.advance(BEAT * 1.5);
  expect([ticker(), animator.turn, animator.idle]).toEqual(['Your shot: B2, miss.', 1, true]);
});

test('the enemy’s sight comes to rest on its cell, and the ship that it sinks goes down', async () => {
  const before = after(newGame(), 'B1', 'I1', 'B2');
  const { animator, clock, effects } = animate(before, after(before, 'I2'));
  await clock.advance(BEAT);
  expect(animator.enemyAim).toBe(81);
  await clock.advance(BEAT);
  expect([animator.enemyAim, effects()]).toEqual([null, ['sinking', 'burst']]);
  expect(animator.log.slice(-2).map(entryText)).toEqual([
    "Enemy's shot: I2, hit.",
    'The enemy sank your Patrol Boat!',
  ]);
});

const PAIR = { ...CLASSIC, fleet: CLASSIC.fleet.slice(-2) };
const pair = (rules: Rules = PAIR): Game => {
  const fleet = layoutAt(rules, 'A1 h', 'C1 h');
  return unwrap(startGame(seededSetup(rules, 1, { layouts: [fleet, fleet] })));
};

test('hitting and being hit sound different, each from its board’s side', async () => {
  const { clock, sounds } = animate(newGame(), after(newGame(), 'A1', 'A1'));
  await clock.advance(BEAT * 10);
  expect(sounds).toEqual(['shot right', 'hit left', 'incoming right', 'struck right']);
});

test('a sinking sounds its ship’s length, and the alarm when one ship is left', async () => {
  const many = after(newGame(), 'I1', 'B1');
  const few = after(pair(), 'B1', 'A1', 'B2', 'A2', 'B3');
  const first = animate(many, after(many, 'I2'), 0);
  const second = animate(few, after(few, 'A3'), 0);
  await settle();
  expect(first.sounds).toEqual(['hit left', 'sinking 2 left']);
  expect(second.sounds).toEqual(['struck right', 'sinking 3 right', 'alarm right']);
});

test('only the shell that sinks the last ship slows, and the ending follows its sinking', async () => {
  const before = after(pair({ ...PAIR, turn: SALVO.turn }), 'A1 A2', 'J1 J2', 'A3 J1', 'J3');
  const { animator, clock, effects, sounds } = animate(before, after(before, 'C1 C2'));
  expect(effects()).toEqual(['shell']);
  await clock.advance(BEAT * 3);
  expect(effects()).toEqual(['burst', 'last-shell']);
  expect(animator.decided).toBe(false);
  await clock.advance(BEAT);
  expect(animator.decided).toBe(true);
  expect(effects()).toEqual(['burst', 'flash', 'sinking', 'burst']);
  await clock.advance(BEAT * 6 - 1);
  expect([animator.revealing, animator.outcome]).toEqual([false, null]);
  await clock.advance(1);
  expect([animator.outcome?.winner, sounds.at(-1)]).toEqual([0, 'fanfare']);
});

test('hurrying lands what is queued, and leaves later shots their time', async () => {
  const game = after(newGame(), 'B2', 'D4');
  const { animator, clock } = animate(newGame(), game);
  animator.fastForward();
  await settle();
  expect([animator.shots.length, clock.pending]).toEqual([2, 0]);
  animator.show(viewOf(after(game, 'B3'), 0));
  await clock.advance(BEAT - 1);
  expect(animator.shots).toHaveLength(2);
});

test('with beats of no length there are no effects, and a salvo is summed up', async () => {
  const game = newGame(SALVO);
  const { effects, ticker, announcements } = animate(
    game,
    after(game, 'A1 A2 B1 B2 B3', 'C1 D1 D2 D3 D4'),
    0,
  );
  await settle();
  expect([effects(), ticker(0), ticker(1)]).toEqual([
    [],
    'You hit 2 of 5.',
    'The enemy hit 1 of 5.',
  ]);
  expect(announcements).toEqual([
    expect.stringMatching(/^Your shot: A1, hit\. [^E]*Your shot: B3, miss\.$/),
    expect.stringMatching(/^Enemy's shot: C1, hit\. .*D4, miss\. Your turn\.$/),
  ]);
});

test('a side’s result stays while the other fires, and a sinking is said after its hit', async () => {
  const before = after(newGame(), 'I1', 'B1');
  const { animator, clock, ticker, announcements } = animate(before, after(before, 'I2', 'A1'));
  await clock.advance(BEAT * 7.5);
  expect([ticker(0), ticker(1)]).toEqual(["You sank the enemy's Patrol Boat!", "Enemy's shot: A1"]);
  expect(announcements).toEqual(["Your shot: I2, hit. You sank the enemy's Patrol Boat!"]);
  await clock.advance(BEAT * 3);
  expect([0, 1].map((side) => toneOf(animator.reportOf(side).entry))).toEqual(['good', 'bad']);
});

test('the outcome waits for the reveal, and is never sounded once closed', async () => {
  const { animator, clock, sounds } = animate(newGame(), resigned(newGame()));
  expect([animator.revealing, animator.outcome]).toEqual([true, null]);
  await clock.advance(BEAT);
  expect([animator.log.map(entryText), sounds]).toEqual([
    ['You resigned. Captain wins!'],
    ['defeat'],
  ]);

  const closed = animate(newGame(), resigned(newGame()));
  closed.animator.close();
  await closed.clock.advance(BEAT);
  expect(closed.sounds).toEqual([]);
});

test('a game that is opened plays nothing again, and names are told as they were typed', () => {
  const players = [
    { kind: 'human', name: '{Ada}' },
    { kind: 'human', name: "B'ob" },
  ] as const;
  const rules = { ...CLASSIC, namesHits: true };
  const game = resigned(after(newGame(rules, { players }), 'I1', 'B1', 'I2'));
  const { animator, sounds } = animate(game, game);
  expect(sounds).toEqual([]);
  expect(animator.log.map(entryText)).toEqual([
    'Your shot: I1, hit the Patrol Boat.',
    "Enemy's shot: B1, miss.",
    'Your shot: I2, hit.',
    "You sank the enemy's Patrol Boat!",
    "{Ada} resigned. B'ob wins!",
  ]);
  expect(publicReport(viewOf(game, 0))).toBe('{Ada} fired: I2, sank the Patrol Boat.');
  const salvo = after(newGame({ ...rules, turn: SALVO.turn }, { players }), 'I1 B1 I2 B2 B3');
  expect(publicReport(viewOf(salvo, 0))).toBe(
    '{Ada} fired: I1, hit the Patrol Boat. B1, miss. I2, sank the Patrol Boat. B2, miss. B3, miss.',
  );
});
