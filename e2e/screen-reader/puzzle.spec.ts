import { expect, test } from '@playwright/test';
import { App } from '../support/app.ts';
import { Player } from '../support/player.ts';
import { Orca, times } from './orca.ts';

/** Its ships are A1–A3, B5–C5 and E5. */
const PUZZLE = '3,2,1 3,1,1,0,1 1,1,1,0,3 .#.../...../...../...../.....';

test('a puzzle under Orca tells its cells, marks, numbers and hints', async () => {
  const orca = new Orca();
  const app = await App.create({ env: { ACCESSIBILITY_ENABLED: '1' } });
  const player = new Player(app);
  const pressing = (key: string) => () => orca.press(key);
  try {
    await orca.start();
    await orca.launch(app);
    await orca.hear(async () => {
      await player.press('Puzzles', 'Enter a puzzle');
      await app.page.getByRole('textbox', { name: 'Puzzle as text' }).fill(PUZZLE);
      await player.button('Play puzzle').focus();
    }, /Play puzzle/);
    const opening = await orca.hear(pressing('Return'), /Left to find: 1 ship of 3 cells/);
    expect(opening).toContain('A1, blank');

    await test.step('the arrows move, and a mark is told with the line that it completes', async () => {
      await orca.hear(pressing('Right'), /A2, middle of a ship, given/);
      await orca.hear(pressing('Left'), /A1, blank/);
      const heard = await orca.hear(pressing('s'), /A1: part of a ship\./);
      expect(times(heard, 'Column 1 has its 1')).toBe(1);
    });

    await test.step('a key tells the numbers of the row and the column', async () => {
      await orca.hear(pressing('l'), /Row A needs 3: 2 marked, 3 blank\. Column 1 has its 1/);
    });

    await test.step('a hint says where, why and what, each once', async () => {
      for (const words of [/Look at/g, /have it done for you/g, /(Water|Ship): /g]) {
        const heard = await orca.hear(pressing('h'), new RegExp(words.source));
        expect(heard.match(words)).toHaveLength(1);
      }
    });

    await test.step('the last mark is followed by the result', async () => {
      const cell = (name: string) => app.page.getByRole('gridcell', { name: `${name},` });
      await orca.hear(async () => {
        for (const name of ['A3', 'B5', 'C5']) await cell(name).press('s');
        await cell('E5').focus();
      }, /E5, blank/);
      await orca.hear(pressing('s'), /Solved.*With 1 hint/);
    });
    expect(app.problems).toEqual([]);
  } finally {
    await app.dispose();
    orca.stop();
  }
});
