// Games begun under version 1 go on, so its messages and hashes still hold. It is never recorded again.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatSymbols, INVITATION_PREFIX } from '../../../core/challenges/symbols';
import { refuse, unwrap } from '../../../core/result';
import { customRules, layoutAt } from '../../../core/testing';
import { isComplete } from './match-log';
import { gameIdAfter, hash, mdnsLabel } from './hashes';
import { deriveFromInvitation, parseInvitation } from './invitation';
import { publicKeyOf, signHash } from './keys';
import { fire } from './steps';
import { deliver, Peer, person, reconnect } from './testing';

const FILE = join(import.meta.dirname, 'samples/version-1.txt');

test('a game is spoken exactly as it was recorded', () => {
  const invitation = { reach: 'anywhere', secret: Array.from({ length: 17 }, (_, index) => index) };
  const { host, guest, game } = deriveFromInvitation(invitation);
  const code = formatSymbols([INVITATION_PREFIX, 1, 0, ...invitation.secret]);
  const rules = customRules([2, 1], { size: 5, turn: 'salvo' });
  const peers = Peer.pair(rules, game);
  const [ada, ben] = [person('Ada'), person('Ben')];
  const lines = [
    `invitation ${code}`,
    `host-key ${publicKeyOf(host)}`,
    `guest-key ${publicKeyOf(guest)}`,
    `rules ${JSON.stringify(rules)}`,
    `Ada-seed ${ada.seed}`,
    `Ada-key ${ada.key}`,
    `Ben-key ${ben.key}`,
    `Ada-label-for-Ben ${mdnsLabel('0123abcd', ada.key, ben.key)}`,
    `Ada-signature-for-a-handshake-hash-of-zeros ${signHash(ada.seed, hash('hello', '0'.repeat(128), ada.key))}`,
    ...reconnect(peers),
  ];
  peers[0].place(layoutAt(rules, 'A1 across', 'C3'));
  peers[1].place(layoutAt(rules, 'D5 down', 'B2'));
  lines.push(...deliver(peers));
  const aims = [
    [19, 0, 6, 24],
    [3, 0, 4, 12],
  ];
  while (!peers[0].game.outcome) {
    const side = peers[0].mayFire ? 0 : 1;
    peers[side].become(unwrap(fire(peers[side].log, { cells: aims[side].splice(0, 2) })));
    lines.push(...deliver(peers));
  }
  lines.push(`rematch ${gameIdAfter(game)}`);

  expect(lines).toEqual(readFileSync(FILE, 'utf8').trim().split('\n'));
  expect(peers.map(({ log }) => isComplete(log))).toEqual([true, true]);
  expect(parseInvitation(code)).toEqual(refuse('version-differs', { older: 'friend' }));
});
