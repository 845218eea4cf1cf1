// Builds into out/. Arguments go to electron-vite.
import { main } from './lib/process.mjs';
import { runElectronVite } from './lib/vite.mjs';

await main((args) => runElectronVite(['build', ...args]));
