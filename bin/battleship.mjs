#!/usr/bin/env node
// What `npx battleship` runs. Arguments go to Electron.
import { runApp } from '../scripts/lib/launch.mjs';
import { main } from '../scripts/lib/process.mjs';

await main(runApp);
