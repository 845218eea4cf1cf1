import { expect, test, vi } from 'vitest';
import { packLayout } from '../game/habits';
import { answerShots } from '../game/referee';
import { LEVELS } from '../game/sides';
import { customRules, seededLayout } from '../testing';
import { chooseShots } from './choose';

// Ships that keep apart are sampled, and habits are fitted and cached, so all of Admiral takes part.
const rules = customRules([3, 3, 2, 2], { size: 7, touching: false });
const layout = seededLayout(rules, 1);
const habits = [2, 3].map((seed) => packLayout(seededLayout(rules, seed)));

test.each(LEVELS)('reopening a game changes no reply of the %s', async (level) => {
  const observations = [];
  const request = () => ({
    level,
    seed: 7,
    knowledge: { rules, observations: [...observations], due: 1 },
    habits,
    expects: 'people',
  });
  const played = Array.from({ length: 6 }, () => {
    const asked = request();
    const cells = chooseShots(asked);
    observations.push(...answerShots(rules, layout, cells, observations));
    return { asked, cells };
  });

  vi.resetModules();
  const reopened = await import('./choose');
  for (const { asked, cells } of played.toReversed())
    expect(reopened.chooseShots(JSON.parse(JSON.stringify(asked)))).toEqual(cells);
});
