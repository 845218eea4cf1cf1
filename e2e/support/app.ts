// Needs no test runner, so scripts can use it too: Electron's Node runs these files as they are.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { ensureElectron } from '../../scripts/lib/electron.mjs';
import { entryNodeArg } from '../../scripts/lib/entry-node.mjs';
import { windowEnv } from '../../scripts/lib/launch.mjs';
import { projectRoot } from '../../scripts/lib/process.mjs';
import { Database } from './database.ts';
import { keepReplies } from './keep-replies.ts';
import type { Namespace } from './network/namespace.ts';
import { mayQuit } from './quitting.ts';

export interface AppOptions {
  /** Plays at the Speed setting. Otherwise the page prefers reduced motion, which means Instant. */
  readonly animated?: boolean;
  /** Added to the environment of every launch. */
  readonly env?: Record<string, string>;
  /** Speaks the system's language. Otherwise the app is told that the system's is English. */
  readonly systemLanguage?: boolean;
  /** The folder of another build of the app. */
  readonly project?: string;
  /** Where it runs. Anything that invites or joins needs one, wherever one can be made. */
  readonly namespace?: Namespace;
  /** A private DHT's. No launch is ever left with the public one. */
  readonly entryNode?: string;
}

/** Tests find things by their English names, whatever the system speaks. */
export const IN_ENGLISH = '--lang=en-US';

let supplied: Promise<{ executable: string }> | undefined;

/** The built app on a temporary user data folder, which outlives a relaunch. */
export class App {
  readonly userData: string;
  readonly database: Database;
  /** Uncaught errors and console errors, which include content security policy violations. */
  readonly problems: string[] = [];

  readonly #launcher: { executable: string; env?: Record<string, string> };
  readonly #options: AppOptions;
  #running: { electron: ElectronApplication; page?: Page; exited: Promise<unknown> } | undefined;

  private constructor(executable: string, userData: string, options: AppOptions) {
    this.userData = userData;
    this.database = new Database(executable, join(userData, 'battleship.db'));
    this.#launcher = options.namespace?.launcherOf(executable) ?? { executable };
    this.#options = options;
  }

  /** Makes the folder, and launches nothing. */
  static async create(options: AppOptions = {}): Promise<App> {
    const { executable } = await (supplied ??= ensureElectron());
    return new App(executable, await mkdtemp(join(tmpdir(), 'battleship-')), options);
  }

  /** The current launch's window. */
  get page(): Page {
    const { page } = this.#current;
    if (!page) throw new Error('The app has no window yet.');
    return page;
  }

  get electron(): ElectronApplication {
    return this.#current.electron;
  }

  get #current() {
    if (!this.#running) throw new Error('The app is not running.');
    return this.#running;
  }

  get #args(): string[] {
    // Playwright adds this switch on Linux, where a system may forbid an uninstalled app its sandbox.
    const sandbox = process.platform === 'linux' ? ['--no-sandbox'] : [];
    const { project = projectRoot, entryNode, systemLanguage } = this.#options;
    const profile = [`--user-data-dir=${this.userData}`, ...(systemLanguage ? [] : [IN_ENGLISH])];
    return [...sandbox, project, ...profile, entryNodeArg(entryNode)];
  }

  get #env(): Record<string, string> {
    return {
      ...(windowEnv() as Record<string, string>),
      ...this.#options.env,
      ...this.#launcher.env,
    };
  }

  /** Opens the app and waits for its menu. */
  async launch(args: string[] = []): Promise<void> {
    await this.start(args);
    await this.awaitMenu();
  }

  /** Starts the process, which may have a question to ask before it opens a window. */
  async start(args: string[] = []): Promise<void> {
    const electron = await _electron.launch({
      executablePath: this.#launcher.executable,
      args: [...args, ...this.#args],
      env: this.#env,
      // Playwright would otherwise force the light theme, whatever the setting.
      colorScheme: null,
    });
    keepReplies(electron);
    const exited = once(electron.process(), 'exit').then(([code]) => code);
    this.#running = { electron, exited };
  }

  /** Starts a second process on the same folder, and gives its exit code and signal. */
  launchSecond(): Promise<unknown[]> {
    const second = spawn(this.#launcher.executable, this.#args, {
      env: this.#env,
      stdio: 'ignore',
      timeout: 60_000,
      killSignal: 'SIGKILL',
    });
    return once(second, 'exit');
  }

  async awaitMenu(): Promise<void> {
    const page = (this.#current.page = await this.electron.firstWindow());
    await this.#watch(page);
    // Tests share a display, whose real pointer would move the test's as other windows come and go.
    await this.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().forEach((window) => window.setIgnoreMouseEvents(true)),
    );
    if (!this.#options.animated) await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.getByRole('navigation').waitFor();
  }

  /** Closes the window as a player would, and waits for a clean exit. */
  async quit(): Promise<void> {
    await mayQuit(
      this.electron.evaluate(({ BrowserWindow }) => {
        setImmediate(() => BrowserWindow.getAllWindows().forEach((window) => window.close()));
      }),
    );
    await this.exited();
  }

  /** Waits for an exit that is already on its way. Any other code is a problem. */
  async exited(expected = 0): Promise<void> {
    const code = await this.#current.exited;
    this.#running = undefined;
    if (code !== expected) this.problems.push(`The app exited with code ${code}.`);
  }

  /** Ends the main process with no chance to tidy up, as soon as `moment` has passed. */
  async kill(moment?: () => Promise<unknown>): Promise<void> {
    const { electron, exited } = this.#current;
    // On Windows, the process that Playwright started is a shell round the app.
    const pid = await electron.evaluate(() => process.pid);
    await moment?.();
    process.kill(pid, 'SIGKILL');
    await exited;
    this.#running = undefined;
  }

  async relaunch(): Promise<void> {
    await this.quit();
    await this.launch();
  }

  /** Stops the app if it is running, and deletes its folder. */
  async dispose(): Promise<void> {
    await this.#running?.electron.close();
    this.#running = undefined;
    await rm(this.userData, { recursive: true, force: true, maxRetries: 5 });
  }

  async #watch(page: Page): Promise<void> {
    const onError = (error: Error) => this.problems.push(error.stack ?? error.message);
    const onMessage = (message: { type(): string; text(): string }) =>
      message.type() === 'error' && this.problems.push(message.text());
    page.on('pageerror', onError).on('console', onMessage);
    page.on('crash', () => this.problems.push('The renderer crashed.'));
    // The page began to load before anything was listening.
    (await page.pageErrors()).forEach(onError);
    (await page.consoleMessages()).forEach(onMessage);
  }
}
