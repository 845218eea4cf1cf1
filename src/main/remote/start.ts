// Joins remote play to Electron. Nothing here, or that this imports, loads before it is first needed.
import { app, BrowserWindow, Notification } from 'electron';
import type { ConnectionMode, News } from '../../contract/remote';
import { ok, type Result } from '../../core/result';
import { newsText } from '../../locales/news-text';
import { translate } from '../../locales/translate';
import { emit } from '../ipc/handlers';
import { logError } from '../system/log';
import { flash } from '../shell/taskbar';
import { bringForward } from '../shell/window';
import { DhtNetwork, parseBootstrapNodes } from './networks/dht-network';
import type { Network } from './networks/network';
import { LanNetwork } from './networks/lan-network';
import { RemotePlay, type RemotePlayDeps } from './remote-play';

const BOOTSTRAP_SWITCH = 'dht-bootstrap';

function openNetwork(reach: ConnectionMode): Result<Network> {
  if (reach === 'same-network') return ok(new LanNetwork());
  if (!app.commandLine.hasSwitch(BOOTSTRAP_SWITCH)) return ok(new DhtNetwork(undefined));
  const nodes = parseBootstrapNodes(app.commandLine.getSwitchValue(BOOTSTRAP_SWITCH));
  return nodes.ok ? ok(new DhtNetwork(nodes.value)) : nodes;
}

function notify(news: News): () => void {
  const [window] = BrowserWindow.getAllWindows();
  if (!window) return () => undefined;
  // The system may refuse a notification, as macOS does for an unsigned app.
  flash(window);
  // A title is plain text everywhere, but some desktops read markup in a body.
  const notification = new Notification({
    title: newsText(news),
    body: news.kind === 'turn' ? translate('remote.notification-body') : '',
    // The page plays the game's own sound, at the player's volume.
    silent: true,
  })
    .on('click', () => {
      bringForward(window);
      emit('newsChosen', news);
    })
    .on('failed', (_, cause) => logError(new Error(`A notification failed: ${cause}`)));
  notification.show();
  return () => notification.close();
}

const isFocused = (): boolean => BrowserWindow.getAllWindows().some((it) => it.isFocused());

export function startRemotePlay(
  deps: Omit<RemotePlayDeps, 'openNetwork' | 'desktop' | 'emit'>,
): RemotePlay {
  const remote = new RemotePlay({ ...deps, openNetwork, desktop: { isFocused, notify }, emit });
  app.on('browser-window-focus', () => remote.inbox.dismissSeen());
  return remote;
}
