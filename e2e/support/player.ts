import type { Locator } from '@playwright/test';
import type { App } from './app.ts';
import type { RecordedGame } from './database.ts';
import { mayQuit } from './quitting.ts';

/**
 * The names of radio buttons on the New game screen. The rules are Classic unless named, and the
 * opponent is Captain, or Cadet in Battle Boats.
 */
export interface Choices {
  readonly rules?: string;
  readonly opponent?: string;
  readonly first?: 'You' | 'Computer' | 'Coin toss';
}

export class Board {
  readonly grid: Locator;

  constructor(grid: Locator) {
    this.grid = grid;
  }

  cell(name: string): Locator {
    return this.grid.getByRole('gridcell', { name: new RegExp(`^${name},`) });
  }

  /** Each cell's accessible name, such as "B3, miss", row by row. */
  labels(): Promise<string[]> {
    return this.grid
      .getByRole('gridcell')
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ''));
  }

  /** What is said of each cell that is not blank, such as `{ B3: 'miss' }`. */
  async marks(): Promise<Record<string, string>> {
    const entries = (await this.labels()).map((label) => label.split(/, (.*)/, 2));
    return Object.fromEntries(entries.filter(([, said]) => said !== 'unknown' && said !== 'water'));
  }
}

/** Uses the app as a person does, by roles and names alone. It follows the app across relaunches. */
export class Player {
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  button(name: string): Locator {
    return this.#app.page.getByRole('button', { name, exact: true });
  }

  radio(name: string): Locator {
    return this.#app.page.getByRole('radio', { name, exact: true });
  }

  heading(name: string): Locator {
    return this.#app.page.getByRole('heading', { name, exact: true });
  }

  /** Words on the screen, and not their copy for screen readers. */
  text(words: string | RegExp): Locator {
    return this.#app.page.getByRole('main').getByText(words);
  }

  get alert(): Locator {
    return this.#app.page.getByRole('alert');
  }

  get position(): Locator {
    return this.#app.page.getByRole('textbox', { name: 'Position' });
  }

  get target(): Locator {
    return this.#app.page.getByRole('textbox', { name: 'Target' });
  }

  get ownName(): Locator {
    return this.#app.page.getByRole('textbox', { name: 'name' });
  }

  get invitation(): Locator {
    return this.#app.page.getByRole('textbox', { name: 'Invitation' });
  }

  get ownTurn(): Locator {
    const { page } = this.#app;
    return page.getByText('Your turn', { exact: true }).or(page.getByText('Your turn,'));
  }

  /** The battle log's messages. */
  get log(): Locator {
    return this.#app.page.getByRole('log', { name: 'Battle log' }).getByRole('listitem');
  }

  /** The latest result under the left board, and under the right. */
  get reports(): Locator {
    return this.#app.page.locator('.ticker');
  }

  get enemyBoard(): Board {
    return new Board(this.#app.page.getByRole('grid', { name: /Enemy's Fleet|Target Tracker/ }));
  }

  get ownBoard(): Board {
    return new Board(this.#app.page.getByRole('grid', { name: /Your Fleet|Fleet Grid/ }));
  }

  /** The heading Victory or Defeat. */
  get result(): Locator {
    return this.#app.page.getByRole('heading', {
      name: /^(Victory|Defeat|Mission complete|Mission failed)$/,
    });
  }

  /** The cards of unfinished games, on the menu or on Resume. */
  savedGames(title?: string | RegExp): Locator {
    return this.#app.page.getByRole('article', { name: title, exact: true });
  }

  /** Clicks each button in turn. */
  async press(...buttons: string[]): Promise<void> {
    for (const name of buttons) await this.button(name).click();
  }

  async quit(): Promise<void> {
    await mayQuit(this.button('Quit').click());
  }

  /** Answers the open dialog. */
  async confirm(button: string): Promise<void> {
    const dialog = this.#app.page.getByRole('dialog');
    await dialog.getByRole('button', { name: button, exact: true }).click();
    await dialog.waitFor({ state: 'hidden' });
  }

  /** From the menu to the placement screen. */
  async chooseGame({ rules = 'Classic', opponent, first }: Choices = {}): Promise<void> {
    await this.press('New game');
    opponent ??= rules.startsWith('Battle Boats') ? 'Cadet' : 'Captain';
    for (const name of [rules, opponent, first]) if (name) await this.radio(name).check();
    await this.press('Place fleet');
    await this.position.waitFor();
  }

