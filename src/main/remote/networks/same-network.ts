import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import SecretStream from '@hyperswarm/secret-stream';
import { ok, refuse, type Refusal, type Result } from '../../../core/result';
import { labelOf } from '../protocol/hashes';
import { bytesOf, publicKeyOf } from '../protocol/keys';
import { Discovery } from './discovery';
import { keyPairOf, type Ends, type Network } from './network';

/** At one port, whether or not they have finished their handshake. */
const MOST_CONNECTIONS = 8;
const HANDSHAKE_MS = 4000;

/** TCP to an address found by multicast. It needs no internet. */
export class SameNetwork implements Network {
  readonly #discovery = new Discovery();
  readonly #servers: Server[] = [];
  readonly #sockets = new Set<Socket>();
  #closed = false;

  async listen(ends: Ends, onStream: (stream: SecretStream) => void): Promise<Result<null>> {
    const server = createServer({ noDelay: true }, (socket) => {
      void this.#secure(socket, ends, false).then((stream) => stream && onStream(stream));
    });
    server.maxConnections = MOST_CONNECTIONS;
    this.#servers.push(server);
    await once(server.listen(0, '0.0.0.0'), 'listening');
    const { port } = server.address() as AddressInfo;
    const nonce = randomBytes(4).toString('hex');
    this.#discovery.publish(labelOf(nonce, publicKeyOf(ends.seed), ends.other), port);
    const obstacle = await this.obstacle();
    // On macOS, multicast is refused until the player has answered a prompt that this brings up.
    return obstacle && obstacle.code !== 'multicast-refused' ? obstacle : ok(null);
  }

  async dial(ends: Ends): Promise<Result<SecretStream | null>> {
    const key = publicKeyOf(ends.seed);
    const isWanted = (label: string): boolean =>
      label === labelOf(label.slice(0, 8), ends.other, key);
    const address = await this.#discovery.find(isWanted);
    if (!address || this.#closed) return (await this.obstacle()) ?? ok(null);
    let failure = refuse('friend-unreachable');
    const socket = connect({ ...address, noDelay: true });
    socket.once('connect', () => (failure = refuse('connection-failed')));
    const stream = await this.#secure(socket, ends, true);
    if (stream) return ok(stream);
    // Only a computer that still answers a search, and never took the call, points to a firewall.
    if (!(await this.#discovery.find(isWanted))) return (await this.obstacle()) ?? ok(null);
    return failure;
  }

  obstacle(): Promise<Refusal | null> {
    return this.#discovery.obstacle();
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#discovery.close();
    for (const socket of this.#sockets) socket.destroy();
    await Promise.all(this.#servers.map((it) => new Promise((resolve) => it.close(resolve))));
  }

  /** A caller who does not know this end's key learns nothing, not even that key. */
  async #secure(socket: Socket, ends: Ends, calling: boolean): Promise<SecretStream | undefined> {
    this.#sockets.add(socket.on('close', () => this.#sockets.delete(socket)));
    const other = bytesOf(ends.other);
    const stream = new SecretStream(calling, socket, {
      pattern: 'IK',
      keyPair: keyPairOf(ends),
      ...(calling && { remotePublicKey: other }),
    }).on('error', () => undefined);
    const deadline = setTimeout(() => stream.destroy(), HANDSHAKE_MS);
    const opened = await stream.opened;
    clearTimeout(deadline);
    if (opened && stream.remotePublicKey.equals(other)) return stream;
    stream.destroy();
    return undefined;
  }
}
