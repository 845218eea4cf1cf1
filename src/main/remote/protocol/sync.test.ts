import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { replay } from '../../../core/game/game';
import { createRandom } from '../../../core/random';
import { unwrap } from '../../../core/result';
import { packFleet } from '../../../core/rules/packing';
import { BATTLE_BOATS, RULE_SETS } from '../../../core/rules/rules';
import { customRules, nextMove, seededLayout } from '../../../core/testing';
import { matchLogSchema, hasMessage, isComplete } from './match-log';
import { gameOf } from './game-from-log';
import { fire, receive, resign } from './steps';
import { deliver, Peer, reconnect } from './testing';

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

function shoot(peer, level = 'captain') {
  peer.become(unwrap(fire(peer.log, nextMove(peer.game, level).cells)));
}

/** A game as anyone would tell it: by names, where each app has its own player first. */
function told({ game: { setup, shots, moves, outcome } }) {
  const name = (side) => setup.players[side].name;
  return {
    first: name(setup.first),
    fleets: { [name(0)]: setup.layouts[0], [name(1)]: setup.layouts[1] },
    shots: shots.map((shot) => ({ ...shot, by: name(shot.by) })),
    moves: moves.map((move) => ({ ...move, by: name(move.by) })),
    outcome: { ...outcome, winner: name(outcome.winner) },
  };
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

function expectOneGame(peers) {
  expect(told(peers[0])).toEqual(told(peers[1]));
  for (const { game } of peers) {
    expect(game.setup.layouts).not.toContain('sealed');
    expect(unwrap(replay(game.setup, game.moves))).toEqual(game);
  }
}

describe('over a link that drops, repeats and cuts, two apps end with the same game', () => {
  test.each(RULE_SETS.map((rules) => [rules.name, rules]))('%s', (_, rules) => {
    expectOneGame(playRoughly(rules, 1, false));
  });

  test.each([false, true])('house rules, resigning: %s', (resigning) => {
    const resigned = new Set();
    fc.assert(
      fc.property(smallRules, fc.nat(), (rules, seed) => {
        const peers = playRoughly(rules, seed, resigning);
        expectOneGame(peers);
        resigned.add(peers[0].game.outcome.resigned);
      }),
      { seed: 1, numRuns: 60 },
    );
    expect(resigned.has(true)).toBe(resigning);
  });
});

/** The one who is to fire comes first. */
function begun(rules = BATTLE_BOATS, luck = 0) {
  const peers = Peer.pair(rules);
  peers.forEach((peer, side) => peer.place(seededLayout(rules, 1, side), luck));
  reconnect(peers);
  return peers[0].mayFire ? peers : peers.toReversed();
}

test('the coin favours neither', () => {
  const firsts = Array.from(
    { length: 200 },
    (_, luck) => begun(BATTLE_BOATS, luck)[0].log.player.name,
  );
  const ada = firsts.filter((name) => name === 'Ada').length;
  expect(Math.abs(ada - 100)).toBeLessThan(25);
});

test('a half of the coin is shown only once both are promised', () => {
  const peers = Peer.pair(BATTLE_BOATS);
  peers[0].place(seededLayout(BATTLE_BOATS, 1));
  expect(reconnect(peers).join()).not.toContain(peers[0].log.secrets.coin);
  peers[1].place(seededLayout(BATTLE_BOATS, 2));
  expect(deliver(peers).join()).toContain(peers[0].log.secrets.coin);
});

test('if both resign at once, the side that was to move loses', () => {
  const peers = begun();
  for (const peer of peers) peer.become(unwrap(resign(peer.log)));
  deliver(peers);
  expectOneGame(peers);
  expect(peers[0].game.outcome).toEqual({ winner: 1, resigned: true });
  expect(peers.map(({ game }) => game.setup.ruling)).toEqual(['both-resigned', 'both-resigned']);
});

test('a winning shot stands, though its side resigned before the answer came', () => {
  const peers = begun(customRules([1], { size: 5 }));
  const [shooter, target] = peers;
  shooter.become(unwrap(fire(shooter.log, [target.log.secrets.layout[0].cell])));
  shooter.become(unwrap(resign(shooter.log)));
  expect(shooter.game.outcome).toEqual({ winner: 1, resigned: true });
  deliver(peers);
  expectOneGame(peers);
  expect(shooter.game.outcome).toEqual({ winner: 0, resigned: false });
  expect(peers.map(({ game }) => game.setup.ruling)).toEqual(['shot-won', undefined]);
});

describe.each([
  ['wins if it sank the fleet', 0, { winner: 0, resigned: false }],
  ['is no part of the game if it did not', 1, { winner: 1, resigned: true }],
])('a shot that is never answered, from a side that then resigns, %s', (_, off, outcome) => {
  function firedAndResigned() {
    const peers = begun(customRules([1], { size: 5 }));
    const [shooter, target] = peers;
    const cell = (target.log.secrets.layout[0].cell + off) % 25;
    shooter.become(unwrap(fire(shooter.log, [cell])));
    shooter.become(unwrap(resign(shooter.log)));
    return peers;
  }

  test('when the other side had resigned too', () => {
    const peers = firedAndResigned();
    peers[1].become(unwrap(resign(peers[1].log)));
    deliver(peers);
    expectOneGame(peers);
    expect(peers[0].game.outcome).toEqual(outcome);
    expect(peers[0].game.setup.ruling).toBe(off ? 'both-resigned' : 'shot-won');
  });

  test('when the other side keeps back its answer, and shows its fleet', () => {
    const [shooter, target] = firedAndResigned();
    const { layout, salt } = target.log.secrets;
    const game = gameOf(receive(shooter.log, { kind: 'reveal', layout, salt }));
    expect(game).toMatchObject({ outcome, shots: { length: 1 - off } });
    expect(game.setup.ruling).toBe(off ? undefined : 'shot-won');
    expect(unwrap(replay(game.setup, game.moves))).toEqual(game);
  });
});

describe('an old backup stops the game on both sides, and neither record changes', () => {
  test.each([
    ['as it was restored', false],
    ['with another shot fired from it', true],
  ])('%s', (_, firesAgain) => {
    const peers = begun();
    const [restored] = peers;
    const backup = restored.log;
    restored.become(unwrap(fire(backup, [0])));
    deliver(peers);
    restored.log = firesAgain ? unwrap(fire(backup, [1])) : backup;
    const before = peers.map(({ log }) => log);
    reconnect(peers);
    const stopped = before.map((log) => ({ ...log, stopped: 'records-differ' }));
    expect(peers.map(({ log }) => log)).toEqual(stopped);
  });
});
