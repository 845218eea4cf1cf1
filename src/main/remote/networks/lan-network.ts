import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import SecretStream from '@hyperswarm/secret-stream';
import { ok, refuse, type Refusal, type Result } from '../../../core/result';
import { mdnsLabel } from '../protocol/hashes';
import { bytesOf, keyPairOf, publicKeyOf } from '../protocol/keys';
import { MdnsDiscovery } from './mdns-discovery';
import type { StreamKeys, Network } from './network';

/** At one port, whether or not they have finished their handshake. */
const MAX_CONNECTIONS = 8;
const HANDSHAKE_MS = 4000;

/** TCP to an address found by multicast DNS. It needs no internet. */
export class LanNetwork implements Network {
  readonly #discovery = new MdnsDiscovery();
  readonly #servers: Server[] = [];
  readonly #sockets = new Set<Socket>();
  #closed = false;

  async listen(
    streamKeys: StreamKeys,
    onStream: (stream: SecretStream) => void,
  ): Promise<Result<null>> {
    const server = createServer({ noDelay: true }, (socket) => {
      void this.#secure(socket, streamKeys, false).then((stream) => stream && onStream(stream));
    });
    server.maxConnections = MAX_CONNECTIONS;
    this.#servers.push(server);
    await once(server.listen(0, '0.0.0.0'), 'listening');
    const { port } = server.address() as AddressInfo;
    const nonce = randomBytes(4).toString('hex');
    this.#discovery.publish(mdnsLabel(nonce, publicKeyOf(streamKeys.seed), streamKeys.other), port);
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
    const stream = await this.#secure(socket, streamKeys, true);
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
    await Promise.all(this.#servers.map((it) => new Promise((resolve) => it.close(resolve))));
  }

  /** A caller who does not know this end's key learns nothing, not even that key. */
  async #secure(
    socket: Socket,
    streamKeys: StreamKeys,
    calling: boolean,
  ): Promise<SecretStream | undefined> {
    this.#sockets.add(socket.on('close', () => this.#sockets.delete(socket)));
    const other = bytesOf(streamKeys.other);
    const stream = new SecretStream(calling, socket, {
      pattern: 'IK',
      keyPair: keyPairOf(streamKeys.seed),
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
