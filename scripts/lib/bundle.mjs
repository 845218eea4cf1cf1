import { join } from 'node:path';
import { checkNode, packageFolder, projectRoot } from './process.mjs';

/**
 * Bundles a TypeScript file in memory and imports it, so plain Node can run the app's own code.
 * @param {string} entry a path from the project root
 * @returns {Promise<unknown>} its exports
 */
export async function importSource(entry) {
  // Vite is loaded late, so that these can explain why it would not load.
  checkNode();
  packageFolder('vite');
  const { build } = await import('vite');
  const built = await build({
    configFile: false,
    root: projectRoot,
    logLevel: 'silent',
    ssr: { noExternal: true },
    build: {
      ssr: join(projectRoot, entry),
      write: false,
      target: 'node20',
      copyPublicDir: false,
      // V8 treats a top-level `const` as a constant, which makes counting layouts a quarter faster.
      rolldownOptions: { output: { topLevelVar: false } },
    },
  });
  const [{ code }] = /** @type {import('vite').Rolldown.RolldownOutput} */ (built).output;
  const address = `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`;
  /** @type {unknown} */
  const exported = await import(address);
  return exported;
}
