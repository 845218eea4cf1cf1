import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Dispute } from '../../core/game/dispute';
import { play, replay, type Game } from '../../core/game/game';
import { firedBy } from '../../core/game/sides';
import { unwrap } from '../../core/result';
import { CLASSIC, isArmed, RULE_SETS, type Rules } from '../../core/rules/rules';
import { bareShot } from '../../core/rules/shots';
import {
  armedHouseRules,
  houseRules,
  playAtRandom,
  playOut,
  remoteSeat,
  sealFriend,
  seededSetup,
} from '../../core/testing';
import { Profile } from './testing';

const TIMES = { startedAt: 0, playedAt: 1000, playMs: 10, someoneElses: false };

const setupOf = (rules: Rules, seed: number) =>
  seededSetup(rules, seed, {
    id: crypto.randomUUID(),
    players: [{ kind: 'human', name: 'Ada' }, remoteSeat('Bo')],
    tossed: true,
  });

async function expectRoundTrip(...games: Game[]): Promise<void> {
  const [here, there] = [new Profile(), new Profile()];
  for (const game of games) here.store({ game, ...TIMES });
  unwrap(await there.import((await here.export()).text));
  expect(there.contents()).toEqual(here.contents());
  for (const game of games) expect(unwrap(there.games.loadFinished(game.setup.id))).toEqual(game);
}

function falseAnswerIn({ shots }: Game): Dispute {
  const said = bareShot(firedBy(shots, 0)[0]);
  const truth = { cell: said.cell, answer: said.answer === 'miss' ? 'hit' : 'miss' } as const;
  return { kind: 'false-answer', said, truth };
}

describe('an export and an import keep exactly', () => {
  it.each([
    ...RULE_SETS.map((rules) => [rules.name, fc.constant(rules), 2]),
    ['house rules', houseRules, 10],
    ['armed house rules', armedHouseRules, 3],
  ])('verified, unverified and disputed games of %s', async (_, anyRules, numRuns) => {
    const property = fc.asyncProperty(anyRules, fc.nat(), (rules, seed) => {
      const [verified, unverified, disputed] = [0, 1, 2].map((n) =>
        (isArmed(rules) ? playAtRandom : playOut)(setupOf(rules, seed + n)),
      );
      return expectRoundTrip(
        verified,
        sealFriend(unverified),
        sealFriend(disputed, falseAnswerIn(disputed)),
      );
    });
    await fc.assert(property, { seed: 1, numRuns });
  });

  it.each<Dispute>([
    { kind: 'other-fleet' },
    { kind: 'illegal-fleet' },
    { kind: 'illegal-move' },
    { kind: 'impossible-answer', cell: 12 },
    { kind: 'impossible-scan', cell: 12 },
    { kind: 'wrong-cells', weapon: 'torpedo' },
    { kind: 'illegal-weapon', weapon: 'barrage', reason: 'too-few-points' },
  ])('a dispute of kind $kind', (dispute) =>
    expectRoundTrip(sealFriend(playOut(setupOf(CLASSIC, 1)), dispute)),
  );

  it.each([0, 1] as const)('a shot left unanswered when side %i resigned', (by) => {
    const { setup, moves } = sealFriend(playOut(setupOf(CLASSIC, 1), 'cadet', 5));
    const waiting = unwrap(
      replay(setup, moves.with(-1, { kind: 'fire', by: 0, cells: moves[4].cells })),
    );
    return expectRoundTrip(unwrap(play(waiting, { kind: 'resign', by })));
  });

  it('a game resigned before the fleets were placed', () => {
    const setup = { ...setupOf(CLASSIC, 1), layouts: ['sealed', 'sealed'] as const };
    delete setup.tossed;
    return expectRoundTrip(unwrap(replay(setup, [{ kind: 'resign', by: 1 }])));
  });
});

it('an export holds nothing of the exchange or the settings', async () => {
  const profile = new Profile();
  const game = sealFriend(playOut(setupOf(CLASSIC, 1)));
  profile.store({ game, ...TIMES, matchLog: '{"salt":"SECRET"}', awaitingAck: true });
  profile.database.exec(`INSERT INTO settings VALUES ('identity', '"SECRET"')`);
  for (const id of [undefined, game.setup.id]) {
    const { text, written } = await profile.export(id);
    expect(written).toBe(1);
    expect(text).not.toMatch(/SECRET|exchange|unsettled|matchLog|awaitingAck/);
  }
});
