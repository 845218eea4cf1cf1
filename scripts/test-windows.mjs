// Runs the unit tests, the build and the bots on Windows' Node under Wine. Arguments go to Vitest.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { main, notice, runOrFail, SetupError } from './lib/process.mjs';
import { cacheDir, ensureWindowsNode, runWindowsNode } from './lib/wine.mjs';
import { copyWorkingTree } from './lib/working-tree.mjs';

const PUZZLE = '3,2,2,1,1,1 4,0,3,2,0,1 3,1,2,1,1,2 .#..../....../....<./....../....../......';
const SOLUTION = '<#>~~o/~~~~~~/^~~~<>/v~o~~~/~~~~~~/~~~o~~';

await main(async (filters) => {
  await ensureWindowsNode();
  const cwd = await mkdtemp(join(cacheDir, 'tree-'));
  try {
    await copyWorkingTree(cwd);
    await supplyPackages(cwd);
    await check('the unit tests', ['node_modules/vitest/vitest.mjs', 'run', ...filters], { cwd });
    await check('the build', ['scripts/build.mjs', '--logLevel', 'warn'], { cwd });
    const input = 'new\r\nfire\r\n';
    const answer = await check('the bot', ['scripts/bot.mjs', '--level=admiral'], { cwd, input });
    if (!/^[A-J]\d+$/m.test(answer)) throw new SetupError('On Windows, the bot did not fire.');
    const solved = await check('the puzzle solver', ['scripts/puzzle.mjs'], {
      cwd,
      input: `solve ${PUZZLE}\r\n`,
    });
    if (!solved.includes(SOLUTION)) throw new SetupError('On Windows, the puzzle was not solved.');
    notice("The unit tests, the build and the bots pass on Windows' Node.");
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
});

/**
 * @param {string} name
 * @param {Parameters<typeof runWindowsNode>} command
 * @returns {Promise<string>} what it printed
 */
async function check(name, ...command) {
  notice(`Running ${name} on Windows' Node.`);
  const { code, output } = await runWindowsNode(...command);
  if (code !== 0) throw new SetupError(`On Windows, ${name} failed with exit code ${code}.`);
  return output;
}

/**
 * Links in Windows' builds of the packages, which are installed again when the lockfile changes.
 * @param {string} tree
 * @returns {Promise<void>}
 */
async function supplyPackages(tree) {
  const lockfile = await readFile(join(tree, 'package-lock.json'));
  const hash = createHash('sha256').update(lockfile).digest('hex').slice(0, 12);
  const kept = join(cacheDir, 'packages', hash, 'node_modules');
  const link = join(tree, 'node_modules');
  if (!existsSync(kept)) {
    notice("Installing Windows' builds of the packages.");
    const args = ['ci', '--os=win32', '--cpu=x64', '--ignore-scripts', '--loglevel=error'];
    await runOrFail('npm', [...args, `--prefix=${tree}`], { cwd: tree });
    await rm(join(cacheDir, 'packages'), { recursive: true, force: true });
    await mkdir(join(kept, '..'), { recursive: true });
    await rename(link, kept);
  }
  await symlink(kept, link);
}
