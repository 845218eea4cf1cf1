// An app under test, with its real database and streams, against a peer that says whatever it likes.
import { describe, expect, onTestFinished, test } from 'vitest';
import { refuse } from '../../core/result';
import { customRules, layoutAt } from '../../core/testing';
import { Channel } from './channel';
import { hash } from './protocol/hashes';
import { deriveFromInvitation, formatInvitation } from './protocol/invitation';
import { publicKeyOf, signHash } from './protocol/keys';
import { person } from './protocol/testing';
import { openApp, Switchboard, until } from './testing';
import { Cheat, EVE, expectDispute, expectStop, knock, LAYOUT, RULES, SALT } from './cheat/testing';

/** Cells 0 1 2, and 24 25. */
const MOVED = layoutAt(RULES, 'A1 across', 'E1 across');

test('the same peer, when it is honest, is verified', async () => {
  const cheat = await Cheat.begin();
  await cheat.round(12);
  expect((await cheat.resignAndShow(LAYOUT)).remote).toMatchObject({
    verified: true,
    dispute: null,
  });
  expect(cheat.app.results()).toEqual([{ won: 1, disputed: 0, shots: 1 }]);
});

describe('found at the end: disputed, with no fleet stored and no win or loss', () => {
  test('it moves a ship, and shows it where it ended up', async () => {
    const cheat = await Cheat.begin();
    await cheat.round(12, MOVED);
    await expectDispute(cheat, MOVED, { kind: 'other-fleet' });
  });

  test('it calls a hit a miss', async () => {
    const cheat = await Cheat.begin();
    await cheat.round(5);
    await cheat.round(12, MOVED);
    const [said, truth] = ['miss', 'hit'].map((answer) => ({ cell: 12, answer }));
    await expectDispute(cheat, LAYOUT, { kind: 'false-answer', said, truth });
  });

  test('it hides a sinking', async () => {
    const cheat = await Cheat.begin();
    await cheat.round(12);
    await cheat.round(13, LAYOUT, { answer: 'hit' });
    const truth = { cell: 13, answer: 'sunk', ship: 'Ship 2' };
    await expectDispute(cheat, LAYOUT, {
      kind: 'false-answer',
      said: { cell: 13, answer: 'hit' },
      truth,
    });
  });

  test.each([
    ['ships on top of each other', [LAYOUT[0], LAYOUT[0]]],
    ['a ship off the board', [LAYOUT[0], { cell: 999, direction: 'down' }]],
    ['a ship missing', [LAYOUT[0]]],
  ])('it commits to %s', async (_, illegal) => {
    const cheat = await Cheat.begin({ layout: illegal });
    await cheat.round(5);
    await expectDispute(cheat, illegal, { kind: 'illegal-fleet' });
  });
});

describe('found at once: the game stops with no result, and keeps only what came before', () => {
  test('it sinks a ship that was never hit', async () => {
    const cheat = await Cheat.begin();
    await cheat.answer(7, LAYOUT, { answer: 'sunk', ship: 'Ship 3' });
    await expectStop(cheat, { kind: 'impossible-answer', cell: 7 }, 0);
  });

  test('it hides a sinking where no longer ship could lie', async () => {
    const cheat = await Cheat.begin();
    for (const cell of [6, 7, 8, 0, 1, 3]) await cheat.round(cell);
    await cheat.answer(2, LAYOUT, { answer: 'hit' });
    await expectStop(cheat, { kind: 'impossible-answer', cell: 2 }, 12);
  });

  test('it fires twice', async () => {
    const cheat = await Cheat.begin();
    await cheat.round(5);
    cheat.sendMessage({ kind: 'fire', cells: [0] });
    await expectStop(cheat, { kind: 'illegal-move' }, 2);
  });

  test.each([
    ['fires two shots as one', { kind: 'fire', cells: [0, 1] }],
    ['fires off the board', { kind: 'fire', cells: [36] }],
    ['answers a shot that was not fired', { kind: 'answer', shots: [{ cell: 0, answer: 'miss' }] }],
    ['commits again', { kind: 'commit', fleet: SALT, coin: SALT }],
    [
      'shows its fleet early, to be shown the other',
      { kind: 'reveal', layout: LAYOUT, salt: SALT },
    ],
  ])('it %s', async (_, message) => {
    const cheat = await Cheat.begin();
    await cheat.answer(5);
    cheat.sendMessage(message);
    await expectStop(cheat, { kind: 'illegal-move' }, 1);
  });

  test('it changes its half of the coin', async () => {
    await expectStop(await Cheat.begin({ tossed: '3'.repeat(64) }), { kind: 'illegal-move' }, 0);
  });
});

test('it rewrites an earlier move: the game stops, and nothing is overwritten', async () => {
  const cheat = await Cheat.begin();
  await cheat.round(12);
  await until(() => cheat.view.shots.length).toBe(2);
  const before = cheat.record;
  cheat.sendMessage({ kind: 'answer', shots: [{ cell: 12, answer: 'miss' }] }, 2);
  await until(() => cheat.view.remote.stopped).toBe('records-differ');
  expect(cheat.record).toEqual({ ...before, stopped: 'records-differ' });
});

