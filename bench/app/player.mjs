// Plays Classic against the Captain through the Target box, knowing only what the page shows.
/* global document */
const SIZE = 10;

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** Plain DOM reads: a search by role on every shot would add to the memory being measured. */
const readBattle = (page) =>
  page.evaluate(() => ({
    cells: [...document.querySelector('[role=grid]').querySelectorAll('[role=gridcell]')].map(
      ({ ariaLabel }) => ariaLabel,
    ),
    over: document.querySelector('[role=log]').textContent.includes('wins!'),
  }));

/** Beside a hit if there is one, and otherwise along diagonals. */
function chooseTarget(cells) {
  const distance = (a, b) =>
    Math.abs((a % SIZE) - (b % SIZE)) + Math.abs(Math.floor(a / SIZE) - Math.floor(b / SIZE));
  const having = (ending) => [...cells.keys()].filter((cell) => cells[cell].endsWith(ending));
  const [open, hits] = [having(', unknown'), having(', hit')];
  return (
    open.find((cell) => hits.some((hit) => distance(cell, hit) === 1)) ??
    open.find((cell) => distance(cell, 0) % 3 === 2) ??
    open[0]
  );
}

export async function startBattle(page) {
  await press(page, 'New game');
  await press(page, 'Place fleet');
  await press(page, 'Start battle');
  await page.getByRole('textbox', { name: 'Target' }).waitFor();
}

export const leaveBattle = (page) => press(page, 'Menu');

/** Fires and waits for the shell to land. Returns false once the game is over. */
export async function fire(page, { hurry = false } = {}) {
  let battle = await readBattle(page);
  if (battle.over) return false;
  const target = chooseTarget(battle.cells);
  const before = battle.cells[target];
  if (before) await page.keyboard.type(`${before.split(',')[0]}\n`);
  while (!battle.over && battle.cells[target] === before) {
    await (hurry ? page.keyboard.press('Shift') : page.waitForTimeout(40));
    battle = await readBattle(page);
  }
  return !battle.over;
}
