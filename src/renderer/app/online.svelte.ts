import type { OnlineStatus } from '../../contract/remote';
import { api } from './api';

/** Whether friends can reach the app, and how each of them stands. */
class Online {
  status = $state.raw<OnlineStatus>({ networks: [], friends: {}, news: [] });
  readonly isOn = $derived(this.status.networks.length > 0);

  constructor() {
    api.on('onlineChanged', (status) => (this.status = status));
  }
}

export const online = new Online();
