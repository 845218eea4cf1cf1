import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Dispute } from '../../core/game/dispute';
import { play, replay, type Game } from '../../core/game/game';
import { firedBy } from '../../core/game/sides';
import { unwrap } from '../../core/result';
import { CLASSIC, RULE_SETS, type Rules } from '../../core/rules/rules';
import { bareShot } from '../../core/rules/shots';
import { houseRules, playOut, remoteSeat, sealFriend, seededSetup } from '../../core/testing';
import { translateRefusal } from '../../locales/translate';
import { Profile, SAMPLE } from './testing';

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
  ])('verified, unverified and disputed games of %s', async (_, anyRules, numRuns) => {
    const property = fc.asyncProperty(anyRules, fc.nat(), (rules, seed) => {
      const [verified, unverified, disputed] = [0, 1, 2].map((n) =>
        playOut(setupOf(rules, seed + n)),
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

describe('a refusal names its cause', () => {
  const file = JSON.parse(SAMPLE);
  const [local, verified, unverified, disputed] = [0, 8, 9, 10].map((index) => file.games[index]);
  const brief = (answers: string) => ({ ...unverified, first: 1, moves: '1:A1 1:resign', answers });
  const { said } = disputed.dispute;
  const lie = (changes: object) => ({ ...disputed, dispute: { ...disputed.dispute, ...changes } });

  it.each([
    [{ ...local, fleets: [local.fleets[0], null] }, 'Only a game between two computers can'],
    [{ ...local, answers: '' }, 'Only a game between two computers can'],
    [{ ...local, dispute: { kind: 'other-fleet' } }, 'Only a game between two computers can'],
    [{ ...verified, moves: `1:hint ${verified.moves}` }, 'has no hints.'],
    [{ ...verified, challenge: { daily: null, known: false } }, 'cannot be a challenge.'],
    [{ ...verified, habits: [verified.fleets[0]] }, 'Admiral’s habits and expectations'],
    [{ ...verified, expects: 'people' }, 'Admiral’s habits and expectations'],
    [{ ...verified, sharedScreen: true }, 'has no shared screen.'],
    [{ ...verified, tossed: false }, 'a coin toss before its first shot.'],
    [{ ...unverified, fleets: [null, null] }, 'needs the player’s fleet'],
    [{ ...verified, players: [{ name: 'A' }, { friend: 'B', key: 'ab' }] }, '“players.1.key”'],
    [{ ...verified, answers: unverified.answers }, 'and not both.'],
    [{ ...unverified, answers: null }, 'and not both.'],
    [{ ...unverified, answers: undefined }, '“answers”: It is missing.'],
    [{ ...disputed, dispute: undefined }, '“dispute”: It is missing.'],
    [{ ...verified, dispute: { kind: 'other-fleet' } }, 'a verified fleet cannot be disputed.'],
    [{ ...unverified, dispute: { kind: 'rudeness' } }, '“dispute.kind”'],
    [lie({ truth: said }), '“dispute”: It should hold one of the friend’s answers'],
    [lie({ said: disputed.dispute.truth, truth: said }), '“dispute”: It should hold one of'],
    [lie({ truth: 'sunk' }), '“dispute”: “sunk” should be written like'],
    [brief('A1:sunk'), 'Answer 1: “A1:sunk” should be written like'],
    [brief('A1:miss:1'), 'Answer 1: “A1:miss:1” should be written like'],
    [brief('A1:sunk:6'), 'Answer 1: The fleet has no ship 6.'],
    [brief('K1:miss'), 'Answer 1: K1 is off the board'],
    [brief('A2:miss'), 'Move 1 (1:A1) is illegal. The answers do not match'],
    [brief('A1:miss A2:miss'), 'The answers do not match'],
    [brief('A1:sunk:1'), 'No fleet could give that answer at A1'],
    [{ ...unverified, answers: unverified.answers.replace(/ \S+$/, '') }, 'It is not finished.'],
    [
      { ...brief('A2:miss B1:miss A1:hit'), moves: '1:A2 2:A1 1:B1 2:A2 1:A1 1:resign' },
      'No fleet could give all of the friend’s answers.',
    ],
  ])('for record %#: $1', async (record, cause) => {
    const profile = new Profile();
    const result = await profile.import(JSON.stringify({ ...file, games: [record] }));
    expect(result.ok || translateRefusal(result)).toContain(cause);
    expect(profile.games.anyFinished()).toBe(false);
  });
});
