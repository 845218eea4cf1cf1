import { expect, it } from 'vitest';
import { QUICK } from '../../../core/rules/rules';
import { HidingEditor } from './hiding-editor.svelte';

const GIVEN = [{ cell: 6, direction: 'across' }, null, { cell: 34, direction: 'across' }] as const;

it('only the hidden ship moves, however often it is placed', () => {
  const editor = new HidingEditor(QUICK, GIVEN);
  editor.putDown(18);
  expect(editor.enter('B6 down')).toBe(true);
  editor.putDown(6);
  expect(editor.notice.current?.text).toContain('Battleship');
  expect(editor.draft).toEqual([GIVEN[0], { cell: 11, direction: 'down' }, GIVEN[2]]);
  editor.putDown(12);
  expect(editor.draft).toEqual([GIVEN[0], { cell: 12, direction: 'down' }, GIVEN[2]]);
});

it('the ship turns where it lies, or else for its next position', () => {
  const editor = new HidingEditor(QUICK, GIVEN);
  editor.putDown(18);
  editor.rotate();
  expect([editor.placement?.direction, editor.direction]).toEqual(['down', 'down']);
  editor.enter('A1 across');
  editor.rotate();
  expect(editor.placement).toEqual({ cell: 0, direction: 'across' });
  editor.putDown(12);
  expect(editor.placement).toEqual({ cell: 12, direction: 'down' });
});
