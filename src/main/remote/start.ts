// Joins remote play to Electron. Nothing here, or that this imports, loads before it is first needed.
import { app, BrowserWindow, Notification } from 'electron';
import type { Reach } from '../../contract/remote';
import { FRIEND } from '../../core/game/sides';
import type { View } from '../../core/game/view';
import { ok, type Result } from '../../core/result';
import { personName, translate } from '../../locales/translate';
import { emit } from '../ipc/serve';
import { logError } from '../shell/log';
import { flash } from '../shell/taskbar';
import { bringForward } from '../shell/window';
import { Anywhere, parseEntryNodes } from './networks/anywhere';
import type { Network } from './networks/network';
import { SameNetwork } from './networks/same-network';
import { RemotePlay, type RemotePlayDeps } from './remote-play';

const ENTRY_NODES = 'dht-bootstrap';

function openNetwork(reach: Reach): Result<Network> {
  if (reach === 'same-network') return ok(new SameNetwork());
  if (!app.commandLine.hasSwitch(ENTRY_NODES)) return ok(new Anywhere(undefined));
  const nodes = parseEntryNodes(app.commandLine.getSwitchValue(ENTRY_NODES));
  return nodes.ok ? ok(new Anywhere(nodes.value)) : nodes;
}

/** Held so that its click is still heard, and so that the next one replaces it. */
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
