import { expect, test } from 'vitest';
import { pointsOf } from '../../../core/game/arsenal';
import { startGame, viewOf, type Game } from '../../../core/game/game';
import { unwrap } from '../../../core/result';
import { ARSENAL, type Rules } from '../../../core/rules/rules';
import { allUsesOf, areaOf, WEAPON_NAMES } from '../../../core/rules/weapons';
import { layoutAt, playAtRandom, seededSetup } from '../../../core/testing';
import { after, newGame, settle } from '../../app/testing';
import { landingShare } from '../../board/weapons/timing';
import { entryText, tickerText } from './log/entry-text';
import { logGroups } from './log/groups';
import { lastRoundText, publicReport } from './log/narration';
import { ShotAnimator } from './shot-animator.svelte';
import { fakeAnimatorDeps } from './testing';

const BEAT = 1000;

function animate(from: Game, moves: string[], phaseMs = BEAT) {
  const deps = fakeAnimatorDeps(phaseMs);
  const animator = new ShotAnimator(viewOf(from, 0), deps);
  animator.show(viewOf(after(from, ...moves), 0));
  return {
    ...deps,
    animator,
    landed: () => animator.shots.length - from.shots.length,
    effects: () => animator.effects.map(({ kind }) => kind),
    run: () => animator.effects.find((effect) => effect.kind === 'weapon')?.run,
    ticker: (side = 0) => tickerText(animator.reportOf(side)),
    log: () => animator.log.map(entryText),
  };
}

/** Both sides have six points. */
const rich = (rules: Rules = ARSENAL): Game =>
  after(newGame(rules), 'J8', 'J8', 'J9', 'J9', 'J10', 'J10');

test('every weapon reaches its cells in the order answered, within its phase', () => {
  for (const size of [5, 10])
    for (const use of WEAPON_NAMES.flatMap((weapon) => allUsesOf(size, weapon))) {
      const shares = areaOf(size, use).map((cell) => landingShare(size, use, cell));
      const steps = [...shares, 1].map((share, index) => share - (shares[index - 1] ?? 0));
      expect(Math.min(...(use.weapon === 'sonar' ? shares : steps))).toBeGreaterThan(0);
    }
});

test('a barrage is one gesture, and is summed up only after its last cell', async () => {
  const { animator, clock, landed, ticker, log, announcements } = animate(rich(), ['barrage B2']);
  await clock.advance(240);
  expect([landed(), pointsOf(animator.record, 0), ticker()]).toEqual([0, 6, 'Your Barrage at B2']);
  await clock.advance(320);
  expect([landed(), pointsOf(animator.record, 0), announcements]).toEqual([5, 0, []]);
  expect(log()[6]).toBe('Your Barrage at B2');
  await clock.advance(300);
  expect(announcements).toEqual([
    'Your Barrage at B2 hit 6 of 9. A1, hit. A2, hit. A3, hit. C1, hit. C2, hit. C3, hit. You have 0 points.',
  ]);
  const { summary, entries } = logGroups(animator.log).at(-1);
  expect([entryText(summary), entries.length]).toEqual(['Your Barrage at B2 hit 6 of 9.', 9]);
  await clock.advance(BEAT * 2);
  expect([ticker(), animator.idle]).toEqual(['Your Barrage at B2 hit 6 of 9.', true]);
});

test('a torpedo is drawn along its whole lane, makes no splash, and stops at a ship', async () => {
  const { clock, run, effects, sounds, ticker } = animate(rich(), ['torpedo A10 across']);
  expect([run().cells.length, run().rate]).toEqual([10, 1]);
  await clock.advance(600);
  expect([run().rate, effects()]).toEqual([0, ['weapon', 'burst']]);
  await clock.advance(BEAT * 2);
  expect([effects(), sounds]).toEqual([['burst'], ['torpedo left', 'hit left']]);
  expect(ticker()).toBe('Your Torpedo from A10 hit A5.');
});

test('planes fly on after their last bomb, however early it falls', async () => {
  const deps = {
    ...fakeAnimatorDeps(1),
    phaseDuration: (phase) => (phase === 'weapon' ? BEAT : 1),
  };
  const animator = new ShotAnimator(viewOf(rich(), 0), deps);
  animator.show(viewOf(after(rich(), 'strike J4'), 0));
  await deps.clock.advance(BEAT - 1);
  expect([animator.shots.length, animator.effects[0].kind]).toEqual([9, 'weapon']);
  await deps.clock.advance(1);
  expect(animator.idle).toBe(true);
});

