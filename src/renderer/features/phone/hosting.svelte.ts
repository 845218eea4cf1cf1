import type { PhoneStatus } from '../../../contract/phone';
import type { Result } from '../../../core/result';
import { api } from '../../app/api';
import { navigation } from '../../app/navigation.svelte';
import { Notice } from '../../ui/notice.svelte';

let status = $state.raw<PhoneStatus | null>(null);

/** The server of a game with a phone, as the window knows it. */
export const hosting = {
  /** Why the page is not being served. */
  notice: new Notice(),

  /** Null while the page is not being served. */
  get status(): PhoneStatus | null {
    return status;
  },

  /** Takes the reply to a request that serves the page. */
  async follow(request: Promise<Result<PhoneStatus>>): Promise<void> {
    const { route } = navigation;
    const reply = await request;
    if (navigation.route !== route) return;
    hosting.notice.clear();
    status = hosting.notice.unwrap(reply) ?? null;
  },

  stop(): void {
    status = null;
    hosting.notice.clear();
    void api.stopHosting();
  },
};

const isHosting = $derived(['phone', 'phone-game'].includes(navigation.route.screen));

api.on('phoneChanged', (changed) => isHosting && (status = changed));

// A rematch or a join changes the screen and keeps the server, so no one component can stop it.
$effect.root(() => {
  $effect(() => {
    if (!isHosting) hosting.stop();
  });
});
