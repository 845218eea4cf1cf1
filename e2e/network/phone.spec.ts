import { expect, test, type Page } from '@playwright/test';
import { SealedChannel } from '../../src/contract/sealed-channel.ts';
import { expectAccessible } from '../support/axe.ts';
import { centreOf, outlastBounce } from '../support/finger.ts';
import type { Computer } from '../support/network/two-homes.ts';
import {
  launchChromium,
  linkOn,
  ON_ITS_SIDE,
  Phone,
  scan,
  showCode,
  UPRIGHT,
  withHost,
} from '../support/phone.ts';
import { expectAllInSight } from '../support/sight.ts';
import { requireHomes } from './homes.ts';

requireHomes();

/** All that a page sends and is sent. A connection's frames are kept in order, each way. */
function record(page: Page) {
  const requests: Promise<string>[] = [];
  const connections: { up: Buffer[]; down: Buffer[] }[] = [];
  page.on('requestfinished', (request) =>
    requests.push(request.allHeaders().then((all) => request.url() + JSON.stringify(all))),
  );
  page.on('websocket', (socket) => {
    const frames = { up: [], down: [] };
    connections.push(frames);
    socket.on('framesent', ({ payload }) => frames.up.push(payload));
    socket.on('framereceived', ({ payload }) => frames.down.push(payload));
  });
  return { requests, connections };
}

/** What the computer said, as the holder of `secrets` reads it. */
const decrypt = ({ up, down: [host, ...frames] }, secrets: string[]): string[] =>
  frames.length === 0
    ? []
    : (secrets
        .map((secret) => new SealedChannel(secret, { host, guest: up[0].slice(0, 16) }, 'guest'))
        .map((channel) => frames.map((frame) => JSON.stringify(channel.open(frame))))
        .find((messages) => messages.every(Boolean)) as string[]);

const listening = ({ namespace }: Computer): string[] =>
  namespace.run('ss --no-header -ltn').match(/\b(?!127\.)(\d+\.){3}\d+:\d+|\*:\d+/g) ?? [];

/** The status of a request that a browser would tidy or refuse to make. */
const statusOf = ({ namespace }: Computer, link: string, options: object): string =>
  namespace.run(`'${process.execPath}' <<'END'
    require('node:http').get('${link}', ${JSON.stringify(options)}, ({ statusCode }) => {
      process.stdout.write(String(statusCode), () => process.exit());
    });\nEND`);

async function expectToFit({ page }: Phone, where: string): Promise<void> {
  for (const size of [ON_ITS_SIDE, UPRIGHT]) {
    await page.setViewportSize(size);
    await expectAllInSight(page.locator('button, input, [role=grid]'), where);
  }
  await expectAccessible(page, where);
}

