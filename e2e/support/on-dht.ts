import { test as base } from '@playwright/test';
import { NEEDS_NAMESPACE, Namespace } from './network/namespace.ts';
import { startDht } from './network/dht.ts';
import { withPair, type Pair } from './pair.ts';

interface Fixtures {
  /** `test.use({ discovery: true })` adds a network that leads nowhere, for Same network. */
  discovery: boolean;
  /** A private DHT on loopback, inside a namespace wherever one can be made. */
  place: { namespace: Namespace | undefined; entryNode: string };
  pair: Pair;
}

export const test = base.extend<Fixtures>({
  discovery: [false, { option: true }],

  place: async ({ discovery }, use) => {
    const namespace = await Namespace.createIfAllowed();
    base.skip(discovery && !namespace, NEEDS_NAMESPACE);
    if (discovery)
      namespace?.run(
        'ip link add eth0 up type veth peer name nowhere',
        'ip link set nowhere up',
        'ip address add 10.77.0.2/24 dev eth0',
      );
    const { entryNode, stop } = await startDht(namespace);
    await use({ namespace, entryNode });
    await stop();
    await namespace?.dispose();
  },

  pair: ({ place }, use) => withPair(place, place, use),
});
