import { describe, expect, it } from 'vitest';
import { translateRefusal } from '../../locales/translate';
import { ok, unwrap, type Result } from '../result';
import { cellsAt, seededLayout } from '../testing';
import { parsePlacement } from './coordinates';
import { checkLayout, emptyDraft, place, shipsOf, type Draft } from './placement';
import { BATTLE_BOATS, CLASSIC, SEA_BATTLE, type Rules } from './rules';

/** Places ships in fleet order, and stops at the first refusal. */
function placeAll(rules: Rules, ...positions: string[]): Result<Draft> {
  let draft = ok(emptyDraft(rules));
  for (const [index, text] of positions.entries())
    if (draft.ok) draft = place(rules, draft.value, index, unwrap(parsePlacement(rules, text, 1)));
  return draft;
}

describe('placing a ship', () => {
  it('runs it across or down from its first cell, up to the very edge', () => {
    const ships = shipsOf(CLASSIC, unwrap(placeAll(CLASSIC, 'A6 across', 'G1 down')));
    expect(ships.map(({ cells }) => cells)).toEqual([
      cellsAt(CLASSIC, 'A6 A7 A8 A9 A10'),
      cellsAt(CLASSIC, 'G1 H1 I1 J1'),
    ]);
  });

  it('refuses an overlap, naming both ships', () => {
    expect(translateRefusal(placeAll(CLASSIC, 'B1 across', 'A3 down'))).toBe(
      'The Battleship at A3 down would overlap the Aircraft Carrier.',
    );
  });

  it.each(['A10 across', 'A7 across', 'G1 down', 'J10 down'])('never wraps %s', (position) => {
    expect(translateRefusal(placeAll(CLASSIC, position))).toBe(
      `The Aircraft Carrier at ${position} would run off the board.`,
    );
  });

  it.each([-1, 100, 0.5, NaN])('refuses cell %d, which is not on the board', (cell) => {
    expect(
      translateRefusal(place(CLASSIC, emptyDraft(CLASSIC), 0, { cell, direction: 'down' })),
    ).toBe('The Aircraft Carrier is off the board.');
  });

  it.each([
    ['side by side', 'A2 across'],
    ['end to end', 'E1 across'],
    ['corner to corner', 'E2 down'],
  ])('lets ships lie %s only where they may touch', (_, position) => {
    expect(translateRefusal(placeAll(SEA_BATTLE, 'A1 across', position))).toBe(
      `The Cruiser at ${position} would touch the Battleship.`,
    );
    expect(placeAll({ ...SEA_BATTLE, touching: true }, 'A1 across', position).ok).toBe(true);
  });

  it('does not see the end of one row as touching the start of the next', () => {
    expect(placeAll(SEA_BATTLE, 'G1 across', 'A2 across').ok).toBe(true);
  });

  it('moves a placed ship over its own cells, leaving the old draft alone', () => {
    const draft = unwrap(placeAll(CLASSIC, 'A1 across'));
    expect(place(CLASSIC, draft, 0, { cell: 1, direction: 'across' })).toEqual(
      placeAll(CLASSIC, 'A2 across'),
    );
    expect(draft[0]).toEqual({ cell: 0, direction: 'across' });
  });

  it('refuses one ship too many', () => {
    expect(placeAll(BATTLE_BOATS, 'A1', 'A2', 'A3', 'A4', 'A5', 'A6')).toMatchObject({
      code: 'too-many-ships',
    });
  });
});

describe('checking a layout', () => {
  const layout = seededLayout(CLASSIC, 1);

  it('accepts a whole fleet', () => {
    expect(checkLayout(CLASSIC, layout)).toEqual(ok(layout));
  });

  it('names the first ship missing', () => {
    expect(translateRefusal(checkLayout(CLASSIC, layout.slice(0, 2)))).toBe(
      'The Submarine is not placed yet.',
    );
  });

  it('refuses an extra ship and an overlap', () => {
    expect(checkLayout(CLASSIC, [...layout, layout[0]!])).toMatchObject({ code: 'too-many-ships' });
    expect(checkLayout(CLASSIC, layout.with(4, layout[0]!))).toMatchObject({ code: 'overlap' });
  });
});
