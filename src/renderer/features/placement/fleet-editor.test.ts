import { expect, test } from 'vitest';
import { createRandom } from '../../../core/random';
import { checkLayout, emptyDraft } from '../../../core/rules/placement';
import { BATTLE_BOATS, CLASSIC } from '../../../core/rules/rules';
import { cellsAt, customRules } from '../../../core/testing';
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
  expect(editor.notice.current.text).toMatch(/Pick one up to move it, or choose Clear/);
});

test('several ships are typed at once, all or none, and are one step to undo', () => {
  const editor = new FleetEditor(BATTLE_BOATS, createRandom(1));
  expect(editor.enter('A1 B2 A1')).toBe(false);
  expect(editor.draft).toEqual(emptyDraft(BATTLE_BOATS));
  expect(editor.enter('A1 B2 C3 D4 E5')).toBe(true);
  expect(editor.draft.map(({ cell }) => cell)).toEqual([0, 9, 18, 27, 36]);
  editor.undo();
  expect(editor.draft).toEqual(emptyDraft(BATTLE_BOATS));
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

test('Undo takes back each change in turn, and passes over what changed nothing', () => {
  const editor = editorWith();
  const changes = [
    () => editor.enter('A1 across'),
    () => editor.rotate(at('A1')),
    () => editor.pickUpAt(at('A1')) && editor.drop(at('C5')),
    () => editor.placeRest(),
    () => editor.shuffle(),
    () => editor.clear(),
  ];
  const before = changes.map((change) => {
    const { draft } = editor;
    change();
    return draft;
  });
  editor.clear();
  editor.enter('K1 across');
  for (const draft of before.reverse()) {
    editor.undo();
    expect([editor.draft, editor.notice.current]).toEqual([draft, null]);
  }
  expect(editor.canUndo).toBe(false);
});

test('the rest are placed round those on the board, or the player is told that they cannot be', () => {
  const editor = editorWith('E3 across');
  editor.placeRest();
  expect(editor.finish()[0]).toEqual({ cell: at('E3'), direction: 'across' });

  const rules = customRules([3, 5, 5], { size: 5, touching: false });
  const tight = new FleetEditor(rules, createRandom(1), emptyDraft(rules));
  tight.enter('B2 across');
  const { draft } = tight;
  tight.placeRest();
  expect([tight.draft, tight.notice.current.text]).toEqual([
    draft,
    expect.stringMatching(/No room/),
  ]);
});

test('a ship turned in hand is played as it is shown, unless it is put back or undone', () => {
  const editor = editorWith('A1 h', 'G1 h', 'H1 h', 'I1 h', 'J1 h');
  const { draft } = editor;
  const turned = draft.with(0, { cell: at('A1'), direction: 'down' });
  for (const revert of ['putBack', 'undo']) {
    editor.pickUpAt(at('A1'));
    editor.rotate(null);
    expect(editor.shown).toEqual(turned);
    editor[revert]();
    expect(editor.shown).toEqual(draft);
  }
  editor.pickUpAt(at('A1'));
  editor.rotate(null);
  editor.pickUp(1);
  expect(editor.finish()).toEqual(turned);
});

test('a ship in hand with no room to turn holds up the battle until it is turned back', () => {
  const editor = editorWith('A1 h', 'B1 h', 'C1 h', 'D1 h', 'E1 h');
  editor.pickUpAt(at('B1'));
  editor.rotate(null);
  expect(editor.finish()).toBeUndefined();
  expect(editor.notice.current.text).toMatch(/Battleship has no room to turn/);
  editor.rotate(null);
  expect(editor.notice.current).toBeNull();
  expect(editor.finish()).toEqual(editor.draft);
});

test('a fleet of one-cell boats has nothing to turn', () => {
  const editor = new FleetEditor(BATTLE_BOATS, createRandom(1));
  editor.rotate(null);
  expect(editor.lastEdit).toBeNull();
});
