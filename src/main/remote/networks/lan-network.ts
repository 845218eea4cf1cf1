import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import SecretStream from '@hyperswarm/secret-stream';
import { ok, refuse, type Refusal, type Result } from '../../../core/result';
import { mdnsLabel } from '../protocol/hashes';
import { bytesOf, keyPairOf, publicKeyOf } from '../protocol/keys';
import { MdnsDiscovery } from './mdns-discovery';
import { Listeners, type Callers, type Listener } from './listeners';
import type { OnStream, StreamKeys, Network } from './network';

/** For each caller that a port admits, whether or not they have finished their handshake. */
const MAX_CONNECTIONS = 8;
const HANDSHAKE_MS = 4000;

/** TCP to an address found by multicast DNS. It needs no internet. */
export class LanNetwork implements Network {
  readonly #discovery = new MdnsDiscovery();
  readonly #listeners = new Listeners((...args) => this.#serve(...args));
  readonly #sockets = new Set<Socket>();
  #closed = false;

  async listen(
    streamKeys: StreamKeys,
    onStream: OnStream,
    signal?: AbortSignal,
  ): Promise<Result<null>> {
    const port = await this.#listeners.add(streamKeys, onStream, signal);
    const nonce = randomBytes(4).toString('hex');
    const label = mdnsLabel(nonce, publicKeyOf(streamKeys.seed), streamKeys.other);
    if (port) this.#discovery.publish(label, port, signal);
    const problem = await this.diagnose();
    // On macOS, multicast is refused until the player has answered a prompt that this brings up.
    return problem && problem.code !== 'multicast-refused' ? problem : ok(null);
  }

  async dial(streamKeys: StreamKeys): Promise<Result<SecretStream | null>> {
    const key = publicKeyOf(streamKeys.seed);
    const isWanted = (label: string): boolean =>
      label === mdnsLabel(label.slice(0, 8), streamKeys.other, key);
    const address = await this.#discovery.find(isWanted);
    if (!address || this.#closed) return (await this.diagnose()) ?? ok(null);
    let failure = refuse('friend-unreachable');
    const socket = connect({ ...address, noDelay: true });
    socket.once('connect', () => (failure = refuse('connection-failed')));
    const stream = await this.#secure(socket, streamKeys.seed, streamKeys.other);
    if (stream) return ok(stream);
    // A firewall is suspected only if the peer still answers mDNS but never accepted the
    // connection.
    if (!(await this.#discovery.find(isWanted))) return (await this.diagnose()) ?? ok(null);
    return failure;
  }

  diagnose(): Promise<Refusal | null> {
    return this.#discovery.diagnose();
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#discovery.close();
    for (const socket of this.#sockets) socket.destroy();
    await this.#listeners.close();
  }

  /** It is ready with its port. */
  #serve(seed: string, callers: Callers): Listener<number> {
    let connections = 0;
    const server = createServer({ noDelay: true }, (socket) => {
      socket.on('close', () => connections--);
      if (++connections > MAX_CONNECTIONS * callers.size || this.#closed) socket.destroy();
      else
        void this.#secure(socket, seed).then((stream) => {
          const onStream = stream && callers.get(stream.remotePublicKey.toString('hex'));
          if (onStream) onStream(stream);
          else stream?.destroy();
        });
    });
    const listening = once(server.listen(0, '0.0.0.0'), 'listening');
    return {
      ready: listening.then(() => (server.address() as AddressInfo).port),
      close: () => listening.then(() => void server.close()),
    };
  }

  /**
   * This end is the caller if `listener` is given. A caller who does not know the listener's key
   * learns nothing, not even that key.
   */
  async #secure(
    socket: Socket,
    seed: string,
    listener?: string,
  ): Promise<SecretStream | undefined> {
    this.#sockets.add(socket.on('close', () => this.#sockets.delete(socket)));
    const stream = new SecretStream(listener !== undefined, socket, {
      pattern: 'IK',
      keyPair: keyPairOf(seed),
      ...(listener && { remotePublicKey: bytesOf(listener) }),
    }).on('error', () => undefined);
    const deadline = setTimeout(() => stream.destroy(), HANDSHAKE_MS);
    const opened = await stream.opened;
    clearTimeout(deadline);
    if (opened) return stream;
    stream.destroy();
    return undefined;
  }
}
