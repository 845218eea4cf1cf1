import { expect, test } from 'vitest';
import { ARSENAL, CLASSIC } from '../../../core/rules/rules';
import {
  challengeText,
  ownScoreLabel,
  parTarget,
  senderTarget,
  senderText,
  verdictOf,
} from './score-text';

const score = (shots: number, assisted = false) => ({ shots, assisted });
const from = (shots: number | null) => senderTarget({ name: 'Bo', score: shots && score(shots) });

test.each([
  [score(41), parTarget(44), 'You beat par by 3 shots!', true],
  [score(44), parTarget(44), 'You matched par.', false],
  [score(45), parTarget(44), '1 shot over par.', false],
  [score(41), parTarget(null), '', false],
  [
    score(17, true),
    parTarget(44),
    'You had hints or knew the fleet, so this score cannot win.',
    false,
  ],
  [null, parTarget(44), 'The fleet got away, so there is no score.', false],
  [score(41), from(50), 'You win the challenge by 9 shots!', true],
  [score(41), from(41), 'The challenge is a tie.', false],
  [score(41), from(39), 'You lose the challenge by 2 shots.', false],
  [score(90), from(null), 'Only you sank the fleet!', true],
  [score(41), undefined, '', false],
])('%j against %j', (own, target, text, won) => {
  expect(verdictOf(CLASSIC, own, target)).toEqual({ text, won });
});

test.each([
  ['Player', score(41, true), 'Friend sank this fleet in 41 shots (with help).'],
  ['<b>{name}', null, '<b>{name} did not sink this fleet.'],
])('a sender called %s', (name, score, text) => {
  expect(senderText(CLASSIC, { name, score })).toBe(text);
});

test('the player does not boast of someone else’s score', () => {
  const sender = { name: 'Bo', score: score(41) };
  expect(challengeText(CLASSIC, 'CODE', sender, false)).toMatch(/^I sank .* 41 shots.* CODE$/);
  expect(challengeText(CLASSIC, 'CODE', sender, true)).toMatch(
    /^Bo sank this fleet in 41 shots.* CODE$/,
  );
});

test('with weapons, a score is told in turns', () => {
  const sender = { name: 'Bo', score: score(27) };
  expect(ownScoreLabel(ARSENAL)).toBe('Your turns');
  expect(challengeText(ARSENAL, 'CODE', sender, false)).toMatch(/^I sank .* in 27 turns\./);
  expect(senderText(ARSENAL, sender)).toBe('Bo sank this fleet in 27 turns.');
  expect([26, 29].map((own) => verdictOf(ARSENAL, score(own), from(27)).text)).toEqual([
    'You win the challenge by 1 turn!',
    'You lose the challenge by 2 turns.',
  ]);
});