test.each([
  ['B2', 'contact', 'contact!'],
  ['B8', 'clear', 'clear.'],
])(
  'sonar at %s tells of %s once it has swept, though it fires no shot',
  async (at, sound, word) => {
    const { animator, clock, effects, sounds, log, ticker } = animate(newGame(ARSENAL), [
      `sonar ${at}`,
    ]);
    await clock.advance(840);
    expect([animator.record.weaponsUsed, log(), animator.idle]).toEqual([[], [], false]);
    await clock.advance(20);
    expect([animator.record.weaponsUsed.length, effects()]).toEqual([1, ['weapon', 'echo']]);
    await clock.advance(BEAT * 2);
    const line = `Your Sonar at ${at}: ${word} Your turn goes on.`;
    expect([log(), ticker(), sounds]).toEqual([[line], line, ['sonar left', `${sound} left`]]);
  },
);

test('a turn with sonar in it is told whole, on request and at a handover', () => {
  const players = ['Ada', 'Bob'].map((name) => ({ kind: 'human', name }));
  const moves = ['sonar B8', 'A1', 'charges A2 across'];
  expect(lastRoundText(viewOf(after(newGame(ARSENAL), ...moves), 0))).toBe(
    "Your Sonar at B8: clear. Your turn goes on. Your shot: A1, hit. Enemy's Depth charges at A2 hit 3 of 3. A1, hit. A2, hit. A3, hit. Your turn.",
  );
  const game = after(newGame(ARSENAL, { players }), ...moves.slice(0, 2));
  expect(publicReport(viewOf(game, 0))).toBe(
    "Ada's Sonar at B8: clear. The turn goes on. Ada fired: A1, hit.",
  );
});

test('a weapon is lost once its ship has had its moment, on either side', async () => {
  const before = after(newGame(ARSENAL), 'I1', 'I1');
  const { animator, clock, effects, sounds, log } = animate(before, ['I2', 'charges I2 across']);
  await clock.advance(BEAT * 6 - 1);
  expect(effects()).not.toContain('loss');
  await clock.advance(1);
  expect([effects().at(-1), sounds.at(-1)]).toEqual(['loss', 'weapon-lost left']);
  await clock.advance(BEAT * 8);
  expect(log().filter((line) => line.includes('lost'))).toEqual([
    'The enemy has lost a weapon: Sonar.',
    'You have lost a weapon: Sonar.',
  ]);
  expect([0, 1].map((side) => animator.reportOf(side).lost)).toEqual([['sonar'], ['sonar']]);
  animator.fastForward();
  expect(effects()).not.toContain('loss');
});

test('a weapon that another ship still carries is not lost', async () => {
  const fleet = ARSENAL.fleet.with(0, { ...ARSENAL.fleet[0], weapon: 'sonar' });
  const { sounds, log } = animate(newGame({ ...ARSENAL, fleet }), ['charges I2 across'], 0);
  await settle();
  expect(sounds).toEqual(['charges left', 'hit left', 'hit left', 'sinking 2 left', 'splash left']);
  expect(log().join()).not.toContain('lost');
});

test('a weapon slows before the last ship’s last cell', async () => {
  const rules = { ...ARSENAL, fleet: ARSENAL.fleet.slice(3, 4) };
  const fleet = layoutAt(rules, 'A1 h');
  const game = unwrap(startGame(seededSetup(rules, 1, { layouts: [fleet, fleet] })));
  const { clock, run, effects, landed, log } = animate(game, ['charges A2 across']);
  await clock.advance(710);
  expect([landed(), effects().at(-1)]).toEqual([2, 'spotlight']);
  expect([run().rate, run().played]).toEqual([expect.closeTo(0.13), expect.closeTo(700)]);
  await clock.advance(BEAT - 20);
  expect(landed()).toBe(2);
  await clock.advance(20);
  expect(effects().slice(-3)).toEqual(['flash', 'sinking', 'burst']);
  expect(log().join()).not.toContain('lost');
});

test('hurrying lands every weapon that is queued, and leaves nothing of them', async () => {
  const moves = ['sonar B8', 'B1', 'barrage B2'];
  const { animator, clock, effects, landed } = animate(rich(), moves);
  animator.fastForward();
  await settle();
  expect([landed(), animator.idle, clock.pending]).toEqual([10, true, 0]);
  expect(effects()).not.toContain('weapon');
});

test('a whole game is shown in the end, and each of its moves is announced once', async () => {
  const game = playAtRandom(seededSetup(ARSENAL, 1));
  const deps = fakeAnimatorDeps(0);
  const animator = new ShotAnimator(viewOf(playAtRandom(game.setup, 0), 0), deps);
  animator.show(viewOf(game, 0));
  await settle();
  expect(animator.record).toEqual({ shots: game.shots, weaponsUsed: game.weaponsUsed });
  expect([deps.announcements.length, animator.effects]).toEqual([game.moves.length, []]);
});
