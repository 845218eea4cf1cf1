import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

export interface Helper {
  readonly pid: number;
  /** All that it has printed. The first line says that it is ready. */
  readonly lines: readonly string[];
  readonly send: (line: string) => void;
  readonly stop: () => Promise<void>;
}

/** Starts a program that lasts until its input closes, so that a killed test leaves none behind. */
export async function startHelper(command: string, ...args: string[]): Promise<Helper> {
  const child = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  const lines: string[] = [];
  const output = createInterface(child.stdout).on('line', (line) => lines.push(line));
  await Promise.race([once(output, 'line'), closed]);
  if (child.pid === undefined || lines.length === 0)
    throw new Error(`It did not start: ${command} ${args.join(' ')}`);
  async function stop(): Promise<void> {
    child.stdin.end();
    await closed;
  }
  return { pid: child.pid, lines, send: (line) => void child.stdin.write(`${line}\n`), stop };
}
