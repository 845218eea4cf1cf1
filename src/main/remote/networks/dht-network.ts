import { setTimeout as delay } from 'node:timers/promises';
import type SecretStream from '@hyperswarm/secret-stream';
import type { Server } from 'hyperdht';
import { ok, refuse, type Refusal, type Result } from '../../../core/result';
import { bytesOf, keyPairOf } from '../protocol/keys';
import type { StreamKeys, Network } from './network';
import { DhtNode } from './dht-node';

/** How long closing waits for the DHT to take this app's address off its lists. */
const UNANNOUNCE_MS = 1000;
/** How often a listener checks that the DHT can still reach it. */
const CHECK_ANNOUNCEMENT_MS = 1000;

/** The DHT has no listing for that key, or nothing answered at the address listed. */
const PEER_ABSENT_CODES = ['PEER_NOT_FOUND', 'PEER_CONNECTION_FAILED'];
/**
 * The library gives up on two routers with random ports before it tries to cross them, but reports
 * that like any other abort. So this many such aborts in a row, behind such a router, are the sign.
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

/** Through home routers, by way of a DHT. */
export class DhtNetwork implements Network {
  readonly #dht: DhtNode;
  readonly #servers: Server[] = [];
  /** Settles once the attempts that have begun to cross the routers have ended. */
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

  /** By itself, a server waits five minutes to list itself again after an outage or a new address. */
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

  /** As a node that lists the server sees it now. Gives nothing if none does, or it is silent. */
  async #addressOf({ relayAddresses: [relay] }: Server): Promise<string | undefined> {
    const reply = relay && (await this.#dht.ping(relay).catch(() => undefined));
    return reply && `${reply.to.host}:${reply.to.port}`;
  }
}
