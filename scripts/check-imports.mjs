// Runs dependency-cruiser on a copy of the code that shows it two things it would otherwise miss.
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { main, packageFolder, projectRoot, run } from './lib/process.mjs';

const FOLDERS = ['src', 'bin', 'scripts', 'bench', 'e2e'];
const ALSO_IMPORTED = ['resources', 'package.json', 'electron.vite.config.ts'];

await main(async (args) => {
  const cruiser = join(packageFolder('dependency-cruiser'), 'bin/dependency-cruise.mjs');
  const copy = await mkdtemp(join(tmpdir(), 'battleship-imports-'));
  try {
    for (const name of [...FOLDERS, ...ALSO_IMPORTED]) {
      // A unit test may import from any folder.
      const filter = (/** @type {string} */ path) => !/\.test\.\w+$/.test(path);
      await cp(join(projectRoot, name), join(copy, name), { recursive: true, filter });
    }
    for (const entry of await readdir(copy, { recursive: true, withFileTypes: true })) {
      const path = join(entry.parentPath, entry.name);
      // It does not count an import of a/b as one of a, unless a/b imports from a.
      if (entry.isDirectory())
        await writeFile(
          join(path, '_folder.js'),
          entry.parentPath === copy ? '' : "import '../_folder.js';",
        );
      // It compiles a component before reading it, which drops the imports of types.
      if (path.endsWith('.svelte')) {
        const text = await readFile(path, 'utf8');
        const code = /(?<=<script\b(?:"[^"]*"|[^">])*>).*?(?=<\/script>)|import\('[^']+'\)/gs;
        await writeFile(`${path}.ts`, text.match(code)?.join(';\n') ?? '');
        await rm(path);
      }
    }
    const options = ['--config', join(projectRoot, '.dependency-cruiser.js'), '-T', 'err-long'];
    return await run(process.execPath, [cruiser, ...options, ...args, ...FOLDERS], { cwd: copy });
  } finally {
    await rm(copy, { recursive: true });
  }
});
