import type { remoteOperations } from '../../contract/remote';
import type { Game } from '../../core/game/game';
import { ok, type Refusal } from '../../core/result';
import { done, type Feature } from '../ipc/serve';
import type { PlayClock } from '../match/play-clock';
import { RemoteGameStore } from '../store/remote-games';
import type { Stores } from '../store/stores';
import { Exchanges } from './exchanges';
import type { RemotePlay } from './remote-play';
import { RemoteSeat } from './remote-seat';

interface RemoteDeps {
  readonly clock: PlayClock;
  readonly publish: (game: Game) => void;
  readonly report: (error: unknown) => Refusal;
}

/** The network's code is loaded only when the player invites, joins or opens a remote game. */
export function remoteFeature(
  stores: Stores,
  { clock, publish, report }: RemoteDeps,
): Feature<keyof typeof remoteOperations> & { readonly seat: RemoteSeat } {
  const store = new RemoteGameStore(stores.database, stores.games);
  const exchanges = new Exchanges(store, clock);
  const seat = new RemoteSeat(exchanges);
  const playerName = (): string => stores.settings.read().playerName;
  const deps = { exchanges, seat, write: stores.guard.write, playerName, publish, report };
  let started: Promise<RemotePlay> | undefined;
  const remote = (): Promise<RemotePlay> =>
    (started ??= import('./start').then((it) => it.startRemotePlay(deps)));
  const leave = async (): Promise<void> => (await started)?.leave();

  return {
    seat,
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
      sayPhrase: done(async ({ phrase }) => (await started)?.sendPhrase(phrase)),
    },
    close: () => leave().catch(() => undefined),
  };
}
