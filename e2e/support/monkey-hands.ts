// The things that the monkey does. Each is written in its diary before it is done.
import { MENU_COMMANDS } from '../../src/contract/commands.ts';
import type { App } from './app.ts';
import type { RecordedGame } from './database.ts';

const CONTROLS = 'button, input, select, summary, tbody tr';
/** Buttons that lead towards a battle or a puzzle, its end and its review. */
const ONWARD = `^(${[
  'New game|Place fleet|Shuffle|Start battle|Fleet ready|I am ready|Continue|Play again|Done',
  'Voyage.*stars|Start mission|Next mission',
  'Puzzles|Start puzzle',
  'Review|Next mistake|Full analysis|Next',
].join('|')})$`;
const KEYS = [
  ...'Enter Enter Space Escape Tab Tab Shift+Tab Backspace Delete Home End'.split(' '),
  ...'ArrowUp ArrowDown ArrowLeft ArrowRight PageUp PageDown p r u v x s b w c y n 2 ?'.split(' '),
];
const WEAPONS = ['air strike @', 'barrage @', 'torpedo @ across', 'charges @ down', 'sonar @'];
const ODD_TEXT = ['K11', 'A0', 'b', 'ж2', 'в2', 'B٢', 'a1 a1', 'c3 down', '2b h', '\u200b', '{0}'];

export class Hands {
  readonly diary: string[] = [];
  readonly #app: App;
  readonly #random: () => number;

  constructor(app: App, random: () => number) {
    this.#app = app;
    this.#random = random;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.#random() * items.length)] as Item;
  }

  onward = (): Promise<void> => this.#click(CONTROLS, ONWARD);
  review = (): Promise<void> => this.#click(CONTROLS, '^Review$');
  /** Three presses make a move, so that puzzles are solved. */
  puzzleHint = async (): Promise<void> => {
    this.diary.push('press h three times');
    await this.#app.page.keyboard.type('hhh', { delay: 30 });
  };
  control = (): Promise<void> => this.#click(CONTROLS);
  cell = (): Promise<void> =>
    this.#click('[role=gridcell]', '', this.pick(['left', 'left', 'right'] as const));

  key = async (): Promise<void> => {
    const { keyboard } = this.#app.page;
    const key = this.pick(KEYS);
    const held = !key.includes('+') && this.#random() < 0.25;
    this.diary.push(`${held ? 'hold' : 'press'} ${key}`);
    if (!held) return keyboard.press(key);
    for (let down = 0; down < 4; down++) await keyboard.down(key);
    await keyboard.up(key);
  };

  oddText = (): Promise<void> => this.#type(this.pick(ODD_TEXT));

  /** Mostly at ships, so that games end. */
  async shoot({ setup, moves, player, enemy }: RecordedGame): Promise<void> {
    const last = moves.findLast(({ kind }) => kind === 'fire');
    const scanned = last !== undefined && 'weapon' in last && last.weapon === 'sonar';
    const second = setup.players[1].kind === 'human' && last?.by === (scanned ? 1 : 0);
    const [own, other] = second ? [enemy, player] : [player, enemy];
    const afloat = own.fleet.filter(({ cells }) => cells.some((it) => !other.shots.includes(it)));
    const open = (cells: readonly string[]) =>
      cells.filter((cell) => ![...own.shots, ...own.cleared].includes(cell));
    const cells = [...(this.#random() < 0.85 ? open(other.shipCells) : []), ...open(other.water)];
    const armed = setup.rules.fleet.some(({ weapon }) => weapon);
    if (armed && this.#random() < 0.4)
      return this.#type(this.pick(WEAPONS).replace('@', cells[0] ?? ''));
    await this.#type(cells.slice(0, setup.rules.turn === 'salvo' ? afloat.length : 1).join(' '));
  }

  /** One of the game's own commands. None of them quits or starts another program. */
  command = async (): Promise<void> => {
    const id = this.pick(Object.keys(MENU_COMMANDS));
    this.diary.push(`menu ${id}`);
    await this.#app.electron.evaluate(({ Menu }, id) => {
      const item = Menu.getApplicationMenu()?.getMenuItemById(id);
      if (!item) throw new Error(`The menu has no ${id}.`);
      item.click();
    }, id);
  };

  /** Does several things with animation on, each before the app has finished with the last. */
  async inHaste(acts: (() => Promise<void>)[]): Promise<void> {
    this.diary.push('in haste, with animation:');
    await this.#app.page.emulateMedia({ reducedMotion: 'no-preference' });
    for (const act of acts) await act();
    await this.#app.page.emulateMedia({ reducedMotion: 'reduce' });
  }

  async #type(text: string): Promise<void> {
    this.diary.push(`type ${JSON.stringify(text)} and Enter`);
    await this.#app.page.keyboard.type(`${text}\n`);
  }

  /** Clicks or double-clicks something whose name fits `pattern`, in the top dialog if one is open. */
  async #click(selector: string, pattern = '', button: 'left' | 'right' = 'left'): Promise<void> {
    const { page } = this.#app;
    const clickCount = this.#random() < 0.2 ? 2 : 1;
    const spot = await page.evaluate(
      ({ selector, pattern, chance }) => {
        const nameOf = (part: Element): string =>
          (part.ariaLabel ?? (part.textContent || part.parentElement?.textContent) ?? '').trim();
        const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
        const parts = [...within.querySelectorAll(selector)].filter(
          (part) =>
            part.checkVisibility() && nameOf(part) !== 'Quit' && RegExp(pattern).test(nameOf(part)),
        );
        const part = parts[Math.floor(chance * parts.length)];
        if (!part) return undefined;
        part.scrollIntoView({ block: 'nearest' });
        const { x, y, width, height } = part.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2, name: nameOf(part).slice(0, 40) };
      },
      { selector, pattern, chance: this.#random() },
    );
    if (!spot) return pattern || selector !== CONTROLS ? this.control() : undefined;
    this.diary.push(`${button} click ×${clickCount} on “${spot.name}”`);
    await page.mouse.click(spot.x, spot.y, { button, clickCount });
  }
}
