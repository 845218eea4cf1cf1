import { expect, test } from 'vitest';
import { distinctName } from './names';
import { ARSENAL, CLASSIC, QUICK } from './rules';

test('house rules are told apart from a built-in namesake, unless they play alike', () => {
  const names = [
    QUICK,
    { ...QUICK, size: 7 },
    { ...QUICK, reveal: false },
    { ...CLASSIC, name: 'Pond' },
    ARSENAL,
    { ...CLASSIC, name: 'Arsenal' },
  ];
  expect(names.map(distinctName)).toEqual([
    'Quick',
    'Quick (2)',
    'Quick',
    'Pond',
    'Arsenal',
    'Arsenal (2)',
  ]);
});