test('it withholds its fleet: the result stands, not verified, and the game stays in Resume', async () => {
  const cheat = await Cheat.begin();
  for (const cell of [0, 1, 2, 12]) await cheat.round(cell);
  await cheat.answer(13);
  await until(cheat.app.results).toEqual([{ won: 1, disputed: 0, shots: 5 }]);
  const before = cheat.record;
  cheat.sendMessage({ kind: 'fire', cells: [0] });
  await until(() => cheat.closed).toBe(true);
  expect(cheat.record).toEqual(before);
  expect(cheat.view).toMatchObject({ revealed: null, remote: { verified: false, dispute: null } });
  expect(cheat.app.resumable()).toEqual([cheat.id]);
  cheat.app.store.stopWaiting(cheat.id);
  expect([cheat.app.resumable(), cheat.app.results().length]).toEqual([[], 1]);
});

describe('past a limit, the connection is dropped and the game is unchanged', () => {
  const resignation = (game, more) =>
    JSON.stringify({ type: 'message', game, number: 2, body: { kind: 'resign' }, ...more });

  test.each([
    ['bytes that are no text', () => [Buffer.from([0xff, 0xfe, 0])]],
    ['half a frame', (game) => [resignation(game).slice(0, 40)]],
    ['an unknown frame', () => ['{"type":"chat","text":"<b>hello</b>"}']],
    ['a phrase of its own', () => ['{"type":"phrase","phrase":"hello there"}']],
    [
      'a message of the wrong shape',
      (game) => [resignation(game, { body: { kind: 'fire', cells: ['A1'] } })],
    ],
    ['a message from the future', (game) => [resignation(game, { number: 9 })]],
    ['lists within lists', () => ['['.repeat(4000) + ']'.repeat(4000)]],
    ['a frame just too long', (game) => [resignation(game).padEnd(8193)]],
    ['a huge frame', (game) => [resignation(game, { padding: 'x'.repeat(5_000_000) })]],
    ['endless frames', () => Array(5000).fill('{"type":"ping"}')],
    [
      'rules past the limits',
      (game) => [
        JSON.stringify({
          type: 'status',
          name: 'Eve',
          open: null,
          offer: { game, rules: { ...RULES, size: 16 } },
        }),
      ],
    ],
  ])('%s', async (_, frames) => {
    const cheat = await Cheat.begin();
    const before = cheat.record;
    for (const frame of frames(cheat.id)) cheat.stream.write(Buffer.from(frame));
    await until(() => cheat.closed).toBe(true);
    expect(cheat.record).toEqual(before);
  });

  test('while a frame of just the greatest length is taken', async () => {
    const cheat = await Cheat.begin();
    cheat.stream.write(Buffer.from(resignation(cheat.id).padEnd(8192)));
    await until(() => cheat.view.outcome).toEqual({ winner: 0, resigned: true });
  });
});

describe('at the door', () => {
  /** Greets with some fields changed, and gives the reply. */
  async function sendHello(changes) {
    const { app, stream } = await knock();
    const signature = signHash(
      EVE.seed,
      hash('hello', stream.handshakeHash.toString('hex'), EVE.key),
    );
    const channel = new Channel(stream);
    onTestFinished(() => channel.close());
    channel.send({ type: 'hello', version: 2, name: 'Eve', key: EVE.key, signature, ...changes });
    return { app, reply: await channel.next() };
  }

  test('a name is tidied as a typed one is, and stays text', async () => {
    const { app } = await sendHello({ name: " <b>Zoe\u0308</b>\n'); -- " });
    expect(app.friends.list()).toMatchObject([{ name: "<b>Zoë</b> '); --" }]);
  });

  test.each([
    ['a name that is too long', { name: 'x'.repeat(25) }],
    ['a name that shows nothing', { name: '\u200b' }],
    ['someone else’s key', { key: person('Ben').key }],
  ])('%s is turned away', async (_, changes) => {
    const { app, reply } = await sendHello(changes);
    expect([reply, app.resumable()]).toEqual([undefined, []]);
  });

  test.each([
    [1, 'friend'],
    [3, 'you'],
  ])(
    'version %i is told this one, and the player is told who must update',
    async (version, older) => {
      const { app, reply } = await sendHello({ version, name: undefined });
      expect(reply).toMatchObject({ type: 'hello', version: 2 });
      expect(app.told('joinFailed').map(({ cause }) => cause)).toEqual([
        refuse('version-differs', { older }),
      ]);
      expect(app.resumable()).toEqual([]);
    },
  );

  test('only eight may wait', async () => {
    const { dial } = await knock();
    for (let waiting = 1; waiting < 7; waiting++) await dial();
    const [eighth, ninth] = [new Channel(await dial()), new Channel(await dial())];
    for (const channel of [ninth, eighth]) channel.sendHello(EVE);
    expect([await ninth.next(), await eighth.next()]).toMatchObject([undefined, { name: 'Ada' }]);
  });

  test('a host whose fleet cannot be placed is refused', async () => {
    const switchboard = new Switchboard();
    const app = openApp(switchboard, 'Ada');
    const invitation = { reach: 'anywhere', secret: Array(17).fill(1) };
    const { host, guest, game } = deriveFromInvitation(invitation);
    await switchboard.network().listen({ seed: host, other: publicKeyOf(guest) }, (stream) => {
      const channel = new Channel(stream);
      channel.sendHello(EVE);
      channel.send({ type: 'welcome', game, rules: customRules([6], { size: 5 }) });
    });
    expect(await app.remote.join(formatInvitation(invitation))).toEqual(
      refuse('friend-unintelligible'),
    );
    expect(app.resumable()).toEqual([]);
  });
});
