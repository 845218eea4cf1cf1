import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { IntlMessageFormat } from 'intl-messageformat';
import { projectRoot } from '../scripts/lib/process.mjs';
import LANGUAGES from '../src/locales/languages.json' with { type: 'json' };
import { listen } from './support/announcements.ts';
import { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { catalogueOf, englishIn, speak } from './support/languages.ts';
import { Player } from './support/player.ts';
import { seedGame } from './support/seed.ts';
import { settle } from './support/sight.ts';

/** Read from the translation, so that correcting it breaks no test. */
const wordsIn =
  (language: string) =>
  (key: string, values = {}): string =>
    new IntlMessageFormat(catalogueOf(language)[key], language).format(values) as string;
const [de, ru, ja] = ['de', 'ru', 'ja'].map(wordsIn);

const menuItems = (app: App): Promise<string[]> =>
  app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items.map((it) => it.label)),
  );

const loadedFaces = (app: App): Promise<string[]> =>
  app.page.evaluate(() => {
    const loaded = [...document.fonts].filter(({ status }) => status !== 'unloaded');
    return [...new Set(loaded.map(({ family }) => family))].sort();
  });

const LATIN = ['Barlow', 'Besley'];
const SYSTEMS: [string, string, string[]][] = [
  ['ru_RU', 'ru', [...LATIN, 'Bitter', 'IBM Plex Sans']],
  ['pl_PL', 'en', LATIN],
];

for (const [system, language, faces] of SYSTEMS) {
  test(`on a system in ${system}, the app speaks ${language} and loads only its faces`, async () => {
    test.skip(process.platform !== 'linux', 'Only Linux takes its language from the environment.');
    const env = { LANGUAGE: system, LANG: `${system}.UTF-8` };
    const app = await App.create({ systemLanguage: true, env });
    try {
      await app.launch();
      const newGame = wordsIn(language)('menu.new-game');
      await expect(app.page.locator('html')).toHaveAttribute('lang', language);
      await expect(new Player(app).button(newGame)).toBeVisible();
      expect(await menuItems(app)).toContain(newGame);
      // The cards are the last of the title to be drawn.
      await app.page.getByText(wordsIn(language)('menu.today')).waitFor();
      await settle(app.page);
      expect(await loadedFaces(app)).toEqual(faces);
    } finally {
      await app.dispose();
    }
    expect(app.problems).toEqual([]);
  });
}

test('Traditional Chinese gives way to the next language, and dates follow LC_TIME', async () => {
  test.skip(process.platform !== 'linux', 'Only Linux takes its language from the environment.');
  const env = { LANGUAGE: 'zh_TW:en_US', LANG: 'zh_TW.UTF-8', LC_ALL: '', LC_TIME: 'de_DE.UTF-8' };
  const app = await App.create({ systemLanguage: true, env });
  try {
    await app.launch();
    const player = new Player(app);
    await seedGame(app);
    await player.press('Resume');
    await expect(app.page.getByText(/^Last played \d\d\.\d\d\.\d{4}, \d\d:\d\d$/)).toBeVisible();
  } finally {
    await app.dispose();
  }
});

test('no language is among the page’s own files', () => {
  const folder = join(projectRoot, 'out/renderer');
  const scripts = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.js(on)?$/.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join();
  const holds = (text: string) => scripts.includes(text);
  expect(holds('menu.tagline')).toBe(true);
  expect(Object.keys(LANGUAGES).filter((it) => holds(catalogueOf(it)['menu.tagline']))).toEqual([]);
});

test('Language changes everything in mid-game, and outlasts a restart @journey', async ({
  app,
  player,
}) => {
  const { page } = app;
  const { enemy } = await player.newGame({ first: 'You' });
  const [first, second] = enemy.water;
  await player.fire(first);
  await player.enter('K1');
  expect(await englishIn(page, 'ru')).toContain(`Your shot: ${first}, miss.`);

  await player.press('Settings');
  const language = page.getByRole('combobox', { name: 'Language' });
  await expect(language.getByRole('option')).toHaveText([
    ...['System', 'English', 'Deutsch', 'Español', 'Français', 'Português (Brasil)'],
    ...['Русский', '日本語', '简体中文'],
  ]);
  await language.selectOption('Русский');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
  expect(await englishIn(page, 'ru')).toEqual([]);
  await expect.poll(() => menuItems(app)).toContain(ru('menu.new-game'));
  await player.confirm(ru('action.done'));
  const miss = (cell: string) => ru('log.miss', { who: 'you', cell });
  await expect(page.getByRole('log')).toContainText(miss(first));

  const heard = await listen(page);
  await page.getByRole('textbox').fill(second);
  await page.keyboard.press('Enter');
  await expect.poll(heard).toContain(miss(second));

  await app.relaunch();
  await player.press(ru('menu.settings'));
  await app.page
    .getByRole('combobox', { name: ru('settings.language') })
    .selectOption({ index: 0 });
  await expect(player.heading('Settings')).toBeVisible();
});

