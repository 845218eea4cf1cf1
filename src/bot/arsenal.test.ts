import { describe, expect, it } from 'vitest';
import { observationsOf } from '../core/game/arsenal';
import { play, startGame, type Game } from '../core/game/game';
import { createRandom } from '../core/random';
import { unwrap } from '../core/result';
import { cellName } from '../core/rules/coordinates';
import { shipsOf } from '../core/rules/placement';
import { ARSENAL } from '../core/rules/rules';
import { isShot } from '../core/rules/shots';
import { areaOf, WEAPON_NAMES, type Attack } from '../core/rules/weapons';
import { cellsAt, seededSetup, seeds } from '../core/testing';
import { Bot } from './protocol';

function botAfter(...lines: string[]): Bot {
  const bot = new Bot('cadet', createRandom(1));
  for (const line of ['new arsenal', ...lines]) bot.handleLine(line);
  return bot;
}

function attackOf(line: string): Attack {
  const [weapon, name, last] = line.split(' ');
  if (!name) return { cells: cellsAt(ARSENAL, line) };
  const [cell] = cellsAt(ARSENAL, name);
  if (weapon !== 'torpedo')
    return { weapon, cell, ...(last && { direction: { h: 'across', v: 'down' }[last] }) };
  const use = { weapon, cell, direction: name[0] === last[0] ? 'across' : 'down' };
  expect(cellName(ARSENAL, areaOf(10, use).at(-1))).toBe(last);
  return use;
}

/** Has the engine play a bot's move, and tells both bots of it. Gives the game after it. */
function relay(game: Game, bots: readonly Bot[]): Game {
  const by = game.turn;
  const line = bots[by].handleLine('fire');
  expect(bots[by].handleLine('fire')).toBe(line);
  const next = unwrap(play(game, { kind: 'fire', by, ...attackOf(line) }));
  const ships = shipsOf(ARSENAL, game.setup.layouts[1 - by]);
  for (const found of observationsOf(next, by).slice(observationsOf(game, by).length)) {
    if (!isShot(found)) {
      bots[by].handleLine(`${line} ${found.answer}`);
      continue;
    }
    const { cell, answer, ship = '' } = found;
    bots[by].handleLine(`result ${cellName(ARSENAL, cell)} ${answer} ${ship}`);
    const struck = ships.find(({ cells }) => cells.includes(cell));
    if (struck) bots[1 - by].handleLine(`own ${answer} ${struck.name}`);
  }
  return next;
}

describe('the bot in Arsenal', () => {
  it('plays whole games with every weapon, and only those that it has and can pay for', () => {
    const bots = (['cadet', 'captain'] as const).map((level) => new Bot(level, createRandom(1)));
    const used = seeds(5).flatMap((seed) => {
      for (const bot of bots) bot.handleLine('new arsenal');
      let game = unwrap(startGame(seededSetup(ARSENAL, seed)));
      while (!game.outcome) game = relay(game, bots);
      return game.weaponsUsed.map(({ weapon }) => weapon);
    });
    expect(new Set(used)).toEqual(new Set(WEAPON_NAMES));
  });

  it('takes sonar into its odds', () => {
    const bot = botAfter('sonar A1 contact', 'sonar B3 clear', 'result A1 miss');
    const chances = bot.handleLine('odds').split(' ').map(Number);
    expect(cellsAt(ARSENAL, 'B1 C1 B2').map((cell) => chances[cell])).toEqual([1, 1, 0]);
  });

  it.each([
    ['new salvo', /or "new arsenal"/],
    ['sonar K1 clear', /off the board/],
    ['sonar E5', /contact or clear/],
    ['sonar E5 clear now', /contact or clear/],
    ['sonar J10 contact', /covers no open cell/],
    ['sonar B2 clear', /no fleet could give it/],
    ['result J9 miss', /already cleared J9/],
    ['own missed Submarine', /hit or sunk/],
    ['own hit', /name of a ship/],
    ['own hit Canoe', /no ship afloat called "Canoe"/],
    ['own sunk Submarine', /no ship afloat/],
    ['own hit Patrol Boat', /would sink the Patrol Boat/],
  ])('refuses "%s", and plays on without it', (line, reason) => {
    const bot = botAfter(
      'sonar A1 contact',
      'sonar J10 clear',
      'own sunk Submarine',
      'own hit Patrol Boat',
    );
    const move = bot.handleLine('fire');
    expect(() => bot.handleLine(line)).toThrow(reason);
    expect(bot.handleLine('fire')).toBe(move);
  });

  it.each(['sonar E5 clear', 'own hit Submarine'])('refuses "%s" once back in Classic', (line) => {
    expect(() => botAfter('new', line)).toThrow(/begun by "new arsenal"/);
  });
});
