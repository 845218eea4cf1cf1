import { expect, it } from 'vitest';
import { SIZE_LIMIT } from '../../main/transfer/limit';
import { exportReport } from './reports';

it('an export says so only if it is too large to import', () => {
  const lines = (bytes: number) =>
    exportReport({ file: 'a.json', bytes, written: 1, unreadable: [] }).lines;
  expect(lines(SIZE_LIMIT)).toEqual(['Saved to a.json.']);
  expect(lines(SIZE_LIMIT + 1)[1]).toContain('At 501 MB this file is too large to import');
});
