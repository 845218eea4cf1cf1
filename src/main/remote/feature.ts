import type { remoteOperations } from '../../contract/remote';
import { ok, type Refusal } from '../../core/result';
import { done, type Feature, type Handlers } from '../ipc/serve';
import type { PlayClock } from '../play/play-clock';
import { RemoteGameStore } from '../store/remote-games';
import type { Stores } from '../store/stores';
import type { RemotePlay } from './remote-play';

type MoveOperation = 'fire' | 'resign';

/** It takes the moves of a game with a friend, and leaves those of any other to `local`. */
export function remoteFeature(
  stores: Stores,
  local: Pick<Handlers, MoveOperation>,
  clock: PlayClock,
  report: (error: unknown) => Refusal,
): Feature<keyof typeof remoteOperations | MoveOperation> {
  const store = new RemoteGameStore(stores.database, stores.games);
  const isRemote = (id: string): boolean => store.exchange(id) !== undefined;
  let started: Promise<RemotePlay> | undefined;
  const remote = (): Promise<RemotePlay> =>
    (started ??= import('./start').then((it) => it.startRemotePlay(stores, store, clock, report)));
  const leave = async (): Promise<void> => (await started)?.leave();

  return {
    handlers: {
      knownFriends: () => ok(store.friends()),
      stopWaiting: done(({ id }) => stores.guard.write(() => store.stopWaiting(id))),
      invite: async ({ rules, reach }) => (await remote()).invite(rules, reach),
      withdrawInvitation: done(async () => (await started)?.withdraw()),
      join: async ({ code }) => (await remote()).join(code),
      meetFriend: async ({ id }) => (await remote()).meet(id),
      leaveFriend: done(leave),
      placeFleet: async ({ id, layout }) => (await remote()).place(id, layout),
      rematch: async ({ id }) => (await remote()).rematch(id),
      sayPhrase: done(async ({ phrase }) => (await started)?.say(phrase)),
      fire: async (request) =>
        isRemote(request.id) ? (await remote()).fire(request, request.cells) : local.fire(request),
      resign: async (turn) =>
        isRemote(turn.id) ? (await remote()).resign(turn.id) : local.resign(turn),
    },
    close: () => leave().catch(() => undefined),
  };
}
