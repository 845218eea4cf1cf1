// A phone is Debian's Chromium, with touch and a small screen, in a namespace beside the computer's.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser, type BrowserContextOptions, type Page } from '@playwright/test';
import { App, type AppOptions } from './app.ts';
import { withTwoHomes, type Computer, type TwoHomes } from './network/two-homes.ts';
import { Player } from './player.ts';

export const UPRIGHT = { width: 360, height: 640 };
export const ON_ITS_SIDE = { width: 640, height: 360 };

/** Uses the page by touch. */
export class Phone extends Player {
  readonly page: Page;

  constructor(page: Page) {
    super({ page } as App);
    this.page = page;
  }

  /** Each is a browser of its own, which shares no storage with another. */
  static async open(browser: Browser, options: BrowserContextOptions = {}): Promise<Phone> {
    const context = await browser.newContext({
      viewport: UPRIGHT,
      hasTouch: true,
      isMobile: true,
      locale: 'en-US',
      reducedMotion: 'reduce',
      ...options,
    });
    return new Phone(await context.newPage());
  }

  override async press(...buttons: string[]): Promise<void> {
    for (const name of buttons) await this.button(name).tap();
  }

  /** A game that has begun asks for no name. */
  async join(link: string, name?: string): Promise<void> {
    await this.page.goto(link);
    if (name) await this.page.getByRole('textbox', { name: 'Your name' }).fill(name);
    await this.press('Join game');
  }

  /** Aims, and then fires. */
  async shoot(cell: string): Promise<void> {
    await this.enemyBoard.cell(cell).tap();
    await this.press('Fire');
  }
}

export const launchChromium = ({ namespace }: Computer): Promise<Browser> =>
  chromium.launch({
    executablePath: join(import.meta.dirname, 'network/enter.sh'),
    env: { ...process.env, ...namespace.launcherOf('chromium').env },
  });

/** The app runs on `desk`, and any browser belongs on `laptop`. */
export const withHost = <T>(
  options: AppOptions,
  use: (app: App, host: Player, homes: TwoHomes) => Promise<T>,
): Promise<T> =>
  withTwoHomes({}, async (homes) => {
    const app = await App.create({ ...options, ...homes.desk });
    try {
      await app.launch();
      return await use(app, new Player(app), homes);
    } finally {
      await app.dispose();
    }
  });

/** The text of the Address box. */
export const linkOn = (host: Player): Promise<string> =>
  host.target.page().getByRole('textbox', { name: 'Address' }).inputValue();

/** From the menu to the code, whose link it gives. */
export async function showCode(host: Player, rules = 'Classic'): Promise<string> {
  await host.press('Play a friend', 'Phone or tablet');
  await host.radio(rules).check();
  await host.press('Show code');
  return linkOn(host);
}

/** Reads a QR code from a screenshot, as a camera would. */
export async function scan(page: Page): Promise<string> {
  const picture = await page.screenshot();
  const folder = mkdtempSync(join(tmpdir(), 'battleship-code-'));
  try {
    const file = join(folder, 'screen.png');
    writeFileSync(file, picture);
    const args = ['--quiet', '--raw', '--nodbus', '-Sdisable', '-Sqrcode.enable', file];
    return execFileSync('zbarimg', args, { encoding: 'utf8' }).trim();
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const FETCH_PAGE = `
  const get = async (path) => {
    const response = await fetch(new URL(path, process.argv[2]));
    if (!response.ok) throw new Error(path + ': ' + response.status);
    return response.text();
  };
  get('/').then((page) => get(/src="(.+?)"/.exec(page)[1])).then(console.log);`;

/** The script of the page at `link`, as another computer gets it. */
export const scriptAt = ({ namespace }: Computer, link: string): string =>
  namespace.run(`'${process.execPath}' - '${link}' <<'END'${FETCH_PAGE}\nEND`);
