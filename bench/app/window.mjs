// Starts the game and the bare window in the same way. Playwright's own launcher is not used: it
// holds the main process in a debugger, which changes both start-up and memory.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { ensureElectron } from '../../scripts/lib/electron.mjs';
import { entryNodeArg } from '../../scripts/lib/entry-node.mjs';
import { sandboxArgs, windowEnv } from '../../scripts/lib/launch.mjs';
import { projectRoot } from '../../scripts/lib/process.mjs';

/** @import { Browser, Page } from '@playwright/test' */

/** @typedef {{ browser: Browser, page: Page, pid: number, profile: string, startedAt: number }} OpenWindow */

export const GAME = projectRoot;
export const BARE = join(projectRoot, 'bench/app/bare');

/** Attaching any sooner would compete with the launch that is being timed. */
const UNDISTURBED_MS = 1500;

const { executable } = await ensureElectron();

/**
 * Runs `use` on a new user data folder, and then removes it.
 * @type {<T>(use: (profile: string) => Promise<T>) => Promise<T>}
 */
export async function withProfile(use) {
  const profile = await mkdtemp(join(tmpdir(), 'battleship-bench-'));
  try {
    return await use(profile);
  } finally {
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** @type {(child: import('node:child_process').ChildProcess) => Promise<string>} */
function debuggerAddress(child) {
  return new Promise((resolve, reject) => {
    let output = '';
    child.stderr?.on('data', (chunk) => {
      const address = /DevTools listening on (\S+)\s/.exec((output += String(chunk)))?.[1];
      if (address) resolve(address);
    });
    child.on('exit', () => reject(new Error(`Electron stopped before it was ready:\n${output}`)));
  });
}

/**
 * Opens `app`, runs `use` once its first screen shows, and closes it.
 * @type {<T>(app: string, use: (window: OpenWindow) => Promise<T>, profile?: string, language?: string) => Promise<T>}
 */
export async function withWindow(app, use, profile, language = 'en-US') {
  if (!profile) return withProfile((fresh) => withWindow(app, use, fresh, language));
  const flags = [
    `--user-data-dir=${profile}`,
    '--remote-debugging-port=0',
    '--disable-gpu',
    `--lang=${language}`,
  ];
  const startedAt = Date.now();
  const child = spawn(executable, [app, ...sandboxArgs, ...flags, entryNodeArg()], {
    env: windowEnv(),
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  try {
    const [address] = await Promise.all([debuggerAddress(child), sleep(UNDISTURBED_MS)]);
    const browser = await chromium.connectOverCDP(address);
    const [context] = browser.contexts();
    if (!context || child.pid === undefined) throw new Error('Electron did not start.');
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await page.getByRole('button').first().waitFor();
    return await use({ browser, page, pid: child.pid, profile, startedAt });
  } finally {
    child.kill();
    await exited;
  }
}
