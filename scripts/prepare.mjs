// Builds the app when another project installs it from git, which runs no script but `prepare`.
// npm also runs this after every install in a checkout, where building would only be a delay.
import { isAbsolute, join, relative } from 'node:path';
import { main, projectRoot, run } from './lib/process.mjs';

const electronVite = join(projectRoot, 'node_modules/electron-vite/bin/electron-vite.js');

await main(async () => {
  const toCaller = relative(projectRoot, process.env.INIT_CWD ?? projectRoot);
  if (!toCaller.startsWith('..') && !isAbsolute(toCaller)) return 0;
  return run(process.execPath, [electronVite, 'build'], { cwd: projectRoot });
});
