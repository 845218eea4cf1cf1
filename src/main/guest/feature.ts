import { join } from 'node:path';
import { BrowserWindow } from 'electron';
import type { phoneOperations } from '../../contract/phone';
import { emit, voidHandler, type Feature } from '../ipc/handlers';
import type { Stores } from '../store/stores';
import type { GuestSeatDeps } from './guest-seat';
import { Hosting } from './hosting';
import { privateNetworks } from './networks';
import { servePage } from './server';

const PAGE_FOLDER = join(import.meta.dirname, '../phone');

export function guestFeature(
  { games, guard, settings }: Stores,
  deps: Pick<GuestSeatDeps, 'service' | 'startGame' | 'report'>,
): Feature<keyof typeof phoneOperations> {
  const hosting = new Hosting({
    ...deps,
    games,
    write: guard.write,
    networks: privateNetworks,
    serve: (endpoint, onconnect) => servePage(PAGE_FOLDER, endpoint, onconnect),
    playerName: () => settings.read().playerName,
    onchange: (status) => emit('phoneChanged', status),
  });
  // A page that has crashed and loaded again has no game open.
  const stop = (): void => void hosting.stop();
  const pages = BrowserWindow.getAllWindows().map(({ webContents }) =>
    webContents.on('did-navigate', stop),
  );

  return {
    handlers: {
      invitePhone: ({ rules }) => hosting.invite(rules),
      hostPhoneGame: ({ id }) => hosting.host(id),
      newPhoneLink: ({ address }) => hosting.newLink(address),
      phoneRematch: ({ id }) => hosting.rematch(id),
      stopHosting: voidHandler(() => hosting.stop()),
    },
    close() {
      for (const page of pages) page.off('did-navigate', stop);
      return hosting.stop();
    },
  };
}
