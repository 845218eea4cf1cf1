import { Duplex } from 'node:stream';
import SecretStream from '@hyperswarm/secret-stream';
import { expect, onTestFinished, vi } from 'vitest';
import { localSeats, viewOf } from '../../core/game/game';
import { PLAYER } from '../../core/game/sides';
import { requestFrom } from '../../core/game/view';
import { ok, refuse, unwrap } from '../../core/result';
import { MatchService } from '../match/match-service';
import { PlayClock } from '../match/play-clock';
import { faultOf } from '../store/faults';
import { FriendStore } from '../store/friends';
import { InvitationStore } from '../store/invitations';
import { RemoteGameStore } from '../store/remote-games';
import { createStores } from '../store/stores';
import { connect } from '../store/testing';
import { MatchLogs } from './match-logs';
import type { OnStream, StreamKeys, Network } from './networks/network';
import { bytesOf, keyPairOf, publicKeyOf } from './protocol/keys';
import { RemotePlay } from './remote-play';
import { RemoteSeat } from './remote-seat';

/** As with real sockets, nothing arrives before the write that sent it has returned. */
function socketPair(): [Duplex, Duplex] {
  const end = (far: () => Duplex) =>
    new Duplex({
      read: () => undefined,
      write: (bytes, _, done) => setImmediate(() => (far().push(bytes), done())),
      final: (done) => setImmediate(() => (far().push(null), done())),
    }).on('close', () => setImmediate(() => far().destroy()));
  const pair: [Duplex, Duplex] = [end(() => pair[1]), end(() => pair[0])];
  return pair;
}

/** Real encrypted streams, joined in memory. No socket is opened. */
export class Switchboard {
  readonly #listeners = new Map<string, [StreamKeys, OnStream]>();

  /** Only those on a network of the same name can find each other. */
  network(name = 'anywhere'): Network {
    const keys: string[] = [];
    return {
      listen: async (streamKeys, onStream, signal) => {
        const key = [name, publicKeyOf(streamKeys.seed), streamKeys.other].join();
        keys.push(key);
        this.#listeners.set(key, [streamKeys, onStream]);
        signal?.addEventListener('abort', () => this.#listeners.delete(key));
        return ok(null);
      },
      dial: async (streamKeys) => {
        const key = [name, streamKeys.other, publicKeyOf(streamKeys.seed)].join();
        const [far, onStream] = this.#listeners.get(key) ?? [];
        if (!far) return ok(null);
        const [here, there] = socketPair();
        const remotePublicKey = bytesOf(streamKeys.other);
        const caller = new SecretStream(true, here, {
          pattern: 'IK',
          keyPair: keyPairOf(streamKeys.seed),
          remotePublicKey,
        });
        const called = new SecretStream(false, there, {
          pattern: 'IK',
          keyPair: keyPairOf(far.seed),
        });
        await Promise.all([caller, called].map((it) => it.on('error', () => undefined).opened));
        onStream?.(called);
        return ok(caller);
      },
      diagnose: async () => null,
      close: async () => keys.forEach((key) => this.#listeners.delete(key)),
    };
  }
}

export const until = <T>(value: () => T) => expect.poll(value, { interval: 2, timeout: 30_000 });

/** The main process's side of remote play, on a real database. Any error fails the test. */
export function openApp(switchboard: Switchboard, name: string, database = connect()) {
  const errors: unknown[] = [];
  const stores = createStores(database, (error) => errors.push(error));
  const store = new RemoteGameStore(stores.database, stores.games);
  const clock = new PlayClock(Date.now);
  const logs = new MatchLogs(store, clock);
  const now = () => Date.now() + app.clockAhead;
  const friends = new FriendStore(database);
  const invitations = new InvitationStore(database, store, now);
  const events: [string, unknown][] = [];
  const emit = (event, payload) => void events.push([event, payload]);
  const { write } = stores.guard;
  const seat = new RemoteSeat(logs);
  const drivers = { remote: seat };
  const service = new MatchService({
    games: stores.games,
    write,
    clock,
    advise: vi.fn(),
    alwaysHunts: () => false,
    drivers,
  });
  const window = service.connect({ seatsIn: localSeats, emit });
  const app = {
    name,
    stores,
    store,
    logs,
    clock,
    friends,
    invitations,
    errors,
    home: 'home',
    clockAhead: 0,
    focused: true,
    /** Every network that it has opened, in order. */
    opened: [],
    /** The notifications on the desktop. */
    notifications: new Set(),
    remote: new RemotePlay({
      logs,
      friends,
      invitations,
      now,
      seat,
      write,
      publish: (game) => service.publish(game),
      playerName: () => app.name,
      openNetwork(mode) {
        app.opened.push(mode);
        return ok(switchboard.network(mode === 'anywhere' ? mode : app.home));
      },
      emit,
      desktop: {
        isFocused: () => app.focused,
        notify(news) {
          app.notifications.add(news);
          return () => app.notifications.delete(news);
        },
      },
      report(error) {
        errors.push(error);
        const fault = faultOf(error, stores.database.name);
        return fault
          ? refuse('storage-fault', { fault })
          : refuse('failure', { detail: String(error) });
      },
    }),
    window,
    /** What a page that is up to date would say of itself. */
    request: (id: string) => requestFrom(app.view(id), PLAYER),
    told: (event: string) => events.filter(([it]) => it === event).map(([, payload]) => payload),
    /** The connection to its one friend. */
    status: () => Object.values(app.told('onlineChanged').at(-1).friends)[0],
    /** The kind of each piece of news so far. */
    heard: () => app.told('newsArrived').map(({ news }) => news.kind),
    /** The kinds of news that it is showing. */
    unseen: () =>
      app
        .told('onlineChanged')
        .at(-1)
        .news.map(({ kind }) => kind),
    friendKey: () => friends.list()[0].key,
    view: (id: string) => viewOf(unwrap(stores.games.load(id)).game, PLAYER),
    resumable: () => stores.games.unfinished().map(({ id }) => id),
    results: () => stores.database.prepare('SELECT won, disputed, shots FROM results').all(),
  };
  onTestFinished(async () => {
    await app.remote.goOffline();
    expect(errors).toEqual([]);
  });
  return app;
}
