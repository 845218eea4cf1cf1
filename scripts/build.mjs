// Builds into out/. Arguments go to electron-vite.
import { main } from './lib/process.mjs';
import { buildApp } from './lib/vite.mjs';

await main(buildApp);
