// Goes before a tool that would crash on the wrong Node, or be missing before `npm ci`.
import { main, packageFolder } from './lib/process.mjs';

await main(() => void packageFolder('typescript'));
