import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { chromium, expect, type Browser, type Page } from '@playwright/test';
import { ensureElectron } from '../../../scripts/lib/electron.mjs';
import { entryNodeArg } from '../../../scripts/lib/entry-node.mjs';
import type { App } from '../../support/app.ts';
import { IN_ENGLISH } from '../../support/app.ts';
import { Database } from '../../support/database.ts';
import type { Namespace } from '../../support/network/namespace.ts';
import { Player } from '../../support/player.ts';

type Command = readonly [program: string, ...args: string[]];

interface LaunchOptions extends Pick<SpawnOptions, 'cwd' | 'env' | 'uid' | 'gid'> {
  /** Where it runs. Anything that invites or joins needs one. */
  readonly namespace?: Namespace;
  /** A private DHT's. No launch is ever left with the public one. */
  readonly entryNode?: string;
}

/** In a process group of its own, so that a failed test can end all of it. */
function start(line: Command, { namespace, uid, gid, cwd, env }: LaunchOptions): ChildProcess {
  const options: SpawnOptions = { cwd, env, detached: true, stdio: ['ignore', 'ignore', 'pipe'] };
  if (!namespace) return spawn(line[0], line.slice(1), { ...options, uid, gid });
  // Only root may enter a namespace, so the user is taken on inside it.
  const user = [`--reuid=${uid}`, `--regid=${gid}`, '--clear-groups'];
  const [program, ...args] = uid ? ['setpriv', ...user, ...line] : line;
  const launcher = namespace.launcherOf(program);
  return spawn(process.execPath, [launcher.executable, ...args], {
    ...options,
    env: { ...env, ...launcher.env },
  });
}

/**
 * An installed copy, driven through Chromium's debugging port. Playwright's Electron support needs
 * Node's inspector, which the packages turn off.
 */
export class InstalledApp {
  page!: Page;
  database!: Database;
  /** What the latest launch has printed. */
  output = '';
  /** A Player needs no more of an App than its page and database. */
  readonly player = new Player(this as unknown as App);

  #child: ChildProcess | undefined;
  #browser!: Browser;

  /** Runs a command that opens the app, and waits for its menu. */
  async launch(command: Command, options: LaunchOptions): Promise<void> {
    const { executable } = await ensureElectron();
    const config = options.env?.XDG_CONFIG_HOME ?? `${options.env?.HOME}/.config`;
    this.database = new Database(executable, join(config, 'Battleship/battleship.db'));

    const switches = [IN_ENGLISH, entryNodeArg(options.entryNode), '--remote-debugging-port=0'];
    this.#child = start([...command, ...switches], options);
    const address = await this.#debuggingAddress(this.#child);
    this.#browser = await chromium.connectOverCDP(address);
    const [context] = this.#browser.contexts();
    context.setDefaultTimeout(60_000);
    this.page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await this.page.emulateMedia({ reducedMotion: 'reduce' });
    await this.player.button('New game').waitFor();
  }

  async pidOf(type: 'browser' | 'renderer'): Promise<number> {
    const session = await this.#browser.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const found = processInfo.find((info) => info.type === type);
    if (!found) throw new Error(`The app has no ${type} process.`);
    return found.id;
  }

  /** From the menu. The page must have thrown nothing, and the exit must be clean. */
  async quit(): Promise<void> {
    expect(await this.page.pageErrors()).toEqual([]);
    const exit = once(this.#child as ChildProcess, 'exit');
    await this.player.quit();
    expect(await exit, this.output).toEqual([0, null]);
  }

  async dispose(): Promise<void> {
    const child = this.#child;
    if (!child?.pid || child.exitCode !== null || child.signalCode !== null) return;
    process.kill(-child.pid, 'SIGKILL');
    await once(child, 'exit');
  }

  #debuggingAddress(child: ChildProcess): Promise<string> {
    this.output = '';
    return new Promise((resolve, reject) => {
      child.on('error', reject);
      child.on('close', () => reject(new Error(`The app did not start:\n${this.output}`)));
      child.stderr?.on('data', (text) => {
        this.output += text;
        const [, address] = /DevTools listening on (\S+)\s/.exec(this.output) ?? [];
        if (address) resolve(address);
      });
    });
  }
}
