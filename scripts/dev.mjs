// Opens the app with hot reload. Arguments go to Electron.
import { join } from 'node:path';
import { prepareWindow, sandboxArgs, windowEnv } from './lib/launch.mjs';
import { main, projectRoot, run } from './lib/process.mjs';

const electronVite = join(projectRoot, 'node_modules/electron-vite/bin/electron-vite.js');

await main(async (args) => {
  await prepareWindow();
  const command = [electronVite, 'dev', '--watch', '--', ...sandboxArgs, ...args];
  return run(process.execPath, command, { cwd: projectRoot, env: windowEnv() });
});
