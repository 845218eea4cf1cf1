import { expect, it } from 'vitest';
import { exportReport } from './reports';

it('an export says so only if it is too large to import', () => {
  const lines = (bytes: number) =>
    exportReport({ file: 'a.json', bytes, limit: 500e6, written: 1, unreadable: [] }).lines;
  expect(lines(500e6)).toEqual(['Saved to a.json.']);
  expect(lines(500e6 + 1)[1]).toContain('At 501 MB this file is too large to import');
});
