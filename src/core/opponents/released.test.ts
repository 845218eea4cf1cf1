// A saved game goes on with the replies that it would have had. Never update these digests: they
// were taken from the first release.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { packLayout } from '../game/habits';
import { BATTLE_BOATS, BATTLE_BOATS_MIXED, CLASSIC, SALVO, SEA_BATTLE } from '../rules/rules';
import { playOut, seededLayout, seededSetup, seeds, sinkFleet } from '../testing';

const RULE_SETS = [CLASSIC, BATTLE_BOATS, BATTLE_BOATS_MIXED, SALVO, SEA_BATTLE];
const LEVELS = ['cadet', 'lieutenant', 'captain', 'admiral'] as const;

const digest = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

test('every level plays every rule set as released', () => {
  const digests = RULE_SETS.map((rules) =>
    LEVELS.map((level) => {
      const { shots, outcome } = playOut(seededSetup(rules, 7), level);
      return digest([
        shots.map(({ by, move, cell, answer, ship }) => [by, move, cell, answer, ship]),
        outcome,
      ]);
    }).join(' '),
  );
  expect(digests).toEqual([
    '320f0d70b16976b9 74170a52c0804e6d 207368165a81cd2f f5c166b3adace93a',
    '2407726a3972f9d3 2407726a3972f9d3 2407726a3972f9d3 ec6d58c6444ccde5',
    'cceba39608979d00 8418418f1ffabeea 72284ec470ab016d 6596fcfccb87e08e',
    '6ec9bb45f89336c2 d72c93d82e30b39a 63187c9b65bd3110 fba4f9dff1a4d3aa',
    'e1710e9ec77381b5 017adc662b8c2bb0 69881b7245ca3301 1a910d13228cd76f',
  ]);
});

test('Admiral uses what it remembers as released', () => {
  const digests = RULE_SETS.map((rules) => {
    const habits = seeds(6).map((seed) => packLayout(seededLayout(rules, seed % 4)));
    const hunts = [1, 9].map((seed) =>
      sinkFleet('admiral', rules, seededLayout(rules, seed), 7, [], habits),
    );
    return digest(hunts.map((shots) => shots.map(({ cell }) => cell)));
  });
  expect(digests).toEqual([
    '59ff08142310676b',
    '25b38b1db9f6e3ef',
    'ef488983949f1ba5',
    '59ff08142310676b',
    'f472391346eee77b',
  ]);
});
