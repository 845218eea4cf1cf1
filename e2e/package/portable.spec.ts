import { chmod, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { portableFile, portableName } from '../../scripts/packaging/names.mjs';
import { expect, test } from './support/fixtures.ts';
import { expectSandbox } from './support/sandbox.ts';
import { shell } from './support/shell.ts';

const RESTRICTION = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

test('the portable archive plays in the sandbox, and cannot be run as Node', async ({
  account,
  app,
}) => {
  const { uid, gid, home: cwd } = account;
  await shell(['tar', '--extract', '--file', portableFile], cwd);
  const folder = join(cwd, portableName);
  // The extra step that docs/players/installing.md gives for Ubuntu 24.04.
  if ((await readFile(RESTRICTION, 'utf8').catch(() => '')).trim() === '1')
    await chmod(join(folder, 'chrome-sandbox'), 0o4755);

  // Without the fuses, the first would open no window and the second would start an inspector.
  const env = { ...account.env, ELECTRON_RUN_AS_NODE: '1' };
  await app.launch([join(folder, 'battleship'), '--inspect=0'], { uid, gid, env, cwd });
  expect(app.output).not.toContain('Debugger listening');

  await expectSandbox(app, account);
  await app.player.newGame({ opponent: 'Admiral' });
  await app.player.fire('B3');
  await app.player.press('Menu');
  await app.quit();
});
