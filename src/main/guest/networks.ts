import { createSocket } from 'node:dgram';
import { BlockList } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { LocalNetwork } from '../../contract/phone';

const PRIVATE = new BlockList();
PRIVATE.addSubnet('10.0.0.0', 8);
PRIVATE.addSubnet('172.16.0.0', 12);
PRIVATE.addSubnet('192.168.0.0', 16);

/** Set aside for examples, so only a default route leads there. */
const NOWHERE = '192.0.2.1';

export const isPrivate = (address = ''): boolean => PRIVATE.check(address);

/** The address that the default route leaves from. Connecting a UDP socket sends nothing. */
function defaultAddress(): Promise<string | undefined> {
  const socket = createSocket('udp4');
  return new Promise<string | undefined>((resolve) => {
    socket.on('error', () => resolve(undefined));
    socket.on('connect', () => resolve(socket.address().address));
    socket.connect(9, NOWHERE);
  }).finally(() => socket.close());
}

export function rankNetworks(
  interfaces: ReturnType<typeof networkInterfaces>,
  first: string | undefined,
): LocalNetwork[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map(({ address }) => ({ name, address })))
    .filter(({ address }) => isPrivate(address))
    .sort((a, b) => Number(b.address === first) - Number(a.address === first));
}

export const privateNetworks = async (): Promise<LocalNetwork[]> =>
  rankNetworks(networkInterfaces(), await defaultAddress());
