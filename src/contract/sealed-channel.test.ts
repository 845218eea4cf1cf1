import { expect, test } from 'vitest';
import { newSalt, newSecret, SealedChannel } from './sealed-channel';

const [secret, salts] = [newSecret(), { host: newSalt(), guest: newSalt() }];
const end = (name, changes = {}) => new SealedChannel(secret, { ...salts, ...changes }, name);

test('a frame opens only at the other end, in its turn, on its own connection', () => {
  const guest = end('guest');
  const frames = [guest.seal({ name: 'Zoë' }), guest.seal({ name: 'Zoë' })];
  const host = end('host');
  expect(frames.map((frame) => host.open(frame))).toEqual([{ name: 'Zoë' }, { name: 'Zoë' }]);
  expect(end('host').open(frames[1])).toBeUndefined();
  expect(end('guest').open(frames[0])).toBeUndefined();
  expect(end('host', { host: newSalt() }).open(frames[0])).toBeUndefined();
  expect(end('guest', { guest: newSalt() }).open(host.seal({}))).toBeUndefined();
});

test('a frame’s length does not tell how a fleet lies', () => {
  const lengthOf = (cell, direction) =>
    end('guest').seal({ layout: Array(5).fill({ cell, direction }) }).length;
  expect(lengthOf(1, 'down')).toBe(lengthOf(99, 'across'));
});
