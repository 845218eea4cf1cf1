// What two players at two computers do together, through their windows alone.
import { expect } from '@playwright/test';
import type { Player } from './player.ts';

export type ConnectionMode = 'Anywhere' | 'Same network';

export interface Terms {
  readonly reach: ConnectionMode;
  /** By default, Classic. */
  readonly rules?: string;
}

export const HOST = 'Adelaide';
export const GUEST = 'Benedict';

/** From the menu to the press of Create invitation. */
export async function askForInvitation(host: Player, terms: Terms): Promise<void> {
  await host.press('Play a friend', 'Invite');
  await host.radio(terms.rules ?? 'Classic').check();
  await host.radio(terms.reach).check();
  await host.ownName.fill(HOST);
  await host.press('Create invitation');
}

/** From the menu. Gives the code. */
export async function invite(host: Player, terms: Terms): Promise<string> {
  await askForInvitation(host, terms);
  return host.invitation.inputValue();
}

/** From the menu to a Join screen that is filled in. */
export async function paste(guest: Player, code: string): Promise<void> {
  await guest.press('Play a friend', 'Join');
  await guest.ownName.fill(GUEST);
  await guest.invitation.fill(code);
}

/** From both menus to the lobby, where each sees the other's name. Gives the code. */
export async function meet(host: Player, guest: Player, terms: Terms): Promise<string> {
  const code = await invite(host, terms);
  await paste(guest, code);
  await guest.press('Join game');
  await host.text(`${GUEST} is here.`).waitFor();
  await guest.text(`${HOST} is here.`).waitFor();
  return code;
}

/** From the lobby to the battle, with shuffled fleets. */
export async function placeFleets(...players: Player[]): Promise<void> {
  await Promise.all(
    players.map((player) => player.press('Place fleet', 'Shuffle', 'Start battle')),
  );
  await Promise.all(players.map((player) => player.target.waitFor()));
}

/** Waits until one of them may fire, and gives that one first. Gives nothing once the game is over. */
export async function awaitMover(
  one: Player,
  other: Player,
): Promise<[mover: Player, waiter: Player] | undefined> {
  let found: [Player, Player] | undefined;
  await expect(async () => {
    if (await one.ownTurn.isVisible()) found = [one, other];
    else if (await other.ownTurn.isVisible()) found = [other, one];
    else expect(await one.result.isVisible(), 'Nobody has the turn.').toBe(true);
  }).toPass({ intervals: [20], timeout: 60_000 });
  return found;
}

/** The cells of a player's own board that have not been fired at. */
export async function untouched(player: Player): Promise<Record<'ships' | 'water', string[]>> {
  const labels = (await player.ownBoard.labels()).filter(
    (it) => !/, (miss|hit|known water)\b/.test(it),
  );
  const cells = (isWater: boolean): string[] =>
    labels.filter((it) => it.endsWith(', water') === isWater).map((it) => it.replace(/,.*/, ''));
  return { ships: cells(false), water: cells(true) };
}

/** Waits until both logs have the shot. */
export async function awaitAnswer(mover: Player, waiter: Player, cell: string): Promise<void> {
  await mover.log.filter({ hasText: `Your shot: ${cell},` }).waitFor();
  await waiter.log.filter({ hasText: ` shot: ${cell},`, hasNotText: 'Your shot' }).waitFor();
}

/** Plays `count` single shots, or to the end. The winner only hits, and the loser only misses. */
export async function playShots(winner: Player, loser: Player, count = Infinity): Promise<void> {
  const [{ ships }, { water }] = await Promise.all([untouched(loser), untouched(winner)]);
  for (let shot = 0; shot < count && ships.length > 0; shot++) {
    const turn = await awaitMover(winner, loser);
    const cell = (turn?.[0] === winner ? ships : water).shift();
    if (!turn || !cell) throw new Error('The game ended with ships afloat.');
    await turn[0].enter(cell);
    await awaitAnswer(...turn, cell);
  }
}

/** Plays on until each app has checked the other's fleet. */
export async function playToEnd(winner: Player, loser: Player): Promise<void> {
  await playShots(winner, loser);
  await winner.heading('Victory').waitFor();
  await loser.heading('Defeat').waitFor();
  for (const player of [winner, loser]) await player.text('Fleet verified').waitFor();
}

/** From both menus to the ending. The host wins. */
export async function playWholeGame(host: Player, guest: Player, terms: Terms): Promise<void> {
  await meet(host, guest, terms);
  await placeFleets(host, guest);
  await playToEnd(host, guest);
}
