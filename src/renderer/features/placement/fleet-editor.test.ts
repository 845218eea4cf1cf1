import { expect, test } from 'vitest';
import { createRandom } from '../../../core/random';
import { checkLayout, emptyDraft } from '../../../core/rules/placement';
import { CLASSIC } from '../../../core/rules/rules';
import { cellsAt } from '../../../core/testing';
import { FleetEditor } from './fleet-editor.svelte';

const at = (name: string) => cellsAt(CLASSIC, name)[0];

function editorWith(...positions: string[]): FleetEditor {
  const editor = new FleetEditor(CLASSIC, createRandom(1), emptyDraft(CLASSIC));
  for (const position of positions) expect(editor.enter(position)).toBe(true);
  return editor;
}

test('starts shuffled where the rules say so, from the randomness that it is given', () => {
  const start = (seed: number, placementStart = 'random') =>
    new FleetEditor({ ...CLASSIC, placementStart }, createRandom(seed));
  expect(checkLayout(CLASSIC, start(1).draft).ok).toBe(true);
  expect(start(1).draft).toEqual(start(1).draft);
  expect(start(1).draft).not.toEqual(start(2).draft);
  expect(start(1).lastEdit).toBeNull();
  expect(start(1, 'empty').draft).toEqual(emptyDraft(CLASSIC));
});

test('typed positions place the ships in order, and a refused one changes nothing', () => {
  const editor = editorWith('A1 across');
  expect(editor.lastEdit).toEqual({
    code: 'placed',
    ship: 'Aircraft Carrier',
    cell: 'A1',
    direction: 'across',
  });
  expect(editor.enter('A2 down')).toBe(false);
  expect(editor.notice.current.text).toBe(
    'The Battleship at A2 down would overlap the Aircraft Carrier.',
  );
  expect(editor.next.name).toBe('Battleship');
  for (const position of ['C1 h', 'E1 h', 'G1 h', 'I1 h']) editor.enter(position);
  expect(editor.enter('J1 h')).toBe(false);
  expect(editor.notice.current.text).toMatch(/fleet is complete/);
});

test('a ship is carried by the cell that it was picked up on', () => {
  const editor = editorWith('A1 across');
  expect([editor.pickUpAt(at('B3')), editor.pickUpAt(at('A3'))]).toEqual([false, true]);
  expect(editor.previewAt(at('E5'))).toMatchObject({ cell: at('E3'), problem: null });
  expect(editor.previewAt(at('E10')).problem.code).toBe('ship-overhangs');
  editor.drop(at('E5'));
  expect([editor.draft[0], editor.held]).toEqual([{ cell: at('E3'), direction: 'across' }, null]);
});

test('where a ship may not go, a click keeps it in hand and a drag sends it back', () => {
  const editor = editorWith('A1 across', 'C1 across');
  const { draft } = editor;
  editor.pickUp(1);
  editor.putDown(at('A1'));
  expect(editor.held).toMatchObject({ index: 1 });
  editor.drop(at('A1'));
  expect([editor.draft, editor.held]).toEqual([draft, null]);
});

test('a placed ship turns about the cell under the cursor, and slides to where it fits', () => {
  const editor = editorWith('I1 across');
  editor.rotate(at('I2'));
  expect(editor.draft[0]).toEqual({ cell: at('F2'), direction: 'down' });
  editor.rotate(null);
  expect(editor.lastEdit).toEqual({ code: 'turned', ship: 'Battleship', direction: 'down' });
});
