// `npm run drive`: programs that drive the built app with the tests' helpers, on Electron's Node.
import { registerHooks } from 'node:module';
import { main, SetupError } from '../../scripts/lib/process.mjs';

// Games are seeded with the core, whose imports name no extension.
registerHooks({
  resolve(name, context, next) {
    const isBare = context.parentURL?.endsWith('.ts') && /^\.[./]*[\w/-]+$/.test(name);
    return next(isBare ? `${name}.ts` : name, context);
  },
});
const { playInBrowsers } = await import('./browsers.mjs');
const { screenshot } = await import('./screenshot.mjs');
const { kill, killRemote, monkey } = await import('./soak.mjs');
const { photographTour } = await import('./tour.mjs');

const USAGE = `Usage: npm run drive -- COMMAND

  kill [--count 200] [--seed 1] [--modes solo,phone]
  kill-remote [--count 200] [--seed 1]
  monkey [--steps 5000] [--seed 1]
  tour [--languages de,ru] [--size 800x480,1366x768] [--out DIR]
  screenshot
  browsers [firefox] [webkit]
`;

const COMMANDS = new Map(
  Object.entries({
    kill,
    'kill-remote': killRemote,
    monkey,
    tour: photographTour,
    screenshot,
    browsers: playInBrowsers,
  }),
);

await main(([name = '', ...args]) => {
  const command = COMMANDS.get(name);
  if (!command) throw new SetupError(USAGE);
  return command(args);
});
