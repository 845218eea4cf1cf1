import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import type { App } from '../support/app.ts';

/** Orca has finished with an action once it has said nothing more for this long. */
const QUIET_MS = 2000;

export const times = (heard: string, words: string): number => heard.split(words).length - 1;

/** Orca on a desktop with a window manager, with a home of its own and no sound. */
export class Orca {
  readonly #home = mkdtempSync(join(tmpdir(), 'battleship-orca-'));
  /** Kept with the test's results, as only it can tell why something was not said. */
  readonly #log = test.info().outputPath('orca.log');
  readonly #processes: ChildProcess[] = [];

  async start(): Promise<void> {
    const home = this.#home;
    const settings = join(home, '.local/share/orca');
    mkdirSync(settings, { recursive: true });
    writeFileSync(join(home, '.libao'), 'default_driver=null\n');
    writeFileSync(
      join(settings, 'orca-customizations.py'),
      'import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n',
    );
    // Keys would be echoed among the sentences.
    const general = { enableKeyEcho: false, sayAllOnLoad: false, enableEchoByCharacter: false };
    const profiles = { default: { profile: ['Default', 'default'] } };
    writeFileSync(
      join(settings, 'user-settings.conf'),
      JSON.stringify({ general, profiles, pronunciations: {}, keybindings: {} }),
    );

    const { PATH, DISPLAY, XAUTHORITY, DBUS_SESSION_BUS_ADDRESS } = process.env;
    const env = {
      PATH,
      DISPLAY,
      XAUTHORITY,
      DBUS_SESSION_BUS_ADDRESS,
      HOME: home,
      XDG_RUNTIME_DIR: home,
      LANG: 'C.UTF-8',
    };
    for (const [command, ...args] of [['openbox'], ['orca', '--debug-file', this.#log]])
      this.#processes.push(spawn(command, args, { env, stdio: 'ignore' }));
    await expect.poll(() => this.#spoken(), { timeout: 120_000 }).toContain('Screen reader on.');
  }

  /** Orca can take a page's events out of order, and then stays half silent until the page loads again. */
  async launch(app: App): Promise<void> {
    await this.hear(() => app.launch(['--force-renderer-accessibility']), /Learn by playing/);
    while (this.#awaitsLoad()) await this.hear(() => app.page.reload(), /Finished loading/);
  }

  /** What is spoken from the start of `action` until `last` has been said and all is quiet. */
  async hear(action: () => unknown, last: RegExp): Promise<string> {
    const before = this.#spoken().length;
    const since = () => this.#spoken().slice(before).join(' | ');
    await action();
    await expect.poll(since).toMatch(last);
    for (let heard; heard !== since(); await sleep(QUIET_MS)) heard = since();
    if (process.env.TRANSCRIPT) console.log(since());
    return since();
  }

  /** Real key presses, which Orca sees before the app does. */
  press(...keys: string[]): void {
    execFileSync('xdotool', ['key', '--delay', '120', ...keys]);
  }

  enter(text: string): void {
    execFileSync('xdotool', ['type', '--delay', '80', `${text.toLowerCase()}\r`]);
  }

  stop(): void {
    for (const child of this.#processes) child.kill('SIGKILL');
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 5 });
  }

  #awaitsLoad(): boolean {
    const events = /OBJECT EVENT: (document:load-complete|object:state-changed:busy \(\d)/g;
    return readFileSync(this.#log, 'utf8').match(events)?.at(-1)?.endsWith('(1') ?? false;
  }

  #spoken(): string[] {
    const log = existsSync(this.#log) ? readFileSync(this.#log, 'utf8') : '';
    return [...log.matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?\{/g)].map(([, text]) =>
      text.trim(),
    );
  }
}
