import { join } from 'node:path';
import { build } from 'vite';
import { projectRoot } from './process.mjs';

/**
 * Bundles a TypeScript file in memory and imports it, so plain Node can run the app's own code.
 * @param {string} entry a path from the project root
 */
export async function importSource(entry) {
  const { output } = await build({
    configFile: false,
    root: projectRoot,
    logLevel: 'silent',
    ssr: { noExternal: true },
    build: { ssr: join(projectRoot, entry), write: false, target: 'node20', copyPublicDir: false },
  });
  return import(`data:text/javascript;base64,${Buffer.from(output[0].code).toString('base64')}`);
}
