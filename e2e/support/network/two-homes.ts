// A private internet with two homes, none of it linked to this machine's network:
//
//   desk, laptop ── router ── internet, with a DHT ── router ── faraway
import { spawnSync } from 'node:child_process';
import { canMakeNamespace, Namespace } from './namespace.ts';
import { startDht } from './dht.ts';

export const NEEDS_HOMES = 'It needs network namespaces: Linux, root, iproute2 and nftables.';

export const canBuildHomes = (): boolean =>
  canMakeNamespace() && spawnSync('unshare', ['--net', 'nft', 'list', 'ruleset']).status === 0;

/** Set aside for examples, so nobody's real addresses. */
const INTERNET = '198.51.100';
const DHT_HOSTS = [1, 2, 3, 4, 5, 6, 7, 8].map((host) => `${INTERNET}.${host}`);

/** Interfaces are listed by index, and this leaves room for others to come first. */
const CABLE_INDEX = 100;

const ADD_BRIDGE = 'ip link add lan type bridge && ip link set lan up';

/** The cable from a namespace's `eth0` to the bridge in `hub`, whose address ends in 1. */
class Cable {
  readonly #from: Namespace;
  readonly #subnet: string;
  #host: number;

  constructor(from: Namespace, hub: Namespace, subnet: string, host: number) {
    this.#from = from;
    this.#subnet = subnet;
    this.#host = host;
    from.run(
      `ip link add eth0 index ${CABLE_INDEX} type veth peer name port${host} netns ${hub.pid}`,
    );
    hub.run(`ip link set port${host} master lan up`);
    this.plugIn();
  }

  get address(): string {
    return `${this.#subnet}.${this.#host}`;
  }

  pull(): void {
    this.#from.run('ip address flush dev eth0', 'ip link set eth0 down');
  }

  plugIn(): void {
    this.#from.run(
      `ip address add ${this.address}/24 dev eth0`,
      'ip link set eth0 up',
      `ip route add default via ${this.#subnet}.1`,
    );
  }

  changeAddress(): void {
    this.pull();
    this.#host += 10;
    this.plugIn();
  }

  /** Holds back each packet that leaves. Gives false on a kernel without netem. */
  tryToDelay(ms: number): boolean {
    const delay = `tc qdisc add dev eth0 root netem delay ${ms}ms`;
    return this.#from.run(`${delay} 2>/dev/null || echo failed`) === '';
  }

  /** As a firewall would, for packets that `match`. A send then fails. Gives the way to undo it. */
  block(hook: 'input' | 'output', match: string): () => void {
    this.#from.run(`nft 'add table ip wall
      add chain ip wall way { type filter hook ${hook} priority 0; }
      add rule ip wall way ${match} drop'`);
    return () => void this.#from.run('nft delete table ip wall');
  }

  /** Drops this share of the packets that arrive from now on. Gives a count of those dropped. */
  losePackets(percent: number): () => number {
    this.#from.run(`nft 'add table ip loss
      add chain ip loss in { type filter hook prerouting priority -300; }
      add rule ip loss in iifname "eth0" numgen random mod 100 < ${percent} counter drop'`);
    return () => Number(/packets (\d+)/.exec(this.#from.run('nft list table ip loss'))?.[1]);
  }
}

/** It serves as an `App`'s options. */
export interface Computer {
  readonly namespace: Namespace;
  readonly entryNode: string;
  readonly cable: Cable;
  /** From its home's router to the internet. */
  readonly uplink: Cable;
}

export interface TwoHomes {
  readonly desk: Computer;
  /** In the same home as `desk`. */
  readonly laptop: Computer;
  readonly faraway: Computer;
}

interface Routers {
  /** Such a router gives each connection a port that nobody can foresee. `there` is `faraway`'s. */
  readonly randomisePorts?: { readonly here?: boolean; readonly there?: boolean };
}

export async function withTwoHomes<T>(
  routers: Routers,
  use: (homes: TwoHomes) => Promise<T>,
): Promise<T> {
  const homes = await buildTwoHomes(routers);
  try {
    return await use(homes);
  } finally {
    await homes.dispose();
  }
}

async function buildTwoHomes({
  randomisePorts,
}: Routers): Promise<TwoHomes & { dispose: () => Promise<void> }> {
  const stops: (() => Promise<void>)[] = [];
  async function dispose(): Promise<void> {
    await Promise.all(stops.map((stop) => stop()));
  }

  async function addNamespace(): Promise<Namespace> {
    const namespace = await Namespace.create();
    stops.push(() => namespace.dispose());
    return namespace;
  }

  /** Gives the way to add a computer to it. */
  async function addHome(
    internet: Namespace,
    entryNode: string,
    number: number,
    isRandom?: boolean,
  ) {
    const router = await addNamespace();
    const subnet = `10.77.${number}`;
    const uplink = new Cable(router, internet, INTERNET, number);
    router.run(
      ADD_BRIDGE,
      `ip address add ${subnet}.1/24 dev lan`,
      'echo 1 > /proc/sys/net/ipv4/ip_forward',
      `nft 'add table ip router
        add chain ip router outward { type nat hook postrouting priority 100; }
        add rule ip router outward oifname "eth0" masquerade ${isRandom ? 'fully-random' : ''}
        add chain ip router inward { type filter hook input priority 0; }
        add rule ip router inward iifname "eth0" drop'`,
    );
    return async (host: number): Promise<Computer> => {
      const namespace = await addNamespace();
      return { namespace, entryNode, uplink, cable: new Cable(namespace, router, subnet, host) };
    };
  }

  try {
    const internet = await addNamespace();
    internet.run(ADD_BRIDGE, ...DHT_HOSTS.map((host) => `ip address add ${host}/24 dev lan`));
    const { entryNode, stop } = await startDht(internet, DHT_HOSTS);
    stops.push(stop);
    const here = await addHome(internet, entryNode, 101, randomisePorts?.here);
    const there = await addHome(internet, entryNode, 102, randomisePorts?.there);
    return { desk: await here(2), laptop: await here(3), faraway: await there(2), dispose };
  } catch (error) {
    await dispose();
    throw error;
  }
}
