import { setTimeout as delay } from 'node:timers/promises';
import type SecretStream from '@hyperswarm/secret-stream';
import type { Server } from 'hyperdht';
import { ok, refuse, type Refusal, type Result } from '../../../core/result';
import { bytesOf, keyPairOf } from '../protocol/keys';
import type { StreamKeys, Network } from './network';
import { DhtNode } from './dht-node';

/** How long closing waits for the DHT to drop this app's announcement. */
const UNANNOUNCE_MS = 1000;
/** How often a listener checks that the DHT can still reach it. */
const CHECK_ANNOUNCEMENT_MS = 1000;

/** The DHT has no announcement for that key, or nothing answered at the announced address. */
const PEER_ABSENT_CODES = ['PEER_NOT_FOUND', 'PEER_CONNECTION_FAILED'];
/**
 * hyperdht does not try to punch a hole between two NATs that randomise ports, but reports that
 * like any other abort. Behind such a NAT, this many early aborts in a row are taken to mean it.
 */
const MAX_EARLY_ABORTS = 3;

/** Reads `--dht-bootstrap`. A mistyped one must never fall back on the public DHT. */
export function parseBootstrapNodes(typed: string): Result<string[]> {
  const nodes = typed.split(',').map((node) => node.trim());
  const isNode = (node: string): boolean => {
    const port = Number(/^[\w.-]+:(\d+)$/.exec(node)?.[1]);
    return port > 0 && port < 2 ** 16;
  };
  return nodes.every(isNode) ? ok(nodes) : refuse('bad-entry-node', { typed });
}

/** Finds the peer through the DHT, and connects through home routers by UDP hole punching. */
export class DhtNetwork implements Network {
  readonly #dht: DhtNode;
  readonly #servers: Server[] = [];
  /** Settles once every attempt that has begun hole punching has ended. */
  #holePunches: Promise<void> = Promise.resolve();
  #earlyAborts = 0;
  #closed = false;

  /** With no `bootstrapNodes`, it joins the public DHT. */
  constructor(bootstrapNodes: string[] | undefined) {
    this.#dht = new DhtNode(bootstrapNodes);
  }

  async listen(
    streamKeys: StreamKeys,
    onStream: (stream: SecretStream) => void,
  ): Promise<Result<null>> {
    const firewall = (key: Buffer): boolean => !key.equals(bytesOf(streamKeys.other));
    const server = this.#dht.createServer({ firewall }, onStream);
    this.#servers.push(server);
    await server.listen(keyPairOf(streamKeys.seed));
    void this.#keepAnnounced(server);
    return (await this.diagnose()) ?? ok(null);
  }

  async dial(streamKeys: StreamKeys, signal?: AbortSignal): Promise<Result<SecretStream | null>> {
    // Random ports take a while to guess, and any other attempt would be aborted meanwhile.
    await this.#holePunches;
    if (signal?.aborted || this.#closed) return ok(null);
    const attempt = { isPunching: false };
    const stream = this.#dht.connect(bytesOf(streamKeys.other), {
      keyPair: keyPairOf(streamKeys.seed),
      holepunch: () => {
        this.#holePunches = Promise.all([this.#holePunches, stream.opened]).then(() => undefined);
        return (attempt.isPunching = true);
      },
    });
    let failure = '';
    const closed = new Promise<void>((resolve) => stream.on('close', resolve));
    stream.on('error', ({ code = '' }) => (failure = code));
    const hangUp = (): void => stream.destroy();
    signal?.addEventListener('abort', hangUp);
    const opened = await stream.opened;
    signal?.removeEventListener('abort', hangUp);
    if (opened) {
      this.#earlyAborts = 0;
      return ok(stream);
    }
    await closed;
    const gaveUp = failure.startsWith('HOLEPUNCH') && !attempt.isPunching;
    this.#earlyAborts = gaveUp ? this.#earlyAborts + 1 : 0;
    const problem = await this.diagnose();
    if (problem) return problem;
    if (this.#dht.randomized && this.#earlyAborts >= MAX_EARLY_ABORTS)
      return refuse('routers-closed');
    return PEER_ABSENT_CODES.includes(failure) ? ok(null) : refuse('connection-failed');
  }

  async diagnose(): Promise<Refusal | null> {
    return (await this.#dht.isAnswered()) ? null : refuse('no-internet');
  }

  async close(): Promise<void> {
    this.#closed = true;
    const unannounced = Promise.allSettled(this.#servers.map((server) => server.close()));
    await Promise.race([unannounced, delay(UNANNOUNCE_MS)]);
    await this.#dht.destroy({ force: true });
  }

  /**
   * Announces the server again after an outage or a change of address. hyperdht would wait five
   * minutes.
   */
  async #keepAnnounced(server: Server): Promise<void> {
    let listed = await this.#addressOf(server);
    while (!this.#closed) {
      await delay(CHECK_ANNOUNCEMENT_MS);
      const address = await this.#addressOf(server);
      if (!address || address !== listed) {
        server.refresh();
        server.notifyOnline();
      }
      listed = address;
    }
  }

  /**
   * This computer's public address, as a relay node sees it. Undefined if there is no relay, or it
   * does not answer.
   */
  async #addressOf({ relayAddresses: [relay] }: Server): Promise<string | undefined> {
    const reply = relay && (await this.#dht.ping(relay).catch(() => undefined));
    return reply && `${reply.to.host}:${reply.to.port}`;
  }
}
