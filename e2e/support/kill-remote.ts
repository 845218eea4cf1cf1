// Kills either app of a remote game again and again, and checks what each has kept.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { App } from './app.ts';
import type { RecordedGame } from './database.ts';
import { awaitAnswer, awaitMover, meet, untouched } from './friends.ts';
import { cellsFired, cellsIn } from './kill-records.ts';
import type { Pair } from './pair.ts';
import type { Player } from './player.ts';

/** The chance that a move of each kind is cut into by a kill. */
const CHANCES = { placement: 0.35, shot: 0.1, ending: 0.8 };
/** About as long as a move takes to be stored, sent, answered and shown. */
const LONGEST_WAIT_MS = 80;
const HIT_CHANCE = 0.6;

type Moment = keyof typeof CHANCES;
export type RemoteKillTally = Record<Moment | 'kills' | 'games' | 'shotsChecked', number>;

interface Shown {
  readonly log: string[];
  readonly placed: boolean;
  readonly verified: boolean;
}

/** One app, and what it last showed. The page sends that at each change, as it cannot be asked later. */
class Seat {
  readonly app: App;
  readonly player: Player;
  shown: Shown = { log: [], placed: false, verified: false };

  constructor(app: App, player: Player) {
    this.app = app;
    this.player = player;
  }

  async watch(): Promise<void> {
    await this.app.page.exposeFunction('showing', (shown: Shown) => (this.shown = shown));
    await this.app.page.evaluate(() => {
      const { showing } = window as unknown as { showing: (shown: Shown) => void };
      new MutationObserver(() => {
        const log = [...document.querySelectorAll('[role=log] li')].map((it) => it.textContent);
        const text = document.querySelector('main')?.textContent ?? '';
        const placed = log.length > 0 || text.includes('Your fleet is ready');
        showing({ log, placed, verified: text.includes('Fleet verified') });
      }).observe(document.body, { childList: true, characterData: true, subtree: true });
    });
  }

  async game(): Promise<RecordedGame> {
    const game = (await this.app.database.games()).at(-1);
    assert.ok(game, 'The game is not saved.');
    return game;
  }

  async inResume(): Promise<number> {
    return (await this.app.database.query('SELECT id FROM games WHERE unsettled')).length;
  }

  /** From the ending, or from the menu if the game had left Resume by the time of a kill. */
  async playAgain(): Promise<void> {
    if (await this.player.heading('Battleship').isVisible())
      await this.player.press('Play a friend');
    // The friend's offer may have come first.
    await this.player.button('Play again').or(this.player.button('Accept')).first().click();
    await this.player.button('Place fleet').waitFor();
  }
}

/** What both records must say alike, from the side of the player who is `host` in this one. */
const accountOf = ({ setup, moves, finished }: RecordedGame, host: 0 | 1): unknown => ({
  id: setup.id,
  finished,
  dispute: setup.dispute,
  hostWonToss: setup.tossed && setup.first === host,
  layouts: host === 0 ? setup.layouts : setup.layouts.toReversed(),
  moves: moves.map((move) => ({ ...move, by: move.by === host })),
});

async function checkAgreement(host: Seat, guest: Seat, finished: number): Promise<void> {
  for (const seat of [host, guest])
    await expect.poll(() => seat.inResume(), { timeout: 60_000 }).toBe(1);
  const [hosts, guests] = [await host.app.database.games(), await guest.app.database.games()];
  assert.deepEqual(
    hosts.map((game) => accountOf(game, 0)),
    guests.map((game) => accountOf(game, 1)),
  );
  const verified = hosts.filter((game) => game.finished && !game.setup.layouts.includes('sealed'));
  assert.equal(verified.length, finished, 'A game did not end verified.');
}