test('directions are typed in either language, and an input method’s Enter does not fire', async ({
  app,
  player,
}) => {
  const { page } = app;
  await player.chooseGame({ first: 'You' });
  await player.press('Clear');
  await speak(page, 'ja');
  const box = page.getByRole('textbox');
  const down = ja('placement.position', { cell: 'A1', direction: 'down' });
  const across = ja('placement.position', { cell: 'A2', direction: 'across' });
  for (const position of [down, across, 'B2 down', 'B3 across', 'J1 h']) {
    await box.fill(position);
    await box.press('Enter');
  }
  await player.press(ja('placement.start'));
  await page.getByRole('log').waitFor();
  const { player: own } = await app.database.latestGame();
  expect(own.fleet.map(({ cells }) => cells[1])).toEqual(['B1', 'A3', 'C2', 'B4', 'J2']);

  const devtools = await page.context().newCDPSession(page);
  await box.focus();
  await devtools.send('Input.imeSetComposition', {
    text: 'c3',
    selectionStart: 2,
    selectionEnd: 2,
  });
  await page.keyboard.press('Enter');
  await devtools.send('Input.insertText', { text: 'c3' });
  await expect(box).toHaveValue('c3');
  await box.fill('Ｄ４');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText('D4');
  expect((await app.database.latestGame()).player.shots).toEqual(['D4']);
});

test('what is stored, exported or shared is the same in any language', async ({ app, player }) => {
  const { page } = app;
  const field = (name: string) => page.getByRole('textbox', { name, exact: true });
  await speak(page, 'de');
  await player.press(de('menu.new-game'), de('new-game.house-rules'));
  const ship = (number: number) => field(de('house-rules.ship-name', { number }));
  await expect(ship(2)).toHaveValue(de('ship-name.Battleship', { form: 'name' }));
  await ship(1).fill(de('ship-name.Cruiser', { form: 'name' }));
  // On its way, this one spells a built-in name.
  await ship(5).clear();
  await ship(5).pressSequentially('Boaty');
  await player.press(de('house-rules.save'), de('action.place-fleet'), de('placement.start'));
  await player.press(de('battle.resign'));
  await player.confirm(de('battle.resign'));
  await player.heading(de('battle.defeat')).waitFor();

  const { setup } = await app.database.latestGame();
  const ships = setup.rules.fleet.map(({ name }) => name);
  expect(ships).toEqual(['Cruiser', 'Battleship', 'Submarine', 'Destroyer', 'Boaty']);
  expect([setup.rules.name, setup.players[0].name]).toEqual(['House rules', 'Player']);

  const [{ id }] = await app.database.query<{ id: string }>('SELECT id FROM games');
  async function shared(language: string): Promise<unknown[]> {
    await speak(page, language);
    const translate = wordsIn(language);
    const saved: string[] = [];
    for (const [button, type] of [
      ['transfer.export-games', 'json'],
      ['history.export', 'csv'],
    ]) {
      const file = join(app.userData, `${language}.${type}`);
      await app.electron.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      }, file);
      await player.press(translate('export.menu'), translate(button));
      await page.getByText(file).first().waitFor();
      if (type === 'json') await player.confirm(translate('action.done'));
      saved.push(readFileSync(file, 'utf8'));
    }
    return [...saved, await page.evaluate((id) => window.battleship.challengeCode({ id }), id)];
  }
  await player.press(de('action.menu'), de('menu.statistics'));
  const inGerman = await shared('de');
  expect(inGerman).toEqual([
    expect.stringContaining('"Cruiser"'),
    expect.stringContaining(',Player,House rules,Cadet,Loss,'),
    { ok: true, value: expect.any(String) },
  ]);
  expect(await shared('en')).toEqual(inGerman);
});

/** Each word or figure that is drawn to the left of the one before it on its line. */
const outOfOrder = (part: Locator): Promise<string[]> =>
  part.evaluate((root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const words: { word: string; box: DOMRect }[] = [];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (node.parentElement.closest('.unseen, svg')) continue;
      for (const { 0: word, index } of node.nodeValue.matchAll(/\p{L}+|\d+/gu)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        words.push({ word, box: range.getBoundingClientRect() });
      }
    }
    return words
      .filter(({ box }, index) => {
        const before = words[index - 1]?.box;
        return before && Math.abs(box.top - before.top) < box.height / 2 && box.left < before.left;
      })
      .map(({ word }) => word);
  });

test('a name that runs right to left reorders nothing beside it', async ({ app, player }) => {
  const { page } = app;
  const [hebrew, arabic] = ['דנה', 'ليلى'];
  async function expectInOrder(part: Locator): Promise<void> {
    for (const name of [hebrew, arabic]) await expect(part).toContainText(name);
    expect(await outOfOrder(part)).toEqual([]);
  }
  await player.press('New game');
  await player.chooseHandovers();
  await page.getByRole('textbox', { name: 'First player' }).fill(hebrew);
  await page.getByRole('textbox', { name: 'Second player' }).fill(arabic);
  await player.press('Place fleet', 'I am ready', 'Fleet ready', 'I am ready', 'Start battle');
  await player.press('I am ready');
  await expectInOrder(page.getByRole('table'));

  await player.press('Menu', 'Resume');
  await player.heading('Resume').waitFor();
  const card = player.savedGames();
  await expectInOrder(card);
  await test.step('without its isolation, it would', async () => {
    const standing = card.getByText('Ships left');
    await standing.evaluate((it) => (it.textContent = it.textContent.replace(/\p{Cf}/gu, '')));
    expect(await outOfOrder(card)).not.toEqual([]);
  });

  await player.press('Continue', 'I am ready', 'Resign');
  await player.confirm('Resign');
  await player.press('Menu', 'Statistics');
  await expectInOrder(page.getByRole('table', { name: 'Game history' }));
  await expectInOrder(page.getByRole('list', { name: 'Head to head' }));
});
