// A puzzle as a scenario for kills: every mark that was shown must be there when it is opened again.
import assert from 'node:assert/strict';
import { expect } from '@playwright/test';
import { importSource } from '../../scripts/lib/bundle.mjs';
import { PUZZLE_SIZES } from '../../src/core/puzzles/puzzle.ts';
import type * as Search from '../../src/core/puzzles/search.ts';
import { readPuzzleDraft } from '../../src/core/puzzles/text.ts';
import type { Random } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import type { App } from './app.ts';
import type { Findings, ReadyMove, Scenario } from './kill.ts';
import { Player } from './player.ts';

const GRADES = ['Easy', 'Medium', 'Hard', 'Expert'];
const CELL = '[role=gridcell]';

/** What a cell's label, such as "B2, left end, given", says that it holds. */
export function markIn(label: string): 'water' | 'ship' | null {
  const piece = label.split(', ')[1];
  return piece === 'blank' ? null : piece === 'water' ? 'water' : 'ship';
}

interface Shown {
  readonly labels: string[];
  readonly solved: boolean;
}

export function puzzleScenario(app: App, random: Random): Scenario {
  const player = new Player(app);
  // The solver uses TypeScript that Node cannot run as it is.
  const search = importSource('src/core/puzzles/search.ts') as Promise<typeof Search>;
  let isShip: boolean[];
  let shown: Shown;
  /** The cells that the last move was to change, and the labels that it found. */
  let last: { cells: number[]; labels: string[] };

  const gridCells = () => app.page.getByRole('grid', { name: 'Puzzle' }).locator(CELL);

  async function stored(): Promise<{ text: string; solved: number }> {
    const sql = 'SELECT text, solved FROM puzzles ORDER BY started_at DESC LIMIT 1';
    const [row] = await app.database.query<{ text: string; solved: number }>(sql);
    assert.ok(row, 'The puzzle is not saved.');
    return row;
  }

  /** The page reports each change, as it cannot be asked after a kill. */
  async function watch(): Promise<void> {
    await gridCells().first().waitFor();
    await app.page.exposeFunction('showing', (now: Shown) => (shown = now));
    await app.page.evaluate(async (cell) => {
      const { showing } = window as unknown as { showing: (shown: Shown) => Promise<void> };
      const send = () =>
        showing({
          labels: [...document.querySelectorAll(cell)].map(({ ariaLabel }) => ariaLabel ?? ''),
          solved: [...document.querySelectorAll('h2')].some((it) => it.innerText === 'Solved'),
        });
      const changes = { attributeFilter: ['aria-label'], childList: true, subtree: true };
      new MutationObserver(() => void send()).observe(document.body, changes);
      await send();
    }, CELL);
  }

  async function start(): Promise<void> {
    const size = random.pick(PUZZLE_SIZES);
    await player.press('Puzzles');
    for (const name of [`${size}×${size}`, random.pick(GRADES)]) await player.radio(name).check();
    await player.press('Start puzzle');
    await watch();
    const { findSolutions } = await search;
    const [solution = []] = findSolutions(unwrap(readPuzzleDraft((await stored()).text)));
    isShip = solution.map((piece) => piece !== 'water');
  }

  /** Mostly a ship, so that puzzles are solved. Otherwise water, a whole row of it, or an erasure. */
  function chooseMove(labels: string[]): [key: string, cells: number[]] {
    const own = [...labels.keys()].filter((cell) => !labels[cell]?.includes(', given'));
    const blank = own.filter((cell) => !markIn(labels[cell] ?? ''));
    const rowOf = (cell: number): number => Math.floor(cell / Math.sqrt(labels.length));
    const cell = random.pick(random.fraction() < 0.6 ? blank.filter((it) => isShip[it]) : own);
    if (!blank.includes(cell)) return ['Delete', [cell]];
    const row = blank.filter((it) => rowOf(it) === rowOf(cell));
    if (!row.some((it) => isShip[it])) return ['r', row];
    return [isShip[cell] ? 's' : 'w', [cell]];
  }

  async function prepareMove(): Promise<ReadyMove | undefined> {
    const { labels, solved } = shown;
    if (solved) return undefined;
    const [key, cells] = chooseMove(labels);
    const [cell = 0] = cells;
    last = { cells, labels };
    // Keys act at the cursor, which goes to a cell only as it gains the focus.
    await gridCells().nth(cell).blur();
    await gridCells().nth(cell).focus();
    return {
      press: () => app.page.keyboard.press(key),
      awaitShown: () =>
        expect
          .poll(() => shown.labels[cell], { intervals: [10], timeout: 30_000 })
          .not.toBe(labels[cell]),
    };
  }

  async function recover(): Promise<Findings> {
    const { labels, solved } = shown;
    const finished = (await stored()).solved === 1;
    assert.ok(finished || !solved, 'A puzzle that was shown as solved is not saved so.');
    if (finished) return { checked: 0, savedNotShown: !solved, finished };

    await player.press('Puzzles', 'Continue');
    await watch();
    const [seen, saved] = [labels.map(markIn), shown.labels.map(markIn)];
    const unseen = labels.join() === last.labels.join() ? last.cells : [];
    const settled = (marks: typeof seen) => marks.filter((_, cell) => !unseen.includes(cell));
    assert.deepEqual(settled(saved), settled(seen), 'A mark that was shown is not saved.');
    const checked = labels.filter((label) => markIn(label) && !label.includes(', given')).length;
    return { checked, savedNotShown: saved.join() !== seen.join(), finished };
  }

  return { start, prepareMove, recover };
}
