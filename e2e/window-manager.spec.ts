import type { App } from './support/app.ts';
import { expect } from './support/fixtures.ts';
import { test } from './support/on-desktop.ts';
import { expectWholeBattle } from './support/sight.ts';
import { bounds, moveWindow } from './support/window.ts';

const state = (app: App) =>
  app.electron.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    if (window.isFullScreen()) return 'full screen';
    return window.isMaximized() ? 'maximised' : 'plain';
  });

/** Calls a method of the window, and waits for the state that should follow. */
async function change(app: App, call: [method: string, on?: boolean], to: string): Promise<void> {
  await app.electron.evaluate(
    ({ BrowserWindow }, [method, ...args]) => BrowserWindow.getAllWindows()[0][method](...args),
    call,
  );
  await expect.poll(() => state(app)).toBe(to);
}

/** How far the furthest edge of `frame` is off a screen. */
const overhang = (frame, { width, height }): number =>
  Math.max(0, -frame.x, -frame.y, frame.x + frame.width - width, frame.y + frame.height - height);

for (const [width, height, scale] of [
  [1920, 1080, 1.75],
  [1920, 1080, 2],
  [1366, 768, 2],
]) {
  test.describe(`${width}×${height} at ${scale * 100}%`, () => {
    test.use({ pixels: { width, height } });

    test('the window fits, maximised or not', async ({ app, player, desktop, pixels }) => {
      await app.launch([`--force-device-scale-factor=${scale}`]);
      await expect.poll(() => state(app)).toBe('maximised');
      await player.newGame({ rules: 'Classic' });
      await player.fire('A1');
      const expectFit = async (where: string) => {
        await expect.poll(() => overhang(desktop.frame(), pixels), where).toBe(0);
        if (width / scale >= 800) await expectWholeBattle(app.page, player, where);
        else await expect(player.target).toBeInViewport({ ratio: 0.99 });
      };
      await expectFit('maximised');
      await change(app, ['unmaximize'], 'plain');
      await expect.poll(() => desktop.frame().height).toBeLessThan(height);
      await expectFit('restored');
    });
  });
}

test('the window shrinks when the work area does', async ({ app, desktop, pixels }) => {
  await app.launch();
  const left = { ...pixels, height: 440 };
  expect(overhang(desktop.frame(), left)).toBeGreaterThan(0);
  desktop.reserve(pixels.height - left.height);
  await expect.poll(() => overhang(desktop.frame(), left)).toBe(0);
});

test('full screen, maximised and the size before them all outlast a quit', async ({ app }) => {
  const place = { x: 120, y: 140, width: 1000, height: 600 };
  await app.launch();
  await moveWindow(app, place);
  await app.relaunch();
  await expect.poll(() => bounds(app)).toEqual(place);

  const pageHeight = () => app.page.evaluate(() => innerHeight);
  const plainHeight = await pageHeight();

  for (const [enter, leave, name] of [
    [['maximize'], ['unmaximize'], 'maximised'],
    [['setFullScreen', true], ['setFullScreen', false], 'full screen'],
  ] as [[string], [string], string][]) {
    await change(app, enter, name);
    // Twice, since the second launch has never seen the plain window.
    await app.relaunch();
    await app.relaunch();
    await expect.poll(() => state(app)).toBe(name);
    await change(app, leave, 'plain');
    await expect.poll(() => bounds(app), name).toEqual(place);
    await expect.poll(pageHeight, `the menu bar, after ${name}`).toBe(plainHeight);
  }
});

test.describe('on Wayland, under a panel', () => {
  test.use({ manager: 'weston', pixels: { width: 1024, height: 576 } });

  test('the window fits, and can be restored after opening maximised', async ({ app, player }) => {
    await app.launch();
    await expect.poll(() => state(app)).toBe('maximised');
    await player.newGame({ rules: 'Classic' });
    await player.fire('A1');
    await expectWholeBattle(app.page, player, 'maximised');
    // Only a maximised window is told how much the panel leaves.
    const area = await bounds(app);
    expect(area.height).toBeLessThan(576);
    await change(app, ['unmaximize'], 'plain');
    await expect.poll(async () => (await bounds(app)).height).toBeLessThan(area.height);
    await expectWholeBattle(app.page, player, 'restored');
  });
});
