// Other people's apps speak this. Once it is released, the recording is never made again.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { unwrap } from '../../../core/result';
import { ARSENAL } from '../../../core/rules/rules';
import { WEAPON_NAMES } from '../../../core/rules/weapons';
import { layoutAt } from '../../../core/testing';
import { deriveFromInvitation, formatInvitation } from './invitation';
import { isComplete, matchLogSchema } from './match-log';
import { fire } from './steps';
import { deliver, expectOneGame, Peer, reconnect } from './testing';

const FILE = join(import.meta.dirname, 'samples/version-2.txt');

const rules = { ...ARSENAL, name: 'Small arsenal', size: 6 };
const layout = layoutAt(rules, 'A1 across', 'B1 across', 'C1 across', 'D1 across', 'F5 across');
const invitation = { reach: 'anywhere', secret: Array.from({ length: 17 }, (_, index) => index) };
const { game } = deriveFromInvitation(invitation);

const shots = (...cells) => cells.map((cell) => ({ cells: [cell] }));
/** Ada's, and then Ben's. She wins, whoever fires first. */
const ATTACKS = [
  [
    { weapon: 'sonar', cell: 25 },
    ...shots(4, 3, 5, 11),
    { weapon: 'torpedo', cell: 33, direction: 'down' },
    ...shots(10, 16, 17, 22, 23, 28),
    { weapon: 'barrage', cell: 7 },
    ...shots(34, 35),
    { weapon: 'charges', cell: 19, direction: 'across' },
  ],
  [
    { weapon: 'sonar', cell: 30 },
    ...shots(5, 11, 16, 17),
    { weapon: 'strike', cell: 28 },
    ...shots(22, 15, 10, 26, 27, 14, 29, 32, 0, 1),
  ],
];

/** Plays the game, with `carry` taking each move to the other side, and gives what was said. */
function playOut(carry) {
  const peers = Peer.pair(rules, game);
  const lines = reconnect(peers);
  for (const peer of peers) peer.place(layout);
  lines.push(...deliver(peers));
  const left = ATTACKS.map((attacks) => [...attacks]);
  while (!peers[0].game.outcome) {
    const side = peers[0].mayFire ? 0 : 1;
    peers[side].become(unwrap(fire(peers[side].log, left[side].shift())));
    lines.push(...carry(peers, side));
  }
  expectOneGame(peers);
  expect(peers.map(({ log }) => isComplete(log))).toEqual([true, true]);
  return { lines, peers };
}

test('a game with every weapon is spoken exactly as it was recorded', () => {
  const { lines, peers } = playOut(deliver);
  const used = new Set(peers[0].game.weaponsUsed.map(({ weapon }) => weapon));
  expect(used).toEqual(new Set(WEAPON_NAMES));
  const head = [`invitation ${formatInvitation(invitation)}`, `rules ${JSON.stringify(rules)}`];
  expect([...head, ...lines]).toEqual(readFileSync(FILE, 'utf8').trim().split('\n'));
});

test.each([
  ['before it arrives', false],
  ['before its answer arrives', true],
])('the game is the same if both apps restart after each attack, %s', (_, arrives) => {
  const { peers } = playOut((peers, side) => {
    if (arrives) for (const bytes of peers[side].outbox) peers[1 - side].take(bytes);
    for (const peer of peers) peer.log = matchLogSchema.parse(JSON.parse(JSON.stringify(peer.log)));
    expect(peers[side].mayFire).toBe(false);
    return reconnect(peers);
  });
  expect(peers[0].game).toEqual(playOut(deliver).peers[0].game);
});
