import type { EventEmitter } from 'node:events';
import { networkInterfaces } from 'node:os';
import { Bonjour, type Service } from 'bonjour-service';

const TYPE = 'battleship';
const ASK_EVERY_MS = 500;
const SEARCH_MS = 1900;
/** A cable may be plugged in, or an address change, at any time. */
const CHECK_ADDRESSES_MS = 1000;

export interface Address {
  readonly host: string;
  readonly port: number;
}

const ownAddresses = (): string[] =>
  Object.values(networkInterfaces()).flatMap(
    (addresses) =>
      addresses?.find(({ family, internal }) => family === 'IPv4' && !internal)?.address ?? [],
  );

/**
 * Publishes and finds labels by multicast DNS. Each of the computer's networks has a socket of its
 * own, since multicast otherwise takes only the default route, and fails in silence with none.
 */
export class Discovery {
  /** The system, or another program, keeps multicast DNS's port to itself. */
  isBlocked = false;

  readonly #sockets = new Map<string, Bonjour>();
  readonly #ports = new Map<string, number>();
  readonly #timer = setInterval(() => this.#followAddresses(), CHECK_ADDRESSES_MS);

  constructor() {
    this.#followAddresses();
  }

  get hasNetwork(): boolean {
    return this.#sockets.size > 0;
  }

  publish(label: string, port: number): void {
    this.#ports.set(label, port);
    for (const socket of this.#sockets.values()) publishOn(socket, label, port);
  }

  async find(isWanted: (label: string) => boolean): Promise<Address | undefined> {
    const { promise, resolve } = Promise.withResolvers<Address | undefined>();
    const onFound = ({ name, referer, port }: Service): void => {
      if (isWanted(name) && referer && port > 0) resolve({ host: referer.address, port });
    };
    const browsers = [...this.#sockets.values()].map((it) => it.find({ type: TYPE }, onFound));
    const asking = setInterval(() => browsers.forEach((it) => it.update()), ASK_EVERY_MS);
    const deadline = setTimeout(() => resolve(undefined), SEARCH_MS);
    const found = await promise;
    clearInterval(asking);
    clearTimeout(deadline);
    for (const browser of browsers) browser.stop();
    return found;
  }

  close(): void {
    clearInterval(this.#timer);
    for (const socket of this.#sockets.values()) socket.destroy();
    this.#sockets.clear();
  }

  #followAddresses(): void {
    const addresses = ownAddresses();
    for (const [address, socket] of this.#sockets) {
      if (addresses.includes(address)) continue;
      socket.destroy();
      this.#sockets.delete(address);
    }
    for (const address of addresses.filter((it) => !this.#sockets.has(it))) {
      // The options are passed on to multicast-dns. A lost answer is simply asked for again.
      const options: object = { interface: address, bind: '0.0.0.0' };
      const socket = new Bonjour(options, () => undefined);
      const { mdns } = (socket as unknown as { server: { mdns: EventEmitter } }).server;
      mdns.on('error', () => (this.isBlocked = true));
      this.#sockets.set(address, socket);
      for (const [label, port] of this.#ports) publishOn(socket, label, port);
    }
  }
}

/** The label stands in for the computer's name too, which is often its owner's. */
function publishOn(socket: Bonjour, label: string, port: number): void {
  const host = `${label}.local`;
  socket.publish({ name: label, type: TYPE, host, port, probe: false, disableIPv6: true });
}
