import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay } from '../game/game';
import { firedBy, LEVELS } from '../game/sides';
import { unwrap } from '../result';
import { shipsAfloat } from '../rules/shots';
import { houseRules, playOut, seededSetup } from '../testing';

test.each(LEVELS)('%s plays random house rules to the end', { timeout: 120_000 }, (level) => {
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
