import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import HyperDHT, { type Address } from 'hyperdht';

/** The address from which this computer would send to `far`. Nothing is sent. */
async function ownAddressTowards(far: Address): Promise<string | undefined> {
  const socket = createSocket('udp4');
  try {
    socket.connect(far.port, far.host);
    await once(socket, 'connect');
    return socket.address().address;
  } catch {
    return undefined;
  } finally {
    socket.close();
  }
}

/** This app's node in the DHT. */
export class DhtNode extends HyperDHT {
  /** With no `bootstrapNodes`, it joins the public DHT. */
  constructor(bootstrapNodes: string[] | undefined) {
    super({
      bootstrap: bootstrapNodes,
      // An ephemeral node stores no records for other people.
      ephemeral: true,
      // By default, a randomising NAT is punched only once in 20 seconds.
      randomPunchInterval: 1000,
    });
    // At the default of 1, a retransmitted request aborts its own hole punch, and the dialling peer
    // goes on guessing ports for 35 seconds. No option sets this.
    this._randomPunchLimit = 3;
  }

  /**
   * A caller behind the same router tries only one of these, the first that looks like its own. That
   * could be Docker's, which is the same on both computers, so only the one that faces the router is given.
   */
  override async validateLocalAddresses(addresses: Address[]): Promise<Address[]> {
    const [node] = this.toArray({ limit: 1 });
    const own = node && (await ownAddressTowards(node));
    return addresses.filter(({ host }) => host === own);
  }

  /** Asks afresh, since the library's own `online` lags by 10 seconds or more. */
  isAnswered(): Promise<boolean> {
    const pings = this.toArray({ limit: 3 }).map((node) => this.ping(node));
    return Promise.any(pings).then(
      () => true,
      () => false,
    );
  }
}
