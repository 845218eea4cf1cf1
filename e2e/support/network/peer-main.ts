// Remote play with no window, on a real database. It takes an order from each line of its input,
// and prints how things stand whenever that changes. See `Peer`.
import { localSeats } from '../../../src/core/game/game';
import { createInterface } from 'node:readline';
import type { Events } from '../../../src/contract/operations';
import type { ConnectionMode, FriendStatus, OnlineStatus } from '../../../src/contract/remote';
import { PLAYER } from '../../../src/core/game/sides';
import { mayFire, requestFrom, type View } from '../../../src/core/game/view';
import { ok, unwrap, type Refusal, type Result } from '../../../src/core/result';
import { CLASSIC } from '../../../src/core/rules/rules';
import { MatchService } from '../../../src/main/match/match-service';
import { PlayClock } from '../../../src/main/match/play-clock';
import { MatchLogs, playersView } from '../../../src/main/remote/match-logs';
import { DhtNetwork } from '../../../src/main/remote/networks/dht-network';
import { LanNetwork } from '../../../src/main/remote/networks/lan-network';
import { RemotePlay } from '../../../src/main/remote/remote-play';
import { RemoteSeat } from '../../../src/main/remote/remote-seat';
import { openDatabase } from '../../../src/main/store/database';
import { FriendStore } from '../../../src/main/store/friends';
import { InvitationStore } from '../../../src/main/store/invitations';
import { RemoteGameStore } from '../../../src/main/store/remote-games';
import { createStores } from '../../../src/main/store/stores';

export type PeerCommand =
  | { readonly do: 'invite'; readonly reach: ConnectionMode }
  | { readonly do: 'join'; readonly code: string }
  | { readonly do: 'place' | 'fire' };

export interface PeerState {
  code?: string;
  presence?: FriendStatus['presence'];
  /** The message that a window would be showing. */
  trouble?: Refusal['code'];
  stage?: NonNullable<View['remote']>['stage'];
  mayFire?: boolean;
  /** Both sides' answered shots. */
  shots?: number;
}

const LAYOUT = CLASSIC.fleet.map((_, row) => ({
  cell: row * CLASSIC.size,
  direction: 'across' as const,
}));

const [file, entryNode] = process.argv.slice(2);
if (!file || !entryNode) throw new Error('Give a database and an entry node.');

const state: PeerState = {};
let game: View | undefined;
let invitedBy: ConnectionMode | undefined;

function print(changes: PeerState): void {
  console.log(JSON.stringify(Object.assign(state, changes)));
}

function fail(error: unknown): never {
  console.error(error);
  process.exit(1);
}

function see(view: View): void {
  game = view;
  print({ stage: view.remote?.stage, mayFire: mayFire(view), shots: view.shots.length });
}

/** Before a friend has come, a host is shown the trouble of its invitation's network. */
function seeStatus({ friends, networks }: OnlineStatus): void {
  const [friend] = Object.values(friends);
  const network = networks.find(({ mode }) => mode === invitedBy);
  if (friend ?? network)
    print({ presence: friend?.presence, trouble: (friend ?? network)?.trouble?.code });
}

async function open(view: View): Promise<void> {
  see(view);
  unwrap(await remote.enter(view.id));
}

const listeners: { [Name in keyof Events]?: (payload: Events[Name]) => void } = {
  newsArrived({ news }) {
    if (!game) void open(playersView(unwrap(logs.load(news.id))));
  },
  onlineChanged: seeStatus,
  gameChanged: see,
  joinFailed: ({ cause }) => print({ trouble: cause.code }),
};

const emit = <Name extends keyof Events>(name: Name, payload: Events[Name]): void =>
  listeners[name]?.(payload);

const stores = createStores(openDatabase(file), fail);
const {
  games,
  guard: { write },
} = stores;
const clock = new PlayClock(Date.now);
const store = new RemoteGameStore(stores.database, games);
const logs = new MatchLogs(store, clock);
const seat = new RemoteSeat(logs);
const advise = (): never => {
  throw new Error('A remote game has no hints.');
};
const service = new MatchService({
  games,
  write,
  clock,
  advise,
  alwaysHunts: () => false,
  drivers: { remote: seat },
});
const window = service.connect({ seatsIn: localSeats, emit });
const remote = new RemotePlay({
  logs,
  friends: new FriendStore(stores.database),
  invitations: new InvitationStore(stores.database, store, Date.now),
  now: Date.now,
  seat,
  write,
  publish: (changed) => service.publish(changed),
  playerName: () => 'Peer',
  openNetwork: (reach) => ok(reach === 'anywhere' ? new DhtNetwork([entryNode]) : new LanNetwork()),
  emit,
  desktop: { isFocused: () => true, notify: () => () => undefined },
  report: fail,
});

function take<T>(result: Result<T>, use: (value: T) => unknown): void {
  if (result.ok) use(result.value);
  else print({ trouble: result.code });
}

async function runCommand(order: PeerCommand): Promise<void> {
  if (order.do === 'invite')
    take(await remote.invite(CLASSIC, (invitedBy = order.reach)), ({ code }) => print({ code }));
  else if (order.do === 'join') take(await remote.join(order.code), open);
  else if (!game) throw new Error('There is no game yet.');
  else if (order.do === 'place') take(await remote.place(game.id, LAYOUT), see);
  else take(await window.fire({ ...requestFrom(game, PLAYER), cells: [game.shots.length] }), see);
}

createInterface(process.stdin)
  .on('line', (line) => void runCommand(JSON.parse(line) as PeerCommand))
  .on('close', () => process.exit());
print({});
