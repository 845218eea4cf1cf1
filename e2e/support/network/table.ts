import { join } from 'node:path';
import { startHelper } from './helper.ts';
import type { Namespace } from './namespace.ts';

export interface Table {
  readonly entryNode: string;
  readonly stop: () => Promise<void>;
}

/** A private distributed hash table, with a node at each of `hosts`, or else on loopback. */
export async function startTable(
  namespace: Namespace | undefined,
  hosts: readonly string[] = [],
): Promise<Table> {
  const args = [join(import.meta.dirname, 'table-nodes.mjs'), ...hosts];
  const { lines, stop } = await (namespace?.startHelper(process.execPath, ...args) ??
    startHelper(process.execPath, ...args));
  return { entryNode: lines.join(''), stop };
}
