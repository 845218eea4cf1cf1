// Opens the app with hot reload. Arguments go to Electron.
import { prepareWindow, sandboxArgs, windowEnv } from './lib/launch.mjs';
import { main } from './lib/process.mjs';
import { buildPhonePage, runElectronVite } from './lib/vite.mjs';

await main(async (args) => {
  await prepareWindow();
  const failed = await buildPhonePage();
  return failed || runElectronVite(['dev', '--watch', '--', ...sandboxArgs, ...args], windowEnv());
});
