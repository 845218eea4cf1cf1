import { setTimeout as delay } from 'node:timers/promises';
import type SecretStream from '@hyperswarm/secret-stream';
import type { Server } from 'hyperdht';
import { ok, refuse, type Refusal, type Result } from '../../../core/result';
import { bytesOf, keyPairOf } from '../protocol/keys';
import { Listeners, type Callers, type Listener } from './listeners';
import type { OnStream, StreamKeys, Network } from './network';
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
  readonly #listeners = new Listeners((...args) => this.#serve(...args));
  /** Settles once every attempt that has begun hole punching has ended. */
  #holePunches: Promise<void> = Promise.resolve();
  /** By the key that was called. */
  readonly #earlyAborts = new Map<string, number>();
  #closed = false;

  /** With no `bootstrapNodes`, it joins the public DHT. */
  constructor(bootstrapNodes: string[] | undefined) {
    this.#dht = new DhtNode(bootstrapNodes);
  }

  async listen(
    streamKeys: StreamKeys,
    onStream: OnStream,
    signal?: AbortSignal,
  ): Promise<Result<null>> {
    await this.#listeners.add(streamKeys, onStream, signal);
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
      this.#earlyAborts.delete(streamKeys.other);
      return ok(stream);
    }
    await closed;
    const gaveUp = failure.startsWith('HOLEPUNCH') && !attempt.isPunching;
    const earlyAborts = gaveUp ? (this.#earlyAborts.get(streamKeys.other) ?? 0) + 1 : 0;
    this.#earlyAborts.set(streamKeys.other, earlyAborts);
    const problem = await this.diagnose();
    if (problem) return problem;
    if (this.#dht.randomized && earlyAborts >= MAX_EARLY_ABORTS) return refuse('routers-closed');
    return PEER_ABSENT_CODES.includes(failure) ? ok(null) : refuse('connection-failed');
  }

  async diagnose(): Promise<Refusal | null> {
    return (await this.#dht.isAnswered()) ? null : refuse('no-internet');
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.race([this.#listeners.close(), delay(UNANNOUNCE_MS)]);
    await this.#dht.destroy({ force: true });
  }

  #serve(seed: string, callers: Callers): Listener<unknown> {
    const server = this.#dht.createServer(
      { firewall: (key) => !callers.has(key.toString('hex')) },
      (stream) => {
        const onStream = callers.get(stream.remotePublicKey.toString('hex'));
        if (onStream) onStream(stream);
        else stream.on('error', () => undefined).destroy();
      },
    );
    const closed = new AbortController();
    const announce = (): void => void this.#keepAnnounced(server, closed.signal);
    return {
      ready: server.listen(keyPairOf(seed)).then(announce),
      close() {
        closed.abort();
        return server.close();
      },
    };
  }

  /**
   * Announces the server again after an outage or a change of address. hyperdht would wait five
   * minutes.
   */
  async #keepAnnounced(server: Server, closed: AbortSignal): Promise<void> {
    let listed = await this.#addressOf(server);
    while (!closed.aborted) {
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
