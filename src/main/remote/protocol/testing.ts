import { expect } from 'vitest';
import { replay, viewOf } from '../../../core/game/game';
import { PLAYER } from '../../../core/game/sides';
import { mayFire } from '../../../core/game/view';
import { unwrap } from '../../../core/result';
import type { Layout } from '../../../core/rules/placement';
import type { Rules } from '../../../core/rules/rules';
import { formatFrame, parseFrame, type Frame } from './frames';
import { gameOf } from './game-from-log';
import { hash } from './hashes';
import { publicKeyOf } from './keys';
import { createMatchLog, type MatchLog } from './match-log';
import { commit } from './steps';
import { framesFrom, receiveFrame, syncOf } from './sync';

export function person(name: string) {
  const seed = hash('test', name);
  return { name, seed, key: publicKeyOf(seed) };
}

const seat = (name: string) => ({ name, key: person(name).key });

/** One end of the protocol, with no socket and no database. What it sends waits in `outbox`. */
export class Peer {
  outbox: Buffer[] = [];
  inSync = false;
  broken = false;

  constructor(public log: MatchLog) {}

  static pair(rules: Rules, id = '00000000-0000-8000-8000-000000000001'): [Peer, Peer] {
    const peer = (own: string, other: string) =>
      new Peer(
        createMatchLog({
          id,
          rules,
          reach: 'anywhere',
          player: seat(own),
          friend: seat(other),
          invitation: null,
        }),
      );
    return [peer('Ada', 'Ben'), peer('Ben', 'Ada')];
  }

  get game() {
    return gameOf(this.log);
  }

  get mayFire(): boolean {
    const view = viewOf(this.game, PLAYER);
    return view.remote?.stage === 'battle' && mayFire(view);
  }

  /** A new stream: whatever was on the old one is gone. */
  connect(): void {
    this.outbox = [];
    this.inSync = this.broken = false;
    this.#send([syncOf(this.log)]);
  }

  place(layout: Layout, luck = 0): void {
    const secret = (purpose: string) => hash(purpose, this.log.player.name, luck);
    this.become(unwrap(commit(this.log, { layout, salt: secret('salt'), coin: secret('coin') })));
  }

  become(log: MatchLog): void {
    if (this.inSync) this.#send(framesFrom(log, this.log.sent.length));
    this.log = log;
  }

  take(bytes: Buffer): void {
    if (this.broken) return;
    const frame = parseFrame(bytes);
    if (!frame || !('game' in frame) || frame.type === 'open') this.broken = true;
    else {
      const { log, replies, syncState } = receiveFrame(this.log, this.inSync, frame);
      this.become(log);
      this.#send(replies);
      this.inSync = syncState === 'in-sync';
      this.broken = syncState === 'broken';
    }
  }

  #send(frames: readonly Frame[]): void {
    this.outbox.push(...frames.map(formatFrame));
  }
}

/** Delivers everything, both ways, and gives what was said. */
export function deliver([a, b]: readonly [Peer, Peer]): string[] {
  const said: string[] = [];
  while (a.outbox.length + b.outbox.length > 0)
    for (const [from, to] of [
      [a, b],
      [b, a],
    ] as const)
      for (const bytes of from.outbox.splice(0)) {
        said.push(`${from.log.player.name} ${bytes.toString()}`);
        to.take(bytes);
      }
  return said;
}

export function reconnect(peers: readonly [Peer, Peer]): string[] {
  for (const peer of peers) peer.connect();
  return deliver(peers);
}

/** A game as anyone would tell it: by names, where each app has its own player first. */
function told({ game: { setup, shots, weaponsUsed, moves, outcome } }) {
  const name = (side) => setup.players[side].name;
  return {
    first: name(setup.first),
    fleets: { [name(0)]: setup.layouts[0], [name(1)]: setup.layouts[1] },
    shots: shots.map((shot) => ({ ...shot, by: name(shot.by) })),
    weaponsUsed: weaponsUsed.map((used) => ({ ...used, by: name(used.by) })),
    moves: moves.map((move) => ({ ...move, by: name(move.by) })),
    outcome: { ...outcome, winner: name(outcome.winner) },
  };
}

export function expectOneGame(peers: readonly Peer[]): void {
  expect(told(peers[0])).toEqual(told(peers[1]));
  for (const { game } of peers) {
    expect(game.setup.layouts).not.toContain('sealed');
    expect(unwrap(replay(game.setup, game.moves))).toEqual(game);
  }
}
