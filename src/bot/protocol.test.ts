import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { LEVELS, type Level } from '../core/game/sides';
import { createRandom } from '../core/random';
import { unwrap } from '../core/result';
import { parsePlacement } from '../core/rules/coordinates';
import { checkLayout } from '../core/rules/placement';
import { CLASSIC } from '../core/rules/rules';
import { Bot } from './protocol';

const FLEET = 'A1h C3v E5h G1v J9h';

/** The answers of a new bot to some lines. */
function converse(level: Level, ...lines: string[]): string[] {
  const bot = new Bot(level, createRandom(1));
  return lines.map((line) => bot.hear(line)).filter((answer) => answer !== undefined);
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
    ['hunted A1 B', /one letter and one number/],
  ])('refuses "%s"', (line, reason) => {
    expect(() => converse('cadet', 'result A1 hit', line)).toThrow(reason);
  });
});

describe('the bot command', () => {
  const run = (input: string, ...options: string[]) =>
    spawnSync(process.execPath, ['scripts/bot.mjs', ...options], { input, encoding: 'utf8' });

  it('prints only answers, the same for the same seed, and stops at a bad line', () => {
    const lines = ['new', 'fire', 'place'];
    const { stdout, stderr, status } = run(
      [...lines, 'dance', 'fire', ''].join('\n'),
      '--level=admiral',
      '--seed',
      '1',
    );
    expect(stdout).toBe(`${converse('admiral', ...lines).join('\n')}\n`);
    expect(stderr).toContain('Cannot follow "dance"');
    expect(status).toBe(2);
  });

  it('lists the levels when given a wrong one', () => {
    const { stdout, stderr, status } = run('', '--level', 'pirate');
    expect([stdout, status]).toEqual(['', 2]);
    expect(stderr).toContain(LEVELS.join('|'));
  });
});
