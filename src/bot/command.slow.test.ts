import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { LEVELS, type Level } from '../core/game/sides';
import { createRandom } from '../core/random';
import { seeds } from '../core/testing';
import { Bot } from './protocol';

/** The answers of a new bot to some lines. */
function converse(level: Level, ...lines: string[]): string[] {
  const bot = new Bot(level, createRandom(1));
  return lines.map((line) => bot.handleLine(line)).filter((answer) => answer !== undefined);
}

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

  it('fires differently with --expect people, and gives the same odds', () => {
    const lines = ['odds', ...seeds(5).flatMap(() => ['new', 'fire'])];
    const { stdout } = run(lines.join('\n'), '--level=admiral', '--expect=people', '--seed=1');
    const [odds, ...cells] = stdout.trim().split('\n');
    const [plainOdds, ...plainCells] = converse('admiral', ...lines);
    expect(odds).toBe(plainOdds);
    expect(cells).toHaveLength(plainCells.length);
    expect(cells).not.toEqual(plainCells);
  });

  it('explains an impossible answer', () => {
    const { stdout, stderr, status } = run(
      'result A1 sunk Aircraft Carrier\nfire\n',
      '--level=captain',
    );
    expect([stdout, status]).toEqual(['', 2]);
    expect(stderr).toMatch(/^Cannot follow "result A1 sunk Aircraft Carrier": .* impossible/);
  });

  it.each([
    ['admiral', 'pirates', 'It cannot expect "pirates", only people.'],
    ['captain', 'people', 'Only admiral takes --expect.'],
  ])('refuses to have the %s expect %s', (level, whom, explanation) => {
    const { stdout, stderr, status } = run('', '--level', level, '--expect', whom);
    expect([stdout, status]).toEqual(['', 2]);
    expect(stderr).toContain(explanation);
  });

  it('lists the levels when given a wrong one', () => {
    const { stdout, stderr, status } = run('', '--level', 'pirate');
    expect([stdout, status]).toEqual(['', 2]);
    expect(stderr).toContain(LEVELS.join('|'));
  });
});
