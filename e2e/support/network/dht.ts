import { join } from 'node:path';
import { startHelper } from './helper.ts';
import type { Namespace } from './namespace.ts';

export interface Dht {
  readonly entryNode: string;
  readonly stop: () => Promise<void>;
}

/** A private DHT, with a node at each of `hosts`, or else on loopback. */
export async function startDht(
  namespace: Namespace | undefined,
  hosts: readonly string[] = [],
): Promise<Dht> {
  const args = [join(import.meta.dirname, 'dht-nodes.mjs'), ...hosts];
  const { lines, stop } = await (namespace?.startHelper(process.execPath, ...args) ??
    startHelper(process.execPath, ...args));
  return { entryNode: lines.join(''), stop };
}
