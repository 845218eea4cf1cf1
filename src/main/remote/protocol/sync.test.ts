import { describe, expect, test } from 'vitest';
import { replay } from '../../../core/game/game';
import { unwrap } from '../../../core/result';
import { BATTLE_BOATS } from '../../../core/rules/rules';
import { customRules, seededLayout } from '../../../core/testing';
import { gameOf } from './game-from-log';
import { fire, receive, resign } from './steps';
import { deliver, expectOneGame, Peer, reconnect } from './testing';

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
  shooter.become(unwrap(fire(shooter.log, { cells: [target.log.secrets.layout[0].cell] })));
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
    shooter.become(unwrap(fire(shooter.log, { cells: [cell] })));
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
    restored.become(unwrap(fire(backup, { cells: [0] })));
    deliver(peers);
    restored.log = firesAgain ? unwrap(fire(backup, { cells: [1] })) : backup;
    const before = peers.map(({ log }) => log);
    reconnect(peers);
    const stopped = before.map((log) => ({ ...log, stopped: 'records-differ' }));
    expect(peers.map(({ log }) => log)).toEqual(stopped);
  });
});
