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
import { RemoteGameStore } from '../store/remote-games';
import { createStores } from '../store/stores';
import { connect } from '../store/testing';
import { MatchLogs } from './match-logs';
import type { StreamKeys, Network } from './networks/network';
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
  readonly #listeners = new Map<string, [StreamKeys, (stream: SecretStream) => void]>();

  network(): Network {
    const keys: string[] = [];
    return {
      listen: async (streamKeys, onStream) => {
        const key = publicKeyOf(streamKeys.seed);
        keys.push(key);
        this.#listeners.set(key, [streamKeys, onStream]);
        return ok(null);
      },
      dial: async (streamKeys) => {
        const [far, onStream] = this.#listeners.get(streamKeys.other) ?? [];
        if (far?.other !== publicKeyOf(streamKeys.seed)) return ok(null);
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
export function openApp(switchboard: Switchboard, name: string) {
  const errors: unknown[] = [];
  const stores = createStores(connect(), (error) => errors.push(error));
  const store = new RemoteGameStore(stores.database, stores.games);
  const clock = new PlayClock(Date.now);
  const logs = new MatchLogs(store, clock);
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
    errors,
    remote: new RemotePlay({
      logs,
      seat,
      write,
      publish: (game) => service.publish(game),
      playerName: () => app.name,
      openNetwork: () => ok(switchboard.network()),
      emit,
      onTurn: (view) => events.push(['turn', view]),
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
    view: (id: string) => viewOf(unwrap(stores.games.load(id)).game, PLAYER),
    resumable: () => stores.games.unfinished().map(({ id }) => id),
    results: () => stores.database.prepare('SELECT won, disputed, shots FROM results').all(),
  };
  onTestFinished(async () => {
    await app.remote.leave();
    expect(errors).toEqual([]);
  });
  return app;
}
