import type { App } from './app.ts';

/** Stands in for the desktop: a display with no window manager has no focus and no notifications. */
export async function watchNotifications(app: App) {
  const desktop = await app.electron.evaluateHandle(({ BrowserWindow, Notification }) => {
    const desktop = { focused: true, flashing: false, shown: new Set<Electron.Notification>() };
    for (const window of BrowserWindow.getAllWindows()) {
      window.isFocused = () => desktop.focused;
      window.flashFrame = (flashing) => void (desktop.flashing = flashing);
    }
    Notification.prototype.show = function () {
      desktop.shown.add(this);
    };
    Notification.prototype.close = function () {
      desktop.shown.delete(this);
    };
    return desktop;
  });
  return {
    blur: () => desktop.evaluate((it) => void (it.focused = false)),
    async focus() {
      await desktop.evaluate((it) => void (it.focused = true));
      await app.electron.evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows()[0]?.emit('focus'),
      );
    },
    click: () => desktop.evaluate((it) => void [...it.shown].at(-1)?.emit('click')),
    flashing: () => desktop.evaluate((it) => it.flashing),
    /** Of the notifications that are still showing. */
    titles: () => desktop.evaluate((it) => Array.from(it.shown, ({ title }) => title)),
  };
}
