import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** This environment, without what `npm run` adds to point npm and Node at the checkout. */
export function shellEnv(): NodeJS.ProcessEnv {
  const added = /^(npm_(config_(local_)?prefix|package_|lifecycle_|command)|INIT_CWD)/;
  const kept = Object.entries(process.env).filter(([name]) => !added.test(name));
  const folders = process.env.PATH?.split(':').filter((dir) => !dir.endsWith('node_modules/.bin'));
  return {
    ...Object.fromEntries(kept),
    PATH: folders?.join(':'),
    DEBIAN_FRONTEND: 'noninteractive',
    LC_ALL: 'C.UTF-8',
  };
}

/** Gives what a command printed, and rejects if it fails. */
export async function shell(
  [command, ...args]: string[],
  cwd = '/',
  env = shellEnv(),
): Promise<string> {
  const options = { cwd, env, maxBuffer: Infinity };
  const { stdout } = await promisify(execFile)(command, args, options);
  return stdout.trim();
}
