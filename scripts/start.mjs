// Opens the built app. Arguments go to Electron.
import { runApp } from './lib/launch.mjs';
import { main } from './lib/process.mjs';

await main(runApp);
