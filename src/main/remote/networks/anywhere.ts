import { setTimeout as delay } from 'node:timers/promises';
import type SecretStream from '@hyperswarm/secret-stream';
import HyperDHT, { type Server } from 'hyperdht';
import { ok, refuse, type Result } from '../../../core/result';
import { bytesOf } from '../protocol/keys';
import { keyPairOf, type Ends, type Network } from './network';

/** How long closing waits for the table to take this app's address off its lists. */
const FAREWELL_MS = 1000;

/** The friend's app answered through the table, but no path between the two routers was found. */
const NO_PATH = /HOLEPUNCH/;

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
  readonly #table: HyperDHT;
  readonly #servers: Server[] = [];

  /** With no `entryNodes`, it joins the public table. */
  constructor(entryNodes: string[] | undefined) {
    // A game is no place to keep other people's records, so this node never becomes a lasting one.
    this.#table = new HyperDHT({ bootstrap: entryNodes, ephemeral: true });
  }

  async listen(ends: Ends, onStream: (stream: SecretStream) => void): Promise<Result<null>> {
    const firewall = (key: Buffer): boolean => !key.equals(bytesOf(ends.other));
    const server = this.#table.createServer({ firewall }, onStream);
    this.#servers.push(server);
    await server.listen(keyPairOf(ends));
    return this.#isCutOff ? refuse('no-internet') : ok(null);
  }

  async dial(ends: Ends): Promise<Result<SecretStream | null>> {
    const stream = this.#table.connect(bytesOf(ends.other), { keyPair: keyPairOf(ends) });
    let failure = '';
    const closed = new Promise<void>((resolve) => stream.on('close', resolve));
    stream.on('error', ({ code = '' }) => (failure = code));
    if (await stream.opened) return ok(stream);
    await closed;
    if (this.#isCutOff) return refuse('no-internet');
    return NO_PATH.test(failure) ? refuse('routers-closed') : ok(null);
  }

  async close(): Promise<void> {
    const farewells = Promise.allSettled(this.#servers.map((server) => server.close()));
    await Promise.race([farewells, delay(FAREWELL_MS)]);
    await this.#table.destroy({ force: true });
  }

  get #isCutOff(): boolean {
    return !this.#table.online || this.#table.toArray().length === 0;
  }
}