test('a phone scans the code, and plays Arsenal through outages and a kill, in secret', async () => {
  test.slow();
  await withHost({}, async (app, host, { desk, laptop }) => {
    const browser = await launchChromium(laptop);
    try {
      const phone = await Phone.open(browser);
      const { page } = phone;
      const traffic = record(page);
      const secrets: string[] = [];
      const errors: unknown[] = [];
      page.on('pageerror', (error) => errors.push(error));
      page.on('console', (it) => /Content Security/.test(it.text()) && errors.push(it.text()));
      const keepSecrets = async () => {
        const { seat } = JSON.parse(await page.evaluate(() => localStorage.battleship));
        secrets.push(seat.secret, seat.key);
      };

      const link = await test.step('the code is on the default route’s network', async () => {
        desk.namespace.run(
          'ip link add other up type veth peer name nowhere',
          'ip link set nowhere up',
          'ip address add 172.17.0.1/16 dev other',
        );
        expect(listening(desk)).toEqual([]);
        const link = await showCode(host, 'Arsenal');
        expect(await scan(app.page)).toBe(link);
        expect(listening(desk)).toEqual([new URL(link).host]);
        const networks = app.page.getByRole('combobox', { name: 'Network' }).getByRole('option');
        await expect(networks).toHaveText([`eth0 (${desk.cable.address})`, 'other (172.17.0.1)']);
        await expectAccessible(app.page, 'the code');
        return link;
      });

      await test.step('the first phone joins, and no other, by any link or file', async () => {
        const second = await Phone.open(browser, { locale: 'de-DE' });
        await second.page.goto(link);
        await second.page.getByRole('textbox', { name: 'Dein Name' }).waitFor();
        await phone.join(link, '<b>Bo');
        await expect(second.alert).toContainText('schon ein anderes Handy');
        await second.page.goto(link.replace(/#.*/, `#${'0'.repeat(32)}`));
        await expect(second.alert).toContainText('gehört nicht zum geöffneten Spiel');
        const oversized = second.page.evaluate(() => {
          const socket = new WebSocket(`ws://${location.host}/`);
          socket.onopen = () => socket.send(new Uint8Array(5000));
          return new Promise((resolve) => (socket.onclose = ({ code }) => resolve(code)));
        });
        expect(await oversized).toBe(1009);
        await second.page.close();
        const upgrade = { Connection: 'Upgrade', Upgrade: 'websocket', Origin: 'http://a.invalid' };
        for (const [options, status] of [
          [{ path: '/', headers: { Range: 'bytes=9-2' } }, '200'],
          [{ path: '/../main/index.js' }, '404'],
          [{ path: '/%2e%2e/renderer/index.html' }, '404'],
          [{ method: 'POST' }, '405'],
          [{ headers: { Host: 'a.invalid' } }, '403'],
          [{ headers: upgrade }, '403'],
        ] as const)
          expect(statusOf(laptop, link, options), JSON.stringify(options)).toBe(status);
        expect(await page.evaluate(() => [isSecureContext, 'battleship' in window])).toEqual([
          false,
          false,
        ]);
        await keepSecrets();
      });

      await test.step('a fleet is placed by touch, and survives a reload', async () => {
        await phone.press('Clear');
        await phone.ownBoard.cell('B2').tap();
        const touch = await page.context().newCDPSession(page);
        for (const [type, cell] of [['touchStart', 'B2'], ['touchMove', 'D3'], ['touchEnd']]) {
          const touchPoints = cell ? [await centreOf(phone.ownBoard.cell(cell))] : [];
          await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
        }
        await expect(phone.text('D3 across')).toBeVisible();
        await page.reload();
        await expect(phone.text('D3 across')).toBeVisible();
        await expectToFit(phone, 'placement');
        await phone.press('Place the rest', 'Start battle');
        await expect(phone.text('Waiting for Player to place a fleet.')).toBeVisible();
        await expect(host.text('ask your friend to look away')).toBeVisible();
        await expect(app.page.getByRole('grid')).toBeHidden();
        await host.press('Place fleet', 'Shuffle', 'Start battle');
        await expect(host.text('<b>Bo is here.')).toBeVisible();
      });

      const { setup, player: hosts, enemy: guests } = await app.database.latestGame();
      const [water, targets] = [[...guests.water], [...hosts.shipCells]];
      const nextTarget = () => targets.shift() as string;
      const hostMisses = async () => {
        await host.ownTurn.waitFor();
        await host.enter(water.pop() as string);
        await host.ownTurn.waitFor({ state: 'hidden' });
      };
      const guestsMoves = async () =>
        (await app.database.latestGame()).moves.filter(({ by }) => by === 1);
      if (setup.first === 0) await hostMisses();

      await test.step('one tap only aims, with a shot or a weapon', async () => {
        await phone.ownTurn.waitFor();
        const cell = nextTarget();
        await phone.enemyBoard.cell(hosts.water[0]).tap();
        await phone.enemyBoard.cell(cell).tap();
        await expect(phone.text(`Aimed at ${cell}.`)).toBeVisible();
        expect(await guestsMoves()).toEqual([]);
        await outlastBounce(page);
        await phone.enemyBoard.cell(cell).tap();
        for (let round = 0; round < 4; round++) {
          await hostMisses();
          await phone.ownTurn.waitFor();
          await phone.shoot(nextTarget());
        }
        await hostMisses();
        await phone.ownTurn.waitFor();
        await phone.radio('Torpedo').tap();
        await phone.enemyBoard.cell('A1').tap();
        await expectToFit(phone, 'battle');
        await phone.radio('Sonar').tap();
        await phone.shoot(targets[0]);
        await expect.poll(guestsMoves).toHaveLength(6);
        expect((await guestsMoves())[5]).toMatchObject({ weapon: 'sonar' });
      });

      await test.step('a shot waits out lost Wi-Fi, and a visit to the menu', async () => {
        laptop.cable.pull();
        await phone.shoot(nextTarget());
        await expect(page.getByText('Looking for the computer.')).toBeVisible();
        laptop.cable.plugIn();
        await host.ownTurn.waitFor();
        const prompt = page.getByRole('main').getByText(/^Waiting for .* to fire/);
        await expect(prompt).toBeVisible();
        await host.press('Menu');
        await expect(page.getByText('The game is not open on the computer.')).toBeVisible();
        await expect(prompt).toBeHidden();
        expect(listening(desk)).toEqual([]);
        await host.resume('Arsenal against <b>Bo');
        await hostMisses();
        await phone.ownTurn.waitFor();
      });

      await test.step('after a kill, a new code goes on with the game', async () => {
        const before = await phone.enemyBoard.labels();
        await app.kill();
        await app.launch();
        await host.press('Continue');
        await phone.join(await linkOn(host));
        await phone.ownTurn.waitFor();
        expect(await phone.enemyBoard.labels()).toEqual(before);
        await keepSecrets();
        await host.press('Show code');
        await host.confirm('New code');
        await expect(phone.alert).toHaveText('The computer has a new code. Scan it to play.');
        await phone.join(await linkOn(host));
        await keepSecrets();
      });

      await test.step('the phone wins, and nothing on the wire gave a fleet away', async () => {
        while (targets.length > 0) {
          await phone.ownTurn.waitFor();
          await phone.shoot(nextTarget());
          if (targets.length > 0) await hostMisses();
        }
        await phone.heading('Victory').waitFor();
        await host.heading('Defeat').waitFor();
        await expectToFit(phone, 'ending');

        const frames = traffic.connections.flatMap(({ up, down }) => [...up, ...down]);
        const requests = (await Promise.all(traffic.requests)).map((text) => Buffer.from(text));
        const wire = Buffer.concat([...frames, ...requests]);
        const readable = [...secrets, ...secrets.map((secret) => Buffer.from(secret, 'hex'))];
        expect([...readable, '"cell"', 'layout'].filter((it) => wire.includes(it))).toEqual([]);
        const said = traffic.connections.flatMap((it) => decrypt(it, secrets));
        const holding = (side: 0 | 1) =>
          said.filter((text) => text.includes(JSON.stringify(setup.layouts[side])));
        expect(holding(1).length).toBeGreaterThan(30);
        expect(holding(0)).toEqual([expect.stringContaining('"outcome":{"winner":1')]);
      });

      await test.step('both play again, and the game is in the record', async () => {
        await phone.press('Play again');
        await expect(host.text('<b>Bo wants a rematch.')).toBeVisible();
        await host.press('Play again');
        await phone.position.waitFor();
        await host.button('Place fleet').waitFor();
        await host.press('Menu', 'Statistics');
        const headToHead = app.page.getByRole('list', { name: 'Head to head' });
        await expect(headToHead).toHaveText('<b>Bo 1–0 Player');
        await host.press('Review');
        await host.openFullAnalysis();
        expect(listening(desk)).toEqual([]);
      });
      expect([...errors, ...app.problems]).toEqual([]);
    } finally {
      await browser.close();
    }
  });
});
