// Runs a command that opens windows, on a virtual display if there is no other.
import { runWithDisplay } from './lib/launch.mjs';
import { main, SetupError } from './lib/process.mjs';

await main(async ([command, ...args]) => {
  if (!command) throw new SetupError('Usage: node scripts/with-display.mjs COMMAND [ARGUMENT...]');
  return runWithDisplay(command, args);
});
