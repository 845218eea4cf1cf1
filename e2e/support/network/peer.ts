import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { build } from 'vite';
import { ensureElectron } from '../../../scripts/lib/electron.mjs';
import { projectRoot } from '../../../scripts/lib/process.mjs';
import type { Helper } from './helper.ts';
import type { PeerCommand, PeerState } from './peer-main.ts';
import type { Computer } from './two-homes.ts';

/** Only so that a failure ends. Crossing a router with random ports can take a minute. */
const PATIENCE_MS = 120_000;

/** Bundled under `node_modules`, from where it finds the native modules. */
async function bundle(): Promise<string> {
  const cache = join(projectRoot, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const outDir = mkdtempSync(join(cache, 'peer-'));
  process.on('exit', () => rmSync(outDir, { recursive: true }));
  await build({
    configFile: false,
    root: projectRoot,
    logLevel: 'error',
    ssr: { noExternal: true, external: ['better-sqlite3', 'sodium-native', 'udx-native'] },
    build: {
      ssr: join(import.meta.dirname, 'peer-main.ts'),
      outDir,
      copyPublicDir: false,
      rolldownOptions: { output: { entryFileNames: 'peer.mjs' } },
    },
  });
  return join(outDir, 'peer.mjs');
}

let bundled: Promise<string> | undefined;

/** The app's remote play without its window, so that dozens can run side by side. */
class Peer {
  readonly #helper: Helper;
  readonly #folder: string;

  private constructor(helper: Helper, folder: string) {
    this.#helper = helper;
    this.#folder = folder;
  }

  static async start({ namespace, entryNode }: Computer): Promise<Peer> {
    const script = await (bundled ??= bundle());
    const { executable } = await ensureElectron();
    const folder = mkdtempSync(join(tmpdir(), 'battleship-peer-'));
    const args = [executable, script, join(folder, 'battleship.db'), entryNode];
    return new Peer(await namespace.startHelper('env', 'ELECTRON_RUN_AS_NODE=1', ...args), folder);
  }

  get now(): PeerState {
    return JSON.parse(this.#helper.lines.at(-1) ?? '{}') as PeerState;
  }

  /** Every message that it has shown, once each. */
  get troubles(): string[] {
    const shown = this.#helper.lines.flatMap((it) => (JSON.parse(it) as PeerState).trouble ?? []);
    return [...new Set(shown)];
  }

  order(order: PeerCommand): void {
    this.#helper.send(JSON.stringify(order));
  }

  async until(holds: (state: PeerState) => unknown): Promise<void> {
    const deadline = performance.now() + PATIENCE_MS;
    while (!holds(this.now)) {
      if (performance.now() > deadline)
        throw new Error(`Never ${String(holds)}, after:\n${this.#helper.lines.join('\n')}`);
      await delay(50);
    }
  }

  /** Gives the code. */
  async invite(reach: Extract<PeerCommand, { do: 'invite' }>['reach']): Promise<string> {
    this.order({ do: 'invite', reach });
    await this.until(({ code }) => code);
    return this.now.code ?? '';
  }

  async stop(): Promise<void> {
    await this.#helper.stop();
    rmSync(this.#folder, { recursive: true });
  }
}

export type Peers = readonly [host: Peer, guest: Peer];

export async function withPeers<T>(
  [hostAt, guestAt]: readonly [Computer, Computer],
  use: (peers: Peers) => Promise<T>,
): Promise<T> {
  const peers = await Promise.all([Peer.start(hostAt), Peer.start(guestAt)]);
  try {
    return await use(peers);
  } finally {
    await Promise.all(peers.map((peer) => peer.stop()));
  }
}

/** One stage of a game: what the players do, and how each app shows that it has gone through. */
interface Step {
  readonly act: () => void;
  readonly isDone: (state: PeerState) => boolean;
}

/** From an invitation's code to the first answered shot. */
export const stepsOf = (
  peers: Peers,
  code: string,
): Record<'invitation' | 'lobby' | 'game', Step> => ({
  invitation: {
    act: () => peers[1].order({ do: 'join', code }),
    isDone: ({ presence, trouble }) => presence === 'here' && !trouble,
  },
  lobby: {
    act: () => peers.forEach((peer) => peer.order({ do: 'place' })),
    isDone: ({ stage, trouble }) => stage === 'battle' && !trouble,
  },
  game: {
    act: () => peers.find(({ now }) => now.mayFire)?.order({ do: 'fire' }),
    isDone: ({ shots, trouble }) => shots === 1 && !trouble,
  },
});
