import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../core/random';
import { unwrap } from '../../../core/result';
import { packFleet } from '../../../core/rules/packing';
import { isArmed, RULE_SETS } from '../../../core/rules/rules';
import { WEAPON_NAMES } from '../../../core/rules/weapons';
import { customRules, nextMove, randomMove, seededLayout } from '../../../core/testing';
import { hasMessage, isComplete, matchLogSchema } from './match-log';
import { fire, resign } from './steps';
import { expectOneGame, Peer } from './testing';

const smallRules = fc
  .tuple(
    fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 3 }),
    fc.record({
      touching: fc.boolean(),
      turn: fc.constantFrom('single', 'again', 'salvo'),
      namesHits: fc.boolean(),
      reveal: fc.boolean(),
    }),
  )
  .map(([lengths, changes]) => customRules(lengths, { size: 5, ...changes }))
  .filter((rules) => packFleet(rules).ok);

const armedRules = fc
  .tuple(smallRules, fc.shuffledSubarray([...WEAPON_NAMES], { minLength: 3 }))
  .map(([rules, weapons]) => ({
    ...rules,
    turn: 'single',
    fleet: rules.fleet.map((ship) => ({ ...ship, weapon: weapons[ship.length - 1] })),
  }));

function shoot(peer, level = 'captain') {
  peer.become(
    unwrap(
      fire(peer.log, isArmed(peer.log.rules) ? randomMove(peer.game) : nextMove(peer.game, level)),
    ),
  );
}

/** Plays to the end over a link that drops, repeats and cuts, between apps that restart and resign. */
function playRoughly(rules, seed, resigning) {
  const random = createRandom(seed);
  const peers = Peer.pair(rules);
  const shown = [[], []];
  const connect = () => peers.forEach((peer) => peer.connect());
  connect();
  while (!peers.every(({ log }) => isComplete(log))) {
    const side = random.below(2);
    const [peer, other] = [peers[side], peers[1 - side]];
    const chance = random.below(100);
    const bytes = chance < 65 ? peer.outbox.shift() : undefined;
    if (bytes) {
      if (chance >= 6) other.take(bytes);
      else if (chance < 2) other.take(bytes.subarray(0, random.below(bytes.length)));
      if (chance >= 57) other.take(bytes);
    } else if (chance >= 97 || peer.broken) {
      peer.log = matchLogSchema.parse(JSON.parse(JSON.stringify(peer.log)));
      connect();
    } else if (chance < 65) continue;
    else if (!peer.log.secrets) peer.place(seededLayout(rules, seed, side), seed);
    else if (resigning && chance < 69) {
      const resigned = resign(peer.log);
      if (resigned.ok) peer.become(resigned.value);
    } else if (peer.mayFire) shoot(peer);

    const { shots, outcome } = other.game;
    expect(shots.slice(0, shown[1 - side].length)).toEqual(shown[1 - side]);
    shown[1 - side] = shots;
    if (!outcome) expect(hasMessage(other.log.sent, 'reveal')).toBe(false);
    expect([other.log.stopped, other.log.fault]).toEqual([null, null]);
  }
  return peers;
}

describe('over a link that drops, repeats and cuts, two apps end with the same game', () => {
  test.each(RULE_SETS.map((rules) => [rules.name, rules]))('%s', (_, rules) => {
    expectOneGame(playRoughly(rules, 1, false));
  });

  test.each([
    ['house rules', false, smallRules, 60],
    ['house rules', true, smallRules, 60],
    ['armed house rules', false, armedRules, 10],
    ['armed house rules', true, armedRules, 40],
  ])('%s, resigning: %s', (_, resigning, anyRules, numRuns) => {
    const resigned = new Set();
    fc.assert(
      fc.property(anyRules, fc.nat(), (rules, seed) => {
        const peers = playRoughly(rules, seed, resigning);
        expectOneGame(peers);
        resigned.add(peers[0].game.outcome.resigned);
      }),
      { seed: 1, numRuns },
    );
    expect(resigned.has(true)).toBe(resigning);
  });
});
