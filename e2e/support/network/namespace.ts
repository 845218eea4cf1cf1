import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { startHelper, type Helper } from './helper.ts';

export const NEEDS_NAMESPACE = 'It needs a network namespace: Linux, root and iproute2.';

export const canMakeNamespace = (): boolean =>
  process.platform === 'linux' &&
  spawnSync('unshare', ['--net', 'ip', 'link', 'set', 'lo', 'up']).status === 0;

/** A network of its own, with loopback and no way out. It has no name, and ends with its processes. */
export class Namespace {
  readonly #holder: Helper;

  private constructor(holder: Helper) {
    this.#holder = holder;
  }

  static async create(): Promise<Namespace> {
    const script = 'ip link set lo up && echo ready && exec cat';
    return new Namespace(await startHelper('unshare', '--net', 'sh', '-c', script));
  }

  static async createIfAllowed(): Promise<Namespace | undefined> {
    return canMakeNamespace() ? Namespace.create() : undefined;
  }

  /** What `ip` takes after `netns`. */
  get pid(): number {
    return this.#holder.pid;
  }

  get #option(): string {
    return `--net=/proc/${this.pid}/ns/net`;
  }

  /** Runs shell commands inside, and throws at the first that fails. */
  run(...commands: string[]): string {
    const script = commands.join('\n');
    return execFileSync('nsenter', [this.#option, 'sh', '-ec', script], { encoding: 'utf8' });
  }

  startHelper(command: string, ...args: string[]): Promise<Helper> {
    return startHelper('nsenter', this.#option, command, ...args);
  }

  /**
   * Stands in for `program`: given `env`, it runs the program inside with the same arguments, and
   * the debugging addresses that it prints can be reached from outside.
   */
  launcherOf(program: string): { executable: string; env: Record<string, string> } {
    return {
      executable: join(import.meta.dirname, 'launcher.mjs'),
      env: { LAUNCHER_NAMESPACE: this.#option, LAUNCHER_PROGRAM: program },
    };
  }

  dispose(): Promise<void> {
    return this.#holder.stop();
  }
}
