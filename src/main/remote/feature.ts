import type { remoteOperations } from '../../contract/remote';
import type { Game } from '../../core/game/game';
import { ok, type Refusal } from '../../core/result';
import { voidHandler, type Feature } from '../ipc/handlers';
import type { PlayClock } from '../match/play-clock';
import { RemoteGameStore } from '../store/remote-games';
import type { Stores } from '../store/stores';
import { MatchLogs } from './match-logs';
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
  const logs = new MatchLogs(store, clock);
  const seat = new RemoteSeat(logs);
  const playerName = (): string => stores.settings.read().playerName;
  const deps = { logs, seat, write: stores.guard.write, playerName, publish, report };
  let started: Promise<RemotePlay> | undefined;
  const remote = (): Promise<RemotePlay> =>
    (started ??= import('./start').then((it) => it.startRemotePlay(deps)));
  const leave = async (): Promise<void> => (await started)?.leave();

  return {
    seat,
    handlers: {
      knownFriends: () => ok(store.friends()),
      stopWaiting: voidHandler(({ id }) => stores.guard.write(() => store.stopWaiting(id))),
      invite: async ({ rules, reach }) => (await remote()).invite(rules, reach),
      withdrawInvitation: voidHandler(async () => (await started)?.withdraw()),
      join: async ({ code }) => (await remote()).join(code),
      meetFriend: async ({ id }) => (await remote()).meet(id),
      leaveFriend: voidHandler(leave),
      placeFleet: async ({ id, layout }) => (await remote()).place(id, layout),
      rematch: async ({ id }) => (await remote()).rematch(id),
      sayPhrase: voidHandler(async ({ phrase }) => (await started)?.sendPhrase(phrase)),
    },
    close: () => leave().catch(() => undefined),
  };
}
