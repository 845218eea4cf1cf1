import type { remoteOperations } from '../../contract/remote';
import type { Game } from '../../core/game/game';
import { ok, type Refusal } from '../../core/result';
import { emit, voidHandler, type Feature } from '../ipc/handlers';
import type { PlayClock } from '../match/play-clock';
import { FriendStore } from '../store/friends';
import { InvitationStore } from '../store/invitations';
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

interface RemoteFeature extends Feature<keyof typeof remoteOperations> {
  readonly seat: RemoteSeat;
  /** Call it once the player has deleted any game. */
  readonly onDeleted: (id: string) => Promise<void>;
}

/** The network's code is loaded only when it is first used. */
export function remoteFeature(
  stores: Stores,
  { clock, publish, report }: RemoteDeps,
): RemoteFeature {
  const { database, settings } = stores;
  const { write } = stores.guard;
  const { now } = clock;
  const store = new RemoteGameStore(database, stores.games);
  const friends = new FriendStore(database);
  const invitations = new InvitationStore(database, store, now);
  const logs = new MatchLogs(store, clock);
  const seat = new RemoteSeat(logs);
  const playerName = (): string => settings.read().playerName;
  const deps = { logs, friends, invitations, seat, write, now, playerName, publish, report };
  let started: Promise<RemotePlay> | undefined;
  const remote = (): Promise<RemotePlay> =>
    (started ??= import('./start').then((it) => it.startRemotePlay(deps)));
  const goOffline = async (): Promise<void> => (await started)?.goOffline();

  if (settings.read().onlineAtLaunch)
    remote()
      .then((it) => it.goOnline())
      .catch(report);

  return {
    seat,
    onDeleted: async (id) => (await started)?.onDeleted(id),
    handlers: {
      contacts: () => ok({ friends: friends.list(), invitations: invitations.open() }),
      renameFriend: voidHandler(async (friend) => {
        await (await remote()).rename(friend);
        emit('historyChanged', null);
      }),
      removeFriend: voidHandler(async ({ key }) => {
        await (await remote()).remove(key);
        emit('historyChanged', null);
      }),
      goOnline: async ({ internet }) =>
        (await remote()).goOnline(internet ? 'anywhere' : undefined),
      goOffline: voidHandler(goOffline),
      dismissNews: voidHandler(async ({ id }) =>
        (await started)?.inbox.dismiss((it) => it.id === id),
      ),
      invite: async ({ rules, reach }) => (await remote()).invite(rules, reach),
      withdrawInvitation: voidHandler(({ id }) => write(() => invitations.withdraw(id))),
      join: async ({ code }) => (await remote()).join(code),
      stopJoining: voidHandler(async () => (await started)?.stopJoining()),
      challengeFriend: async ({ key, rules }) => (await remote()).challenge(key, rules),
      rematch: async ({ id }) => (await remote()).rematch(id),
      acceptOffer: async ({ id }) => (await remote()).accept(id),
      declineOffer: voidHandler(async ({ id }) => (await started)?.decline(id)),
      enterRemoteGame: async ({ id }) => (await remote()).enter(id),
      leaveRemoteGame: voidHandler(async () => (await started)?.leave()),
      placeFleet: async ({ id, layout }) => (await remote()).place(id, layout),
      sayPhrase: voidHandler(async ({ key, phrase }) => (await started)?.sendPhrase(key, phrase)),
      stopWaiting: voidHandler(({ id }) => write(() => store.stopWaiting(id))),
    },
    close: () => goOffline().catch(() => undefined),
  };
}
