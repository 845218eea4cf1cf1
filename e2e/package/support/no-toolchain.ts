import { mkdir, readdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { shell, shellEnv } from './shell.ts';

const TOOLCHAIN = /python|^g?make$|(^|-)(cc|gcc|[cg]\+\+|clang(\+\+)?)(-\d+)?$/;

/** This environment with another npm, and every command but Python, make and the compilers. */
export async function withoutToolchain(npm: number, folder: string): Promise<NodeJS.ProcessEnv> {
  const tools = join(folder, 'tools');
  await shell(['npm', 'install', `--prefix=${tools}`, '--prefer-offline', `npm@${npm}`]);
  const bin = join(tools, 'bin');
  await mkdir(bin);
  const env: NodeJS.ProcessEnv = { ...shellEnv(), npm_config_audit: 'false' };
  const taken = new Set<string>();
  for (const dir of [join(tools, 'node_modules/.bin'), ...(env.PATH?.split(':') ?? [])]) {
    for (const name of await readdir(dir).catch(() => [])) {
      if (TOOLCHAIN.test(name) || taken.has(name)) continue;
      taken.add(name);
      await symlink(join(dir, name), join(bin, name));
    }
  }
  return { ...env, PATH: bin, XDG_CONFIG_HOME: join(folder, 'config') };
}
