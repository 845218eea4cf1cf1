import { describe, expect, it } from 'vitest';
import { answerShots } from '../core/game/referee';
import { LEVELS, type Level } from '../core/game/sides';
import { createRandom } from '../core/random';
import { unwrap } from '../core/result';
import { cellName, parsePlacement } from '../core/rules/coordinates';
import { allCells } from '../core/rules/grid';
import { checkLayout } from '../core/rules/placement';
import { CLASSIC } from '../core/rules/rules';
import { seededLayout, seeds } from '../core/testing';
import { Bot } from './protocol';

const FLEET = 'A1h C3v E5h G1v J9h';

/** The answers of a new bot to some lines. */
function converse(level: Level, ...lines: string[]): string[] {
  const bot = new Bot(level, createRandom(1));
  return lines.map((line) => bot.handleLine(line)).filter((answer) => answer !== undefined);
}

describe('the bot', () => {
  it.each(LEVELS)('fires at a cell and places a legal fleet as the %s', (level) => {
    const [cell, fleet] = converse(level, 'new', 'fire', '', 'hunted A1 J10', 'place');
    expect(cell).toMatch(/^[A-J](10|[1-9])$/);
    const draft = fleet.split(' ').map((word) => unwrap(parsePlacement(CLASSIC, word, 2)));
    expect(checkLayout(CLASSIC, draft).ok).toBe(true);
  });

  it('gives the same odds at every level, whatever it has learned', () => {
    const lines = ['new', 'result A1 hit', 'result A2 sunk Patrol Boat', 'result B1 miss', 'odds'];
    const [odds] = converse('cadet', ...lines);
    const chances = odds.split(' ').map(Number);
    expect([chances.length, chances[0], chances[1], chances[10]]).toEqual([100, 1, 1, 0]);
    expect(converse('admiral', `reveal ${FLEET}`, ...lines)).toEqual([odds]);
  });

  it('draws a new seed for each game', () => {
    const openings = converse('cadet', 'new', 'fire', 'new', 'fire', 'new', 'fire');
    expect(new Set(openings).size).toBeGreaterThan(1);
  });

  it('learns from revealed fleets until told to forget', () => {
    const reveals = new Array<string>(4).fill(`reveal ${FLEET}`);
    const [learned] = converse('admiral', ...reveals, 'new', 'fire');
    expect('A1 A2 A3 A4 A5 C3 D3 E3 F3 E5 E6 E7 G1 H1 I1 J9 J10'.split(' ')).toContain(learned);
    expect(converse('admiral', ...reveals, 'forget', 'new', 'fire')).toEqual(
      converse('admiral', 'new', 'fire'),
    );
  });

  it.each([
    ['dance', /Use new, fire/],
    ['result K1 miss', /off the board/],
    ['result A1 miss', /already fired/],
    ['result B2 splash', /miss, hit, or sunk/],
    ['result B2 sunk Canoe', /ship afloat/],
    ['reveal A1h', /not placed/],
    ['reveal A1h A1v E5h G1v J9h', /Battleship would overlap the Aircraft Carrier/],
    ['reveal A9h', /run off the board/],
    ['reveal A1', /with h or v/],
    [`reveal ${FLEET} B9h`, /only 5 ships/],
    ['hunted A1 B', /one letter and one number/],
  ])('refuses "%s"', (line, reason) => {
    expect(() => converse('cadet', 'result A1 hit', line)).toThrow(reason);
  });
});

describe('answers that no fleet could give', () => {
  const all = (answer: string, cells: string[]): string[] =>
    cells.map((cell) => `${cell} ${answer}`);
  const names = allCells(10).map((cell) => cellName(CLASSIC, cell));
  // One cell in every run of five, across or down.
  const stripes = names.filter((_, cell) => (cell + Math.floor(cell / 10)) % 5 === 0);
  const impossible: [string, string[]][] = [
    ['a ship sunk by one shot', ['A1 sunk Aircraft Carrier']],
    ['a ship sunk round a corner', ['A1 hit', 'B2 hit', 'A2 sunk Submarine']],
    ['a hit walled in by misses', ['A2 miss', 'B1 miss', 'A1 hit']],
    ['the miss that walls in a hit', ['A1 hit', 'A2 miss', 'B1 miss']],
    ['two wrecks on one cell', ['A2 hit', 'A1 sunk Patrol Boat', 'A3 hit', 'A4 sunk Submarine']],
    ['a ship hit all over yet afloat', ['A3 miss', 'B1 miss', 'B2 miss', 'A1 hit', 'A2 hit']],
    ['more scattered hits than ships', all('hit', ['A1', 'B3', 'C5', 'D7', 'E9', 'G2'])],
    ['no room for the longest ship', all('miss', stripes)],
  ];

  describe.each(LEVELS)('as the %s', (level) => {
    it.each(impossible)('refuses %s, and plays on without it', (_, results) => {
      const bot = new Bot(level, createRandom(1));
      for (const result of results.slice(0, -1)) bot.handleLine(`result ${result}`);
      const odds = bot.handleLine('odds');
      expect(() => bot.handleLine(`result ${results.at(-1)}`)).toThrow(/no fleet could give it/);
      expect(bot.handleLine('odds')).toBe(odds);
      expect(names).toContain(bot.handleLine('fire'));
    });
  });

  const lineOf = (shot): string =>
    `result ${names[shot.cell]} ${shot.answer} ${shot.answer === 'sunk' ? shot.ship : ''}`;

  it('are never those of a real fleet, whatever the order of the shots', () => {
    for (const seed of seeds(20)) {
      const cells = createRandom(seed).shuffled(allCells(10));
      const lines = answerShots(CLASSIC, seededLayout(CLASSIC, seed), cells).map(lineOf);
      expect(() => converse('cadet', ...lines, 'fire')).toThrow(/nothing left/);
    }
  });

  it.each(LEVELS)('end a game of made-up answers with an explanation for the %s', (level) => {
    for (const seed of seeds(5)) {
      const random = createRandom(seed);
      const bot = new Bot(level, random);
      const playOn = (): never => {
        for (;;)
          bot.handleLine(
            `result ${bot.handleLine('fire')} ${random.pick(['hit', 'miss', 'miss'])}`,
          );
      };
      expect(playOn).toThrow(/no fleet could give it/);
    }
  });
});
