import { randomUUID } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { replay, type Game } from '../../core/game/game';
import { unwrap } from '../../core/result';
import { BATTLE_BOATS } from '../../core/rules/rules';
import { playOut, remoteSeat, sealFriend, seededSetup } from '../../core/testing';
import { GameStore } from './games';
import { putGame } from './portable-games';
import { Staging } from './staging';
import { connect, temporaryFile } from './testing';

const whole = playOut(seededSetup(BATTLE_BOATS, 1, { id: randomUUID() }));
const times = { startedAt: 0, playedAt: 1, playMs: 0 };

test.each([
  ['its own ending replaces it', whole.moves.slice(0, 4), false, 'mended'],
  ['one that went another way does not', [{ kind: 'hint', by: 0 }], false, 'skipped'],
  ["someone else's does not", whole.moves.slice(0, 4), true, 'skipped'],
])('where a game is held half played, %s', (_, moves, someoneElses, outcome) => {
  const database = connect(temporaryFile());
  const games = new GameStore(database, vi.fn());
  const held = unwrap(replay(whole.setup, moves));
  putGame(database, { game: held, ...times, someoneElses: false });

  const staging = new Staging(database.name);
  expect(staging.add({ game: whole, ...times, someoneElses })).toBe(outcome);
  staging.commit();
  staging.close();
  expect(unwrap(games.load(whole.setup.id)).game).toEqual(outcome === 'mended' ? whole : held);
});

describe('where a game between two computers is held', () => {
  const against = (friend) => ({
    ...whole.setup,
    players: [whole.setup.players[0], friend],
    tossed: true,
  });
  const verified = playOut(against(remoteSeat('Bo')));
  const sealed = sealFriend(verified);
  const disputed = sealFriend(verified, { kind: 'other-fleet' });
  const stranger = playOut(against(remoteSeat('Bo', 'b')));
  const upTo = (count: number, ...more) =>
    unwrap(replay(sealed.setup, [...sealed.moves.slice(0, count), ...more]));
  const answered = (answer) =>
    upTo(0, { ...sealed.moves[0], answers: [{ cell: sealed.shots[0].cell, ...answer }] });
  const otherAnswer =
    sealed.shots[0].answer === 'miss' ? { answer: 'sunk', ship: 'Boat' } : { answer: 'miss' };
  const resigned = (moves, by) =>
    unwrap(replay(verified.setup, [...verified.moves.slice(0, moves), { kind: 'resign', by }]));
  const [RESIGN, winner] = [{ kind: 'resign', by: 0 }, verified.outcome.winner];
  const placing = unwrap(replay({ ...sealed.setup, layouts: ['sealed', 'sealed'] }, []));

  const KEPT = { exchange: '[1]', unsettled: 1 };

  function importOver(
    held: Game,
    game: Game,
    { damaged = false, lent = false, someoneElses = false } = {},
  ) {
    const database = connect(temporaryFile());
    const games = new GameStore(database, vi.fn());
    putGame(database, {
      game: held,
      ...times,
      someoneElses: lent,
      matchLog: '[1]',
      awaitingAck: true,
    });
    if (damaged) database.exec("UPDATE games SET moves = '['");
    const staging = new Staging(database.name);
    const outcome = staging.add({ game, ...times, someoneElses });
    staging.commit();
    staging.close();
    const columns = database.prepare('SELECT exchange, unsettled FROM games').get();
    return { outcome, game: games.load(game.setup.id).value?.game, ...columns };
  }

  test.each([
    ['half played, its verified ending', upTo(4), verified],
    ['half played, its unverified ending', upTo(4), sealed],
    ['with a shot unanswered, its ending', upTo(4, verified.moves[4]), verified],
    ['before the fleets were placed, its ending', placing, verified],
    ['unverified, a verified copy', sealed, verified],
    ['unverified, a disputed copy', sealed, disputed],
    ['resigned, a copy whose unanswered shot won', upTo(-1, { ...RESIGN, by: winner }), verified],
    ['resigned, a copy whose last shot was answered', upTo(4, RESIGN), resigned(5, 0)],
    ['resigned, a copy in which the friend did too', upTo(5, RESIGN), resigned(5, 1)],
  ])('%s mends it', (_, held, game) => {
    expect(importOver(held, game)).toEqual({
      outcome: 'mended',
      game,
      exchange: null,
      unsettled: 0,
    });
  });

  test.each([
    ['unverified, the same again', sealed, sealed],
    ['verified, an unverified copy', verified, sealed],
    ['disputed, a verified copy', disputed, verified],
    ['resigned, a copy that went on', upTo(4, { kind: 'resign', by: 0 }), verified],
    ['half played, a copy with other answers', answered(otherAnswer), verified],
    ['half played, a copy against another key', upTo(4), stranger],
  ])('%s changes nothing', (_, game, imported) => {
    expect(importOver(game, imported)).toEqual({ outcome: 'skipped', game, ...KEPT });
  });

  test('its exchange outlasts a mending of damage, and a claim', () => {
    const kept = { game: sealed, ...KEPT };
    expect(importOver(sealed, sealed, { damaged: true })).toEqual({ outcome: 'mended', ...kept });
    expect(importOver(sealed, sealed, { lent: true })).toEqual({ outcome: 'claimed', ...kept });
  });

  test('the other side’s record of it never becomes the player’s', () => {
    expect(importOver(sealed, stranger, { damaged: true, someoneElses: true }).outcome).toBe(
      'skipped',
    );
    expect(importOver(stranger, verified, { lent: true })).toMatchObject({
      outcome: 'claimed',
      game: verified,
    });
  });
});
