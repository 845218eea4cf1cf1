import { realpathSync } from 'node:fs';
import { debFile } from '../../../scripts/packaging/names.mjs';
import { shell } from './shell.ts';

export const apt = (...args: string[]): Promise<string> =>
  shell(['apt-get', '--yes', '--option=DPkg::Lock::Timeout=120', ...args]);

/** Each package named in Depends, with its alternatives, without versions. */
export async function declaredDependencies(): Promise<string[]> {
  const depends = await shell(['dpkg-deb', '--field', debFile, 'Depends']);
  return depends.split(/[,|] /).map((entry) => entry.split(' ')[0]);
}

/** The files of the libraries that a binary links to directly. */
async function linkedLibraries(binary: string): Promise<string[]> {
  const needed = (await shell(['readelf', '--dynamic', binary])).matchAll(/NEEDED.*\[(.+)\]/g);
  const found = (await shell(['ldd', binary])).match(/\/\S+/g) ?? [];
  return [...needed].map(([, name]) => {
    const library = found.find((path) => path.endsWith(`/${name}`));
    if (!library) throw new Error(`${binary} needs ${name}, which is not installed.`);
    return realpathSync(library);
  });
}

/** The packages that hold what these binaries link to. */
export async function linkedPackages(binaries: string[]): Promise<Set<string>> {
  const libraries = new Set((await Promise.all(binaries.map(linkedLibraries))).flat());
  // dpkg may know a file by its path from before /lib became /usr/lib.
  const patterns = [...libraries].map((file) => file.replace(/^\/usr/, '*'));
  const owners = await shell(['dpkg-query', '--search', ...patterns]);
  return new Set(owners.split('\n').map((line) => line.split(':')[0]));
}