  /** On the New game screen, chooses two players who hand the keyboard over between turns. */
  async chooseHandovers(rules = 'Classic'): Promise<void> {
    for (const name of [rules, 'Two players']) await this.radio(name).check();
    await this.#app.page.getByRole('checkbox', { name: 'Share the screen' }).uncheck();
  }

  /** Types positions, such as "B2 across", for the next ships. */
  async place(...positions: string[]): Promise<void> {
    for (const position of positions) {
      await this.position.fill(position);
      await this.position.press('Enter');
    }
  }

  /** From the placement screen to the player's first turn. */
  async startBattle(): Promise<RecordedGame> {
    await this.press('Start battle');
    await this.awaitTurn();
    return this.#app.database.latestGame();
  }

  /** From the menu to the player's first turn, with a typed fleet or else a shuffled one. */
  async newGame({ fleet, ...choices }: Choices & { fleet?: string[] } = {}): Promise<RecordedGame> {
    await this.chooseGame(choices);
    await this.press(fleet ? 'Clear' : 'Shuffle');
    await this.place(...(fleet ?? []));
    return this.startBattle();
  }

  /** From the menu, whose own card of a game stays on show while Resume loads. */
  async openResume(): Promise<void> {
    await this.press('Resume');
    await this.heading('Resume').waitFor();
  }

  /** From a review's first view, whose buttons move when the lesson arrives. */
  async openFullAnalysis(): Promise<void> {
    const lesson = this.#app.page.getByRole('region', { name: 'Lesson', exact: true });
    await lesson.getByRole('heading', { level: 3 }).waitFor({ timeout: 60_000 });
    await this.press('Full analysis');
  }

  /** From the menu into the unfinished game with a title such as "Classic against Captain". */
  async resume(title: string | RegExp): Promise<void> {
    await this.openResume();
    await this.savedGames(title).getByRole('button', { name: 'Continue' }).click();
    await this.target.waitFor();
  }

  /** Waits until it is the player's turn or the game is over. */
  async awaitTurn(): Promise<void> {
    await this.ownTurn.or(this.result).waitFor();
  }

  /** Types into Target and presses Enter, without waiting for what follows. */
  async enter(text: string): Promise<void> {
    await this.target.fill(text);
    await this.#app.page.keyboard.press('Enter');
  }

  /** Waits for the player's shot at `cell` to land, and for the enemy's reply. */
  async awaitShot(cell: string): Promise<void> {
    await this.log.filter({ hasText: `Your shot: ${cell},` }).waitFor();
    await this.awaitTurn();
  }

  /** Plays a whole round for each cell. */
  async fire(...cells: string[]): Promise<void> {
    for (const cell of cells) {
      await this.enter(cell);
      await this.awaitShot(cell);
    }
  }

  /** Fires at what is left of the enemy's fleet. Certain to win if the player leads and never missed. */
  async winGame(): Promise<void> {
    const { player, enemy } = await this.#app.database.latestGame();
    await this.fire(...enemy.shipCells.filter((cell) => !player.shots.includes(cell)));
    await this.heading('Victory').waitFor();
  }

  /**
   * Fires at water, then at all but one cell of the fleet, until the enemy wins. Certain to lose if
   * the computer fired first, as it then has a shot for every cell.
   */
  async loseGame(): Promise<void> {
    const { player, enemy } = await this.#app.database.latestGame();
    const open = [...enemy.water, ...enemy.shipCells].filter(
      (cell) => !player.shots.includes(cell),
    );
    for (const cell of open.slice(0, -1)) {
      if (await this.result.isVisible()) break;
      await this.fire(cell);
    }
    await this.heading('Defeat').waitFor();
  }

  /** The game's first hint, which asks before it marks the game. */
  async takeFirstHint(): Promise<void> {
    await this.press('Hint');
    await this.confirm('Show hint');
  }

  async resign(): Promise<void> {
    await this.press('Resign');
    await this.confirm('Resign');
    await this.heading('Defeat').waitFor();
  }

  /** All that the battle screen says about the game, for comparing one moment with another. */
  async battleState(): Promise<Record<'enemy' | 'own' | 'log' | 'fleets', string[]>> {
    const fleets = this.#app.page.getByRole('list', { name: /^Ships:/ }).getByRole('listitem');
    return {
      enemy: await this.enemyBoard.labels(),
      own: await this.ownBoard.labels(),
      log: await this.log.allTextContents(),
      fleets: await fleets.allTextContents(),
    };
  }
}
