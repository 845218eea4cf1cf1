import { requestFrom } from '../../../core/game/view';
import { api } from '../../app/api';
import { navigation } from '../../app/navigation.svelte';
import { toast } from '../../ui/notice.svelte';

/** Returns whether the game's hunt is now over. */
export async function giveUpHunt(id: string): Promise<boolean> {
  const game = toast.unwrap(await api.openGame({ id }));
  if (!game || !('view' in game)) return false;
  const { view } = game;
  if (!view.hunt?.open) return true;
  return toast.unwrap(await api.resign(requestFrom(view, view.side))) !== undefined;
}

/** Gives a hunt up, and goes to the game's ending. */
export async function showFleet(id: string): Promise<void> {
  if (await giveUpHunt(id)) await navigation.openGame(id);
}
