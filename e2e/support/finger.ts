import type { Locator, Page } from '@playwright/test';

export async function centreOf(part: Locator) {
  // This waits until it is shown and has stopped moving.
  await part.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await part.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A second tap that comes at once is taken for a bounce. */
export const outlastBounce = (page: Page): Promise<void> =>
  page.evaluate(() => new Promise<void>((resolve) => setTimeout(resolve, 150)));

/** Touches that go through Chromium's own recognition of taps. */
export async function fingerOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  // Stamped, so that a slow machine makes no long press of a tap, nor a fast one a double tap.
  let timestamp = 0;
  const down = (point) => {
    timestamp = Math.max(Date.now() / 1000, timestamp + 1);
    const touch = { type: 'touchStart', touchPoints: [point], timestamp } as const;
    return session.send('Input.dispatchTouchEvent', touch);
  };
  const move = (point) =>
    session.send('Input.dispatchTouchEvent', {
      type: 'touchMove',
      touchPoints: [point],
      timestamp: (timestamp += 0.5),
    });
  const up = () =>
    session.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.05,
    });
  async function tap(part: Locator) {
    await down(await centreOf(part));
    await up();
  }
  return { down, move, up, tap };
}
