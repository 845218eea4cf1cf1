import type { Contacts } from '../../../contract/remote';
import { api } from '../../app/api';
import { toast } from '../../ui/notice.svelte';

const EVENTS = ['onlineChanged', 'gameChanged', 'historyChanged'] as const;

/** The player's friends and open invitations, kept up to date for the component that makes it. */
export class LiveContacts {
  current = $state.raw<Contacts>();

  constructor() {
    void this.refresh();
    for (const event of EVENTS) $effect(() => api.on(event, () => void this.refresh()));
  }

  async refresh(): Promise<void> {
    this.current = toast.unwrap(await api.contacts()) ?? this.current;
  }
}
