// Joins remote play to Electron. Nothing here, or that this imports, loads before it is first needed.
import { app, BrowserWindow, Notification } from 'electron';
import type { ConnectionMode } from '../../contract/remote';
import { FRIEND } from '../../core/game/sides';
import type { View } from '../../core/game/view';
import { ok, type Result } from '../../core/result';
import { personName, translate } from '../../locales/translate';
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

/**
 * Kept so that its click handler is not garbage collected, and so that the next one replaces it.
 */
let notification: Notification | undefined;

function notifyOfTurn({ players }: View): void {
  const [window] = BrowserWindow.getAllWindows();
  const friend = players[FRIEND];
  if (!window || window.isFocused() || friend.kind !== 'remote') return;
  // The system may refuse a notification, as macOS does for an unsigned app.
  flash(window);
  notification?.close();
  // A title is plain text everywhere, but some desktops read markup in a body.
  notification = new Notification({
    title: translate('remote.notification', { name: personName(friend.name) }),
    body: translate('remote.notification-body'),
  })
    .on('click', () => bringForward(window))
    .on('failed', (_, cause) => logError(new Error(`A notification failed: ${cause}`)));
  notification.show();
}

export const startRemotePlay = (
  deps: Omit<RemotePlayDeps, 'openNetwork' | 'onTurn' | 'emit'>,
): RemotePlay => new RemotePlay({ ...deps, openNetwork, onTurn: notifyOfTurn, emit });
