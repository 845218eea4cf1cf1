import { expect, test } from './support/fixtures.ts';
import { unpackPortable } from './support/portable.ts';
import { expectSandbox } from './support/sandbox.ts';

test('the portable archive plays in the sandbox, and cannot be run as Node', async ({
  account,
  app,
}) => {
  const { uid, gid, home: cwd } = account;
  const executable = await unpackPortable(cwd);

  // Without the fuses, the first would open no window and the second would start an inspector.
  const env = { ...account.env, ELECTRON_RUN_AS_NODE: '1' };
  await app.launch([executable, '--inspect=0'], { uid, gid, env, cwd });
  expect(app.output).not.toContain('Debugger listening');

  await expectSandbox(app, account);
  await app.player.newGame({ opponent: 'Admiral' });
  await app.player.fire('B3');
  await app.player.press('Menu');
  await app.quit();
});
