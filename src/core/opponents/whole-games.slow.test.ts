import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { replay } from '../game/game';
import { firedBy, LEVELS } from '../game/sides';
import { unwrap } from '../result';
import { RULE_SETS } from '../rules/rules';
import { shipsAfloat } from '../rules/shots';
import { houseRules, playOut, seededSetup } from '../testing';

it.each(LEVELS)('%s plays random house rules to the end', (level) => {
  fc.assert(
    fc.property(houseRules, fc.nat(), (rules, seed) => {
      const game = playOut(seededSetup(rules, seed), level);
      expect(shipsAfloat(rules, firedBy(game.shots, game.outcome!.winner))).toEqual([]);
      expect(unwrap(replay(game.setup, game.moves))).toEqual(game);
      for (const shot of game.shots)
        if (shot.answer === 'hit') expect(shot.ship !== undefined).toBe(rules.namesHits);
    }),
    { seed: 7, numRuns: level === 'admiral' ? 5 : 12 },
  );
});

describe.each(LEVELS)('the %s', (level) => {
  it.each(RULE_SETS)('plays $name legally to the end, the same way every time', (rules) => {
    const game = playOut(seededSetup(rules, 7), level);
    expect(game.outcome).not.toBeNull();
    expect(playOut(game.setup, level).moves).toEqual(game.moves);
    expect(playOut({ ...game.setup, seed: 8 }, level).moves).not.toEqual(game.moves);
  });
});
