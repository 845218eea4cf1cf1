// Plays under Orca, on a virtual display and a session bus of its own. Arguments go to Playwright.
import { ensureElectron } from './lib/electron.mjs';
import { windowEnv } from './lib/launch.mjs';
import { hasCommand, main, run, SetupError } from './lib/process.mjs';

const COMMANDS = [
  'orca',
  'speech-dispatcher',
  'dbus-run-session',
  'xvfb-run',
  'openbox',
  'xdotool',
];

await main(async (args) => {
  if (!COMMANDS.every(hasCommand))
    throw new SetupError(
      'This test needs Linux and Orca. On Debian, run:\n\n' +
        '  sudo apt-get install orca at-spi2-core speech-dispatcher dbus-x11 xvfb xauth openbox xdotool\n',
    );
  await ensureElectron();
  const playwright = ['node_modules/@playwright/test/cli.js', 'test', '--config=e2e/screen-reader'];
  const display = ['-a', '-s', '-screen 0 1366x768x24'];
  const env = { ...windowEnv(), WAYLAND_DISPLAY: '', XDG_SESSION_TYPE: 'x11' };
  return run(
    'xvfb-run',
    [...display, 'dbus-run-session', process.execPath, ...playwright, ...args],
    { env },
  );
});
