// A peer that says whatever it likes to an app with its real database and streams.
import { expect } from 'vitest';
import { answerShots } from '../../../core/game/referee';
import { firedBy } from '../../../core/game/sides';
import { mayFire, requestFrom } from '../../../core/game/view';
import { refuse, unwrap } from '../../../core/result';
import { customRules, layoutAt } from '../../../core/testing';
import { Channel } from '../channel';
import { coinHash, digestOf, fleetHash, hash } from '../protocol/hashes';
import { deriveFromInvitation, parseInvitation } from '../protocol/invitation';
import { publicKeyOf } from '../protocol/keys';
import { person } from '../protocol/testing';
import { openApp, Switchboard, until } from '../testing';

export const RULES = customRules([3, 2], { size: 6 });
/** Cells 0 1 2, and 12 13. */
export const LAYOUT = layoutAt(RULES, 'A1 across', 'C1 across');
export const SALT = hash('salt');
export const EVE = person('Eve');

export async function knock(rules = RULES) {
  const switchboard = new Switchboard();
  const app = openApp(switchboard, 'Ada');
  const keys = deriveFromInvitation(
    unwrap(parseInvitation(unwrap(await app.remote.invite(rules, 'anywhere')).code)),
  );
  const dial = async () =>
    unwrap(await switchboard.network().dial({ seed: keys.guest, other: publicKeyOf(keys.host) }));
  return { app, dial, stream: await dial(), id: keys.game };
}

export class Cheat {
  number = 0;
  heard = [];
  closed = false;

  /** Joins, commits to `layout`, and tosses. */
  static async begin({ rules = RULES, layout = LAYOUT, tossed = undefined } = {}) {
    const cheat = Object.assign(new Cheat(), await knock(rules));
    const { app, stream, id } = cheat;
    const channel = (cheat.channel = new Channel(stream));
    channel.sendHello(EVE);
    const friend = unwrap(await channel.receiveHello(EVE.key));
    void cheat.#listen();
    const terms = { id, rules };
    channel.send({ type: 'sync', game: id, have: 0, digest: digestOf(terms, []) });
    unwrap(await app.remote.place(id, LAYOUT));
    // Only a test can look into the other app's database. It does, so that the app fires first.
    const odd = BigInt(`0x${cheat.record.secrets.coin}`) % 2n === 1n;
    const coin = (odd === friend.key < EVE.key ? '1' : '2').repeat(64);
    cheat.sendMessage({
      kind: 'commit',
      fleet: fleetHash(terms, EVE.key, layout, SALT),
      coin: coinHash(terms, EVE.key, coin),
    });
    cheat.sendMessage({ kind: 'toss', coin: tossed ?? coin });
    if (!tossed) await until(() => cheat.view.remote.stage).toBe('battle');
    return cheat;
  }

  get view() {
    return this.app.view(this.id);
  }

  get record() {
    return unwrap(this.app.logs.load(this.id));
  }

  sendMessage(body, number = this.number++) {
    this.channel.send({ type: 'message', game: this.id, number, body });
  }

  async receiveAttack(attack) {
    await until(() => mayFire(this.view)).toBe(true);
    unwrap(await this.app.window.fire({ ...requestFrom(this.view, 0), ...attack }));
  }

  /** The app fires at `cell`, and is told `lie`, or else the truth about `layout`. */
  async answer(cell, layout = LAYOUT, lie = undefined) {
    await this.receiveAttack({ cells: [cell] });
    const earlier = firedBy(this.view.shots, 0);
    this.sendMessage({
      kind: 'answer',
      shots: lie ? [{ cell, ...lie }] : answerShots(RULES, layout, [cell], earlier),
    });
  }

  /** As `answer`, and then the cheat fires at water. */
  async round(...answer) {
    await this.answer(...answer);
    this.sendMessage({ kind: 'fire', cells: [35 - firedBy(this.view.shots, 1).length] });
  }

  async resignAndShow(layout) {
    this.sendMessage({ kind: 'resign' });
    this.sendMessage({ kind: 'reveal', layout, salt: SALT });
    await until(() => this.view.remote.dispute ?? this.view.remote.verified).toBeTruthy();
    return this.view;
  }

  async #listen() {
    for (let frame; (frame = await this.channel.next());) this.heard.push(frame);
    this.closed = true;
  }
}

export async function expectDispute(cheat, shown, dispute) {
  const view = await cheat.resignAndShow(shown);
  expect(view).toMatchObject({ revealed: null, remote: { verified: false, dispute } });
  expect(cheat.app.results()).toMatchObject([{ disputed: 1 }]);
  expect(cheat.app.friends.list()).toMatchObject([{ wins: 0, losses: 0 }]);
}

export async function expectStop(cheat, dispute, shots) {
  await until(() => cheat.heard).toContainEqual({
    type: 'stop',
    game: cheat.id,
    reason: 'disputed',
  });
  expect(cheat.view).toMatchObject({ outcome: null, remote: { dispute } });
  expect(cheat.view.shots).toHaveLength(shots);
  expect(cheat.app.results()).toEqual([]);
  expect(await cheat.app.window.resign(cheat.app.request(cheat.id))).toEqual(refuse('game-over'));
  expect(JSON.stringify(cheat.heard)).not.toContain('"kind":"reveal"');
}
