import { describe, expect, test } from 'vitest';
import { answerShots } from '../../../core/game/referee';
import { unwrap } from '../../../core/result';
import { cellName } from '../../../core/rules/coordinates';
import { checkLayout } from '../../../core/rules/placement';
import { OPENING_POINTS, POINTS_PER_SHOT } from '../../../core/rules/weapons';
import { cellsAt } from '../../../core/testing';
import { translate } from '../../../locales/translate';
import { STANDARD_RULE_SETS } from '../new-game/rule-sets';
import { drawGuide, GUIDES } from './examples';

/** Reads clauses such as "B3 and E7 missed" and "C6 sank the Patrol Boat". */
function claims(story: string): Record<string, string> {
  const clauses = story.matchAll(
    /((?:[A-Z]\d+(?:,? and |, )?)+) (missed|hit|sank (?:an?|the) ([\w ]+))/g,
  );
  return Object.fromEntries(
    [...clauses].flatMap(([, cells, verb, ship]) =>
      cells.split(/,? and |, /).map((cell) => [cell, ship ? `sank ${ship}` : verb]),
    ),
  );
}

test('every rule set on offer has a guide', () => {
  expect(GUIDES.map(({ rules }) => rules)).toEqual(
    expect.arrayContaining(STANDARD_RULE_SETS.map(({ rules }) => rules)),
  );
});

describe.each(GUIDES)('the example for $rules.name', (guide) => {
  const { rules, fleet, shots, story } = guide;
  const { hidden, seen } = drawGuide(guide);
  const cells = cellsAt(rules, shots);

  test('is a whole, legal fleet', () => {
    expect(fleet.split(' ')).toHaveLength(rules.fleet.length);
    expect(checkLayout(rules, hidden.ships)).toMatchObject({ ok: true });
  });

  test('tells of every shot, and as the fleet answers it', () => {
    const answers = answerShots(rules, unwrap(checkLayout(rules, hidden.ships)), cells).map(
      (shot) => [
        cellName(rules, shot.cell),
        shot.answer === 'sunk' ? `sank ${shot.ship}` : { miss: 'missed', hit: 'hit' }[shot.answer],
      ],
    );
    expect(Object.entries(claims(translate(story)))).toEqual(answers);
  });

  test('outlines a contact just where it tells of one', () => {
    const told = /Sonar at (\w+) found a ship/.exec(translate(story))?.slice(1) ?? [];
    expect(seen.contacts.map((area) => cellName(rules, area[4]))).toEqual(told);
  });

  test('shows the side that fires only its shots and the wrecks', () => {
    const marked = seen.squares.flatMap(({ mark }, cell) =>
      mark && mark !== 'water' ? [cell] : [],
    );
    expect(new Set(marked)).toEqual(new Set(cells));
    expect(seen.ships.map((ship) => ship.cells)).toEqual(
      hidden.ships.filter(({ wrecked }) => wrecked).map((ship) => ship.cells),
    );
  });
});

test('the words give the points that the rules do', () => {
  expect(translate('guide.arsenal-points')).toContain(
    `${OPENING_POINTS} points, and each plain shot earns ${POINTS_PER_SHOT} more`,
  );
});