/** Checks the dead app's record against both screens, and takes it back to the game. */
async function revive(dead: Seat, living: Seat): Promise<void> {
  const [{ log, placed, verified }, friends] = [dead.shown, living.shown];
  const game = await dead.game();
  for (const seen of [cellsIn(log), cellsIn(friends.log)])
    assert.deepEqual(cellsFired(game).slice(0, seen.length), seen, 'A shown shot is not saved.');
  assert.ok(!placed || game.player.fleet.length > 0, 'A fleet shown as ready is not saved.');
  assert.ok(!verified || game.enemy.fleet.length > 0, 'A fleet shown as verified is not saved.');

  await dead.app.launch();
  await dead.watch();
  if ((await dead.inResume()) === 0) return;
  await dead.player.press('Continue');
  await dead.player.button('Say something').waitFor();
  const resumed = await dead.player.log.allTextContents();
  assert.deepEqual(resumed.slice(0, log.length), log, 'The resumed game tells another story.');
}

/** The seed sets the moves and the delays. Where a delay ends in the apps' work is left to chance. */
export async function killEitherRepeatedly(
  pair: Pair,
  count: number,
  seed: number,
  onKill: (tally: RemoteKillTally) => void,
): Promise<RemoteKillTally> {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const random = (): number => uniformFloat64(generator);
  const [host, guest] = [new Seat(pair.hostApp, pair.host), new Seat(pair.guestApp, pair.guest)];
  const tally = { kills: 0, placement: 0, shot: 0, ending: 0, games: 0, shotsChecked: 0 };

  /** Presses Enter, which makes the move. Gives the seat that was killed meanwhile, if one was. */
  async function move(mover: Seat, moment: Moment): Promise<Seat | undefined> {
    const press = (): Promise<void> => mover.app.page.keyboard.press('Enter');
    if (tally.kills === count || random() >= CHANCES[moment]) return press().then(() => undefined);
    const [dead, living] = random() < 0.5 ? [host, guest] : [guest, host];
    let pressed: Promise<unknown> | undefined;
    await dead.app.kill(() => {
      pressed = press().catch((error: unknown) => assert.equal(dead, mover, String(error)));
      return sleep(random() * LONGEST_WAIT_MS);
    });
    await pressed;
    tally.shotsChecked += cellsIn(dead.shown.log).length;
    await revive(dead, living);
    tally.kills++;
    tally[moment]++;
    onKill(tally);
    return dead;
  }

  async function place(seat: Seat): Promise<void> {
    await seat.player.press('Place fleet', 'Shuffle');
    await seat.player.button('Start battle').focus();
    const dead = await move(seat, 'placement');
    if (dead === seat && (await seat.game()).player.fleet.length === 0) return place(seat);
    await seat.player.text('Your fleet is ready').or(seat.player.target).waitFor();
  }

  /** Gives false once the game is over. */
  async function shoot(): Promise<boolean> {
    const turn = await awaitMover(host.player, guest.player);
    if (!turn) return false;
    const [mover, waiter] = turn;
    await waiter.target.waitFor();
    const { ships, water } = await untouched(waiter);
    const hits = random() < HIT_CHANCE;
    const [cell] = hits ? ships : water;
    assert.ok(cell, 'An unfinished game has no cell left to fire at.');
    await mover.target.fill(cell);
    const seat = mover === host.player ? host : guest;
    const dead = await move(seat, hits && ships.length === 1 ? 'ending' : 'shot');
    if (dead) return (await dead.inResume()) > 0;
    await awaitAnswer(mover, waiter, cell);
    await expect.poll(() => cellsIn(seat.shown.log), 'The log is watched.').toContain(cell);
    return true;
  }

  for (const seat of [host, guest]) await seat.watch();
  await meet(host.player, guest.player, { reach: 'Anywhere', rules: 'Battle Boats' });
  while (tally.kills < count) {
    for (const seat of [host, guest]) await place(seat);
    while (await shoot());
    // The next game's meeting also carries whatever a kill left unsaid of this one.
    for (const seat of [host, guest]) await seat.playAgain();
    await checkAgreement(host, guest, ++tally.games);
  }
  for (const { app } of [host, guest])
    assert.deepEqual(await app.database.query('PRAGMA integrity_check'), [
      { integrity_check: 'ok' },
    ]);
  return tally;
}
