import { expect, test } from 'vitest';
import { MISSIONS } from '../core/voyage/missions';
import { en } from './en';
import { missionText } from './translate';

test('every mission has a name, an idea and a lesson of its own', () => {
  const messages: Record<string, string> = en;
  const words = MISSIONS.flatMap(({ id }) =>
    ['name', 'idea', 'lesson'].map((part) => messages[`mission.${id}.${part}`]),
  );
  expect(words).not.toContain(undefined);
  expect(new Set(words).size).toBe(words.length);
});

test('an unknown mission is called Voyage, and shows no key', () => {
  expect(missionText('admiral', 'name')).toBe(en['mission.admiral.name']);
  expect([missionText('kraken', 'name'), missionText('kraken', 'lesson')]).toEqual(['Voyage', '']);
});
