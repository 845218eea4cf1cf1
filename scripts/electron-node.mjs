// Like `node`, but the Node inside Electron.
import { runOnElectronNode } from './lib/launch.mjs';
import { main } from './lib/process.mjs';

await main(runOnElectronNode);
