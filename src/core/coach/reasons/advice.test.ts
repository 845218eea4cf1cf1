import { expect, test } from 'vitest';
import { oddsOf } from '../../analysis/odds';
import { BATTLE_BOATS, CLASSIC, type Rules } from '../../rules/rules';
import { openCells, type Observation } from '../../rules/shots';
import { cellsAt } from '../../testing';
import { adviceFor, type Advice } from './advice';
import { armedPositions, asShooter, explainedHunt, ISLAND_RULES, LISTED_RULES } from './testing';
import { apart, LayoutList, type PlacedShip } from './testing-layouts';

const advise = (rules: Rules, observations: readonly Observation[], due = 1): Advice =>
  adviceFor({ rules, observations, due }, oddsOf(rules, observations));

/** Whether what the reason says holds of the listed layouts. */
function isTrue(list: LayoutList, open: readonly number[], { cells, reason }: Advice): boolean {
  const { rules, shots, ways, wrecks } = list;
  const cell = cells[0]!;
  const through = (among: readonly PlacedShip[], ...wanted: number[]): number =>
    among.filter((way) => wanted.every((each) => way.cells.includes(each))).length;
  const hasMost = (among: readonly PlacedShip[]): boolean =>
    through(among, cell) > 0 && open.every((each) => through(among, each) <= through(among, cell));
  const wasHit = (at: number): boolean =>
    shots.some((it) => it.cell === at && it.answer !== 'miss');
  const steps = (a: number, b: number): number => apart(rules.size, a, b).reduce((x, y) => x + y);

  switch (reason?.code) {
    case undefined:
      return open.every((each) => Math.abs(list.chanceAt(each) - list.chanceAt(open[0]!)) < 1e-9);
    case 'line': {
      const run = [cell, ...reason.hits];
      const unbroken = steps(Math.min(...run), Math.max(...run)) === run.length - 1;
      return run.length > 2 && unbroken && reason.hits.every(wasHit) && through(ways, ...run) > 0;
    }
    case 'afloat':
    case 'maybe-afloat':
      return (
        wasHit(reason.hit) &&
        steps(cell, reason.hit) === 1 &&
        through(ways, cell, reason.hit) > 0 &&
        (through(wrecks, reason.hit) === 0) === (reason.code === 'afloat')
      );
    case 'contact':
      return list.scans.some(
        (scan) =>
          scan.answer === 'contact' && scan.cells.includes(cell) && !scan.cells.some(wasHit),
      );
    case 'certain':
      return list.chanceAt(cell) === 1;
    case 'room':
      return hasMost(ways);
    case 'room-for-ship':
      return hasMost(ways.filter((way) => way.cells.length === reason.length));
    case 'likeliest':
      return open.every((each) => list.chanceAt(each) <= list.chanceAt(cell));
    case 'estimate':
      return false;
  }
}

test('all through games under each kind of rule, the cells are the best and the reason is true', () => {
  const met = new Set<string | undefined>();
  for (const [seed, rules] of [...LISTED_RULES, ...ISLAND_RULES].entries()) {
    if (!rules.islands && seed % 3 !== Math.floor(seed / 6) % 3) continue;
    const hunt = explainedHunt(rules, asShooter(seed % 2 ? 'lieutenant' : 'cadet'), seed, oddsOf);
    for (const { known, move } of hunt.filter(({ cell, move }) => cell === move[0])) {
      const advice = advise(rules, known, move.length);
      const list = new LayoutList(rules, known);
      const open = openCells(rules, known);
      const where = JSON.stringify({ seed, shots: known.length, reason: advice.reason });
      expect(isTrue(list, open, advice), where).toBe(true);
      met.add(advice.reason?.code);
      if (!advice.reason) continue;
      const best = open.map((cell) => list.chanceAt(cell)).sort((a, b) => b - a);
      expect(
        advice.cells.map((cell) => list.chanceAt(cell)),
        where,
      ).toEqual(best.slice(0, move.length).filter((chance) => chance > 0));
    }
  }
  expect([...met]).toEqual(
    expect.arrayContaining([
      'line',
      'afloat',
      'maybe-afloat',
      'certain',
      'room',
      'room-for-ship',
      'likeliest',
    ]),
  );
});

test('with sonar’s answers too, the reason for a plain shot is true', () => {
  const met = new Set<string | undefined>();
  for (const { rules, observations } of armedPositions(4)) {
    const advice = advise(rules, observations);
    const list = new LayoutList(rules, observations);
    expect(isTrue(list, openCells(rules, observations), advice), advice.reason?.code).toBe(true);
    met.add(advice.reason?.code);
  }
  expect(met).toContain('contact');
});

test('a salvo at an empty board is sent to its middle', () => {
  expect(advise(CLASSIC, [], 4)).toMatchObject({
    cells: cellsAt(CLASSIC, 'E5 E6 F5 F6'),
    reason: { code: 'room' },
  });
});

test('no cell is advised where all are alike', () => {
  expect(advise(BATTLE_BOATS, [])).toMatchObject({ cells: [], reason: null });
});

test('an estimate claims no certainty', () => {
  const chances = Array.from({ length: 100 }, (_, cell) => (cell === 0 ? 1 : 0.1));
  const advice = adviceFor({ rules: CLASSIC, observations: [], due: 1 }, { chances, exact: false });
  expect(advice).toMatchObject({ cells: [0], reason: { code: 'estimate' } });
});
