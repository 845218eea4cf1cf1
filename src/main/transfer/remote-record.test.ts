import { describe, expect, it } from 'vitest';
import { translateRefusal } from '../../locales/translate';
import { Profile, SAMPLE } from './testing';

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
  ])('for record %#: $1', async (record, cause) => {
    const profile = new Profile();
    const result = await profile.import(JSON.stringify({ ...file, games: [record] }));
    expect(result.ok || translateRefusal(result)).toContain(cause);
    expect(profile.games.anyFinished()).toBe(false);
  });
});
