// Keeps the window on its screen, and knows where to open it next time.
import { app, screen, type BrowserWindow, type Rectangle } from 'electron';
import type { Settings } from '../../contract/settings';
import { centredIn, exceeds, fitted, isCramped, usableArea, smallestIn } from './window-bounds';

type WindowState = NonNullable<Settings['window']>;

/** A window manager reports a new size and a new state apart, so neither is trusted at once. */
const SETTLING_MS = 250;

const onWayland = (): boolean => app.commandLine.getSwitchValue('ozone-platform') === 'wayland';
const areaAt = (bounds: Rectangle): Rectangle => screen.getDisplayMatching(bounds).workArea;
const roomAt = (bounds: Rectangle): Rectangle => usableArea(areaAt(bounds), process.platform);

export function initialWindowState(saved: WindowState | null): WindowState {
  if (saved) return { ...saved, bounds: fitted(saved.bounds, roomAt(saved.bounds)) };
  const room = usableArea(screen.getPrimaryDisplay().workArea, process.platform);
  return { bounds: centredIn(room), maximized: isCramped(room), fullScreen: false };
}

/** Puts a window that was made with `opening.bounds` in its state. Returns a reader of its place. */
export function trackWindowState(window: BrowserWindow, opening: WindowState): () => WindowState {
  let { bounds, maximized } = opening;
  let timer: NodeJS.Timeout | undefined;
  let screensChanged = false;
  let begun = false;

  const isPlain = (): boolean => window.isNormal() && !window.isFullScreen();

  function noteMaximized(): void {
    if (!window.isFullScreen() && !window.isMinimized()) maximized = window.isMaximized();
  }

  // Electron's own `getNormalBounds` loses the size of a window that opened maximised.
  function read(): WindowState {
    noteMaximized();
    if (isPlain()) bounds = window.getBounds();
    return { bounds, maximized, fullScreen: window.isFullScreen() };
  }

  function limit(room: Rectangle): void {
    const { width, height } = smallestIn(room);
    window.setMinimumSize(width, height);
  }

  function settle(): void {
    const now = window.getBounds();
    limit(roomAt(now));
    // Electron gets this wrong, both ways, for a window that was full screen before it had a menu.
    window.setMenuBarVisibility(!window.isFullScreen());
    if (isPlain()) {
      // A player may push the window partly off the screen, or tile it to the very edge.
      // Wayland does not say which screen it is on.
      const tooLarge = !onWayland() && exceeds(now, areaAt(now));
      if (screensChanged || tooLarge) window.setBounds(fitted(now, roomAt(now)));
      screensChanged = false;
    }
    read();
  }

  function settleSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(() => window.isDestroyed() || settle(), SETTLING_MS);
  }

  function onScreensChanged(): void {
    screensChanged = true;
    settleSoon();
  }

  function begin(): void {
    begun = true;
    limit(roomAt(bounds));
    if (maximized) window.maximize();
    if (opening.fullScreen) window.setFullScreen(true);
    window.on('move', settleSoon).on('resize', settleSoon);
    window.on('maximize', noteMaximized).on('unmaximize', noteMaximized);
    screen
      .on('display-added', onScreensChanged)
      .on('display-removed', onScreensChanged)
      .on('display-metrics-changed', onScreensChanged);
  }

  // On Wayland, a window that is maximised before it is drawn can never be restored.
  if (onWayland()) window.once('ready-to-show', begin);
  else begin();
  return () => (begun ? read() : opening);
}
