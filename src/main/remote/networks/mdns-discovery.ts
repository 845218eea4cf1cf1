import { networkInterfaces } from 'node:os';
import openSocket, { type Packet, type ResourceRecord, type Socket } from 'multicast-dns';
import { refuse, type Refusal } from '../../../core/result';

const SERVICE = '_battleship._tcp.local';
const QUESTION = { questions: [{ name: SERVICE, type: 'PTR' }] };
const LIFE_SECONDS = 120;
const ASK_EVERY_MS = 500;
/** One query serves every search that wants one within this time. */
const SHARE_QUERY_MS = 250;
const SEARCH_MS = 1900;
/** A cable may be plugged in, or an address change, at any time. */
const CHECK_ADDRESSES_MS = 1000;

export interface Address {
  readonly host: string;
  readonly port: number;
}

type SendError = NodeJS.ErrnoException | null | undefined;

const ownAddresses = (): string[] =>
  Object.values(networkInterfaces()).flatMap(
    (addresses) =>
      addresses?.find(({ family, internal }) => family === 'IPv4' && !internal)?.address ?? [],
  );

/** The label is also used as the host name, since the real one often names its owner. */
function recordsOf(label: string, { host, port }: Address): ResourceRecord[] {
  const [name, target, ttl] = [`${label}.${SERVICE}`, `${label}.local`, LIFE_SECONDS];
  return [
    { type: 'PTR', name: SERVICE, ttl, data: name },
    { type: 'SRV', name, ttl, data: { target, port } },
    { type: 'TXT', name, ttl, data: [''] },
    { type: 'A', name: target, ttl, data: host },
  ];
}

/**
 * Publishes and finds labels by multicast DNS. Each of the computer's networks has a socket of its
 * own, since multicast otherwise takes only the default route, and is told only its own address.
 */
export class MdnsDiscovery {
  readonly #sockets = new Map<string, Socket>();
  readonly #ports = new Map<string, number>();
  readonly #searches = new Set<(label: string, address: Address) => void>();
  readonly #timer = setInterval(() => this.#followAddresses(), CHECK_ADDRESSES_MS);
  #lastQuery: { at: number; errors: Promise<SendError[]> } | undefined;
  #closed = false;

  constructor() {
    this.#followAddresses();
  }

  publish(label: string, port: number, until?: AbortSignal): void {
    if (until?.aborted) return;
    this.#ports.set(label, port);
    until?.addEventListener('abort', () => this.#ports.delete(label));
    for (const [host, socket] of this.#sockets)
      socket.respond({ answers: recordsOf(label, { host, port }) });
  }

  async find(isWanted: (label: string) => boolean): Promise<Address | undefined> {
    const { promise, resolve } = Promise.withResolvers<Address | undefined>();
    const search = (label: string, address: Address): void => {
      if (isWanted(label)) resolve(address);
    };
    this.#searches.add(search);
    void this.#ask();
    const asking = setInterval(() => void this.#ask(), ASK_EVERY_MS);
    const deadline = setTimeout(() => resolve(undefined), SEARCH_MS);
    const found = await promise;
    clearInterval(asking);
    clearTimeout(deadline);
    this.#searches.delete(search);
    return found;
  }

  /** Tries to send a query. It is enough that one interface works, since a VPN's often refuses. */
  async diagnose(): Promise<Refusal | null> {
    this.#followAddresses();
    const errors = await this.#ask();
    if (errors.length === 0) return refuse('no-network');
    if (!errors.every(Boolean)) return null;
    const isPortHeld = errors.some((error) => error?.syscall === 'bind');
    return refuse(isPortHeld ? 'discovery-blocked' : 'multicast-refused');
  }

  close(): void {
    this.#closed = true;
    clearInterval(this.#timer);
    this.#followAddresses();
  }

  /** Returns each network's error, if it had one. */
  #ask(): Promise<SendError[]> {
    const at = performance.now();
    if (!this.#lastQuery || at - this.#lastQuery.at > SHARE_QUERY_MS) {
      const sent = [...this.#sockets.values()].map(
        (socket) => new Promise<SendError>((resolve) => socket.query({ ...QUESTION }, resolve)),
      );
      this.#lastQuery = { at, errors: Promise.all(sent) };
    }
    return this.#lastQuery.errors;
  }

  #answer(socket: Socket, host: string, { questions }: Packet): void {
    for (const [label, port] of this.#ports) {
      const answers = recordsOf(label, { host, port });
      if (questions.some(({ name }) => answers.some((it) => it.name === name.toLowerCase())))
        socket.respond({ answers });
    }
  }

  #receive({ answers, additionals }: Packet, host: string): void {
    for (const record of [...answers, ...additionals]) {
      if (record.type !== 'SRV' || !record.name.endsWith(`.${SERVICE}`)) continue;
      const [label, { port }] = [record.name.slice(0, -SERVICE.length - 1), record.data];
      if (record.ttl > 0 && port > 0)
        for (const search of this.#searches) search(label, { host, port });
    }
  }

  #followAddresses(): void {
    const addresses = this.#closed ? [] : ownAddresses();
    for (const [address, socket] of this.#sockets) {
      if (addresses.includes(address)) continue;
      socket.destroy();
      this.#sockets.delete(address);
    }
    for (const address of addresses.filter((it) => !this.#sockets.has(it))) {
      const socket: Socket = openSocket({ interface: address, bind: '0.0.0.0' })
        // Each send reports it again.
        .on('error', () => undefined)
        .on('query', (packet) => this.#answer(socket, address, packet))
        .on('response', (packet, from) => this.#receive(packet, from.address));
      this.#sockets.set(address, socket);
      this.#lastQuery = undefined;
    }
  }
}
