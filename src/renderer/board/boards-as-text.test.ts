import { expect, test } from 'vitest';
import { answerShots } from '../../core/game/referee';
import { ARSENAL, BATTLE_BOATS, CLASSIC, type Rules } from '../../core/rules/rules';
import { cellsAt, layoutAt } from '../../core/testing';
import { enemyPicture, ownPicture } from './picture';
import { describeCell } from './labels';
import { boardsAsText } from './boards-as-text';

/** The same fleet under the same fire, seen from each side. */
function bothViews(rules: Rules, titles: [string, string], fleet: string[], fired: string): string {
  const layout = layoutAt(rules, ...fleet);
  const shots = answerShots(rules, layout, cellsAt(rules, fired));
  return boardsAsText(
    [titles[0], enemyPicture(rules, shots)],
    [titles[1], ownPicture(rules, layout, shots)],
  );
}

test('Classic boards stand side by side, with letters down the rows', () => {
  const fleet = ['A1 h', 'C1 v', 'E5 h', 'H10 v', 'J1 h'];
  expect(bothViews(CLASSIC, ["Enemy's Fleet", 'Your Fleet'], fleet, 'B3 A2 J1 J2 J10')).toBe(`\
Enemy's Fleet                       Your Fleet
    1  2  3  4  5  6  7  8  9 10        1  2  3  4  5  6  7  8  9 10
 A  .  X  .  .  .  .  .  .  .  .     A  A  a  A  A  A  .  .  .  .  .
 B  .  .  o  .  .  .  .  .  .  .     B  .  .  ~  .  .  .  .  .  .  .
 C  .  .  .  .  .  .  .  .  .  .     C  B  .  .  .  .  .  .  .  .  .
 D  .  .  .  .  .  .  .  .  .  .     D  B  .  .  .  .  .  .  .  .  .
 E  .  .  .  .  .  .  .  .  .  .     E  B  .  .  .  S  S  S  .  .  .
 F  .  .  .  .  .  .  .  .  .  .     F  B  .  .  .  .  .  .  .  .  .
 G  .  .  .  .  .  .  .  .  .  .     G  .  .  .  .  .  .  .  .  .  .
 H  .  .  .  .  .  .  .  .  .  .     H  .  .  .  .  .  .  .  .  .  D
 I  .  .  .  .  .  .  .  .  .  .     I  .  .  .  .  .  .  .  .  .  D
 J  X  X  .  .  .  .  .  .  .  X     J  p  p  .  .  .  .  .  .  .  d
`);
});

test('Battle Boats boards have letters along the columns', () => {
  const fleet = ['A1', 'C2', 'H1', 'D6', 'H8'];
  expect(bothViews(BATTLE_BOATS, ['Target Tracker', 'Fleet Grid'], fleet, 'B3 C2')).toBe(`\
Target Tracker                Fleet Grid
    A  B  C  D  E  F  G  H        A  B  C  D  E  F  G  H
 1  .  .  .  .  .  .  .  .     1  B  .  .  .  .  .  .  B
 2  .  .  H  .  .  .  .  .     2  .  .  H  .  .  .  .  .
 3  .  M  .  .  .  .  .  .     3  .  .  .  .  .  .  .  .
 4  .  .  .  .  .  .  .  .     4  .  .  .  .  .  .  .  .
 5  .  .  .  .  .  .  .  .     5  .  .  .  .  .  .  .  .
 6  .  .  .  .  .  .  .  .     6  .  .  .  B  .  .  .  .
 7  .  .  .  .  .  .  .  .     7  .  .  .  .  .  .  .  .
 8  .  .  .  .  .  .  .  .     8  .  .  .  .  .  .  .  B
`);
});

test('sonar shows on both boards, and a contact until a hit explains it', () => {
  const layout = layoutAt(ARSENAL, 'A1 h', 'C1 h', 'E1 h', 'G1 h', 'I1 h');
  const scans = [
    { answer: 'clear', cells: cellsAt(ARSENAL, 'A9 A10') },
    { answer: 'contact', cells: cellsAt(ARSENAL, 'A5 A6 A7') },
  ] as const;
  const firstRow = (fired: string): string => {
    const known = [...scans, ...answerShots(ARSENAL, layout, cellsAt(ARSENAL, fired))];
    const [enemy, own] = [enemyPicture(ARSENAL, known), ownPicture(ARSENAL, layout, known)];
    return boardsAsText(['', enemy], ['', own]).split('\n')[2].replaceAll('  ', '');
  };
  expect(firstRow('A7')).toBe(' A....??o.-- AAAAAA?~.--');
  expect(firstRow('A5')).toBe(' A....X...-- AAAAAa...--');
  expect([5, 8].map((cell) => describeCell(enemyPicture(ARSENAL, scans), cell))).toEqual([
    'A6, unknown, in a sonar contact',
    'A9, water, cleared by sonar',
  ]);
});

test('an island is named and lettered as one on both boards', () => {
  const rules = { ...CLASSIC, islands: [1] };
  for (const picture of [enemyPicture(rules, []), ownPicture(rules, [], [])]) {
    expect(describeCell(picture, 1)).toBe('A2, island');
    expect(boardsAsText(['', picture], ['', picture])).toContain(' A  .  #  .');
  }
});
