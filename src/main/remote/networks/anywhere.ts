import { setTimeout as delay } from 'node:timers/promises';
import type SecretStream from '@hyperswarm/secret-stream';
import type { Server } from 'hyperdht';
import { ok, refuse, type Refusal, type Result } from '../../../core/result';
import { bytesOf } from '../protocol/keys';
import { keyPairOf, type Ends, type Network } from './network';
import { TableNode } from './table-node';

/** How long closing waits for the table to take this app's address off its lists. */
const FAREWELL_MS = 1000;
/** How often a listener checks that the table can still reach it. */
const CHECK_LISTING_MS = 1000;

/** The table has no listing for that key, or nothing answered at the address listed. */
const NOBODY_THERE = ['PEER_NOT_FOUND', 'PEER_CONNECTION_FAILED'];
/**
 * The library gives up on two routers with random ports before it tries to cross them, but reports
 * that like any other abort. So this many such aborts in a row, behind such a router, are the sign.
 */
const HOPELESS_TRIES = 3;

/** Reads `--dht-bootstrap`. A mistyped one must never fall back on the public table. */
export function parseEntryNodes(typed: string): Result<string[]> {
  const nodes = typed.split(',').map((node) => node.trim());
  const isNode = (node: string): boolean => {
    const port = Number(/^[\w.-]+:(\d+)$/.exec(node)?.[1]);
    return port > 0 && port < 2 ** 16;
  };
  return nodes.every(isNode) ? ok(nodes) : refuse('bad-entry-node', { typed });
}

/** Through home routers, by way of a distributed hash table. */
export class Anywhere implements Network {
  readonly #table: TableNode;
  readonly #servers: Server[] = [];
  /** Settles once the attempts that have begun to cross the routers have ended. */
  #crossing: Promise<void> = Promise.resolve();
  #abortsBeforeCrossing = 0;
  #closed = false;

  /** With no `entryNodes`, it joins the public table. */
  constructor(entryNodes: string[] | undefined) {
    this.#table = new TableNode(entryNodes);
  }

  async listen(ends: Ends, onStream: (stream: SecretStream) => void): Promise<Result<null>> {
    const firewall = (key: Buffer): boolean => !key.equals(bytesOf(ends.other));
    const server = this.#table.createServer({ firewall }, onStream);
    this.#servers.push(server);
    await server.listen(keyPairOf(ends));
    void this.#keepListed(server);
    return (await this.obstacle()) ?? ok(null);
  }

  async dial(ends: Ends, signal?: AbortSignal): Promise<Result<SecretStream | null>> {
    // Random ports take a while to guess, and any other attempt would be aborted meanwhile.
    await this.#crossing;
    if (signal?.aborted || this.#closed) return ok(null);
    const attempt = { isCrossing: false };
    const stream = this.#table.connect(bytesOf(ends.other), {
      keyPair: keyPairOf(ends),
      holepunch: () => {
        this.#crossing = Promise.all([this.#crossing, stream.opened]).then(() => undefined);
        return (attempt.isCrossing = true);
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
      this.#abortsBeforeCrossing = 0;
      return ok(stream);
    }
    await closed;
    const gaveUp = failure.startsWith('HOLEPUNCH') && !attempt.isCrossing;
    this.#abortsBeforeCrossing = gaveUp ? this.#abortsBeforeCrossing + 1 : 0;
    const obstacle = await this.obstacle();
    if (obstacle) return obstacle;
    if (this.#table.randomized && this.#abortsBeforeCrossing >= HOPELESS_TRIES)
      return refuse('routers-closed');
    return NOBODY_THERE.includes(failure) ? ok(null) : refuse('connection-failed');
  }

  async obstacle(): Promise<Refusal | null> {
    return (await this.#table.isAnswered()) ? null : refuse('no-internet');
  }

  async close(): Promise<void> {
    this.#closed = true;
    const farewells = Promise.allSettled(this.#servers.map((server) => server.close()));
    await Promise.race([farewells, delay(FAREWELL_MS)]);
    await this.#table.destroy({ force: true });
  }

  /** By itself, a server waits five minutes to list itself again after an outage or a new address. */
  async #keepListed(server: Server): Promise<void> {
    let listed = await this.#addressOf(server);
    while (!this.#closed) {
      await delay(CHECK_LISTING_MS);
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
    const reply = relay && (await this.#table.ping(relay).catch(() => undefined));
    return reply && `${reply.to.host}:${reply.to.port}`;
  }
}
