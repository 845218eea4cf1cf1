// What can be seen of the page without scrolling.
import { expect, type Locator, type Page } from '@playwright/test';
import type { Player } from './player.ts';

/** The pages of a 800×480 screen: all of it, and what a frame and a menu bar leave. */
export const SMALL_PAGES = [
  { width: 800, height: 480 },
  { width: 784, height: 410 },
];

/** Waits out what follows a change by a frame or two: media queries, resize observers and fonts. */
export const settle = (page: Page): Promise<void> =>
  page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
  });

export async function resize(page: Page, size: { width: number; height: number }): Promise<void> {
  await page.setViewportSize(size);
  await settle(page);
}

/** The controls and headings that are cut off at the side, where nothing scrolls. */
export const cutOff = (page: Page): Promise<string[]> =>
  page.locator('button, input, h1, h2, table, [role=grid], [role=log]').evaluateAll((elements) =>
    elements
      .filter((element) => {
        // A wide table may scroll sideways in a box of its own, and then the box must fit.
        const box = element.closest('table')?.parentElement;
        const scrolls = box && getComputedStyle(box).overflowX === 'auto';
        const { left, right } = (scrolls ? box : element).getBoundingClientRect();
        const frame = element.closest('dialog') ?? document.body;
        const edges = frame.getBoundingClientRect();
        return left < edges.left - 1 || right > edges.right + 1;
      })
      .map((element) => element.outerHTML.slice(0, 120)),
  );

/** The controls of the screen, or of its open dialog, that scrolling does not bring under a pointer. */
export const outOfReach = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    return [...top.querySelectorAll('button, select, input:not([type=radio]), label')]
      .filter((control) => {
        if (!control.checkVisibility() || control.closest('.unseen, [inert]')) return false;
        control.scrollIntoView({ block: 'nearest' });
        const { x, y, width, height } = control.getBoundingClientRect();
        return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      })
      .map((control) => control.outerHTML.slice(0, 120));
  });

export const expectInSight = (part: Locator, where?: string): Promise<void> =>
  expect(part, where).toBeInViewport({ ratio: 0.99 });

/** `expectInSight` for many parts at once, of which there must be some. */
export const expectAllInSight = (parts: Locator, where?: string): Promise<void> =>
  expect
    .poll(
      () =>
        parts.evaluateAll(async (elements) => {
          if (elements.length === 0) return ['There are no such parts.'];
          const entries = await new Promise<IntersectionObserverEntry[]>((resolve) => {
            const observer = new IntersectionObserver((all) => {
              observer.disconnect();
              resolve(all);
            });
            for (const element of elements) observer.observe(element);
          });
          return entries
            .filter(({ intersectionRatio }) => intersectionRatio < 0.99)
            .map(({ target }) => target.outerHTML.slice(0, 120));
        }),
      where,
    )
    .toEqual([]);

/** Both boards with the enemy's the larger, their fleets, the orders or the ending, and the latest result. */
export async function expectWholeBattle(page: Page, player: Player, where: string): Promise<void> {
  const main = page.getByRole('main');
  const overflow = () =>
    main.evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);
  await expect.poll(overflow, where).toEqual([0, 0]);
  const parts = main
    .locator('[role=grid], h2, input, button, [aria-label^="Ships:"] [role=listitem]')
    .or(player.log.last());
  await expectAllInSight(parts, where);
  const enemy = await player.enemyBoard.grid.boundingBox();
  const own = await player.ownBoard.grid.boundingBox();
  if (!enemy || !own) throw new Error(`A board is not drawn: ${where}.`);
  const apart = own.x > enemy.x + enemy.width || own.y > enemy.y + enemy.height;
  expect(apart, where).toBe(true);
  expect(enemy.width / own.width, where).toBeGreaterThan(1.6);
  const { width, height } = await page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
  expect(Math.max(enemy.width / width, enemy.height / height), where).toBeGreaterThan(0.5);
}

/**
 * Each text of the screen, or of its open dialog, that cannot be read whole, and why. Text may
 * scroll out of sight, and one that holds any of `longNames` may be shortened or broken.
 */
export const clippedText = (page: Page, longNames: readonly string[] = []): Promise<string[]> =>
  page.evaluate(async (names) => {
    interface Box {
      left: number;
      right: number;
      top: number;
      bottom: number;
    }
    /** What is in sight of a text or a control. Only those in one layer can collide. */
    interface Piece {
      owner: Element;
      text: string;
      boxes: Box[];
      layer: Element | undefined;
    }

    await new Promise(requestAnimationFrame);
    await document.fonts.ready;
    const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const faults = new Set<string>();
    const report = (text: string, fault: string) =>
      faults.add(`"${text.replaceAll('\u00ad', '').trim()}" ${fault}`);
    const mayShorten = (text: string): boolean => names.some((name) => text.includes(name));
    /** What is fixed to the window is not framed by its parents. */
    const isOutermost = (element: Element): boolean =>
      element === top || getComputedStyle(element).position === 'fixed';
    const lineage = (element: Element | null): Element[] =>
      element ? [element, ...(isOutermost(element) ? [] : lineage(element.parentElement))] : [];
    const layerOf = (element: Element): Element | undefined =>
      lineage(element).find((it) => /sticky|fixed/.test(getComputedStyle(it).position));
    const shared = (a: Box, b: Box): Box => ({
      left: Math.max(a.left, b.left),
      right: Math.min(a.right, b.right),
      top: Math.max(a.top, b.top),
      bottom: Math.min(a.bottom, b.bottom),
    });
    const isEmpty = (box: Box): boolean => box.right - box.left <= 1 || box.bottom - box.top <= 1;

    /** A face's box is taller than its letters, so each line's is trimmed. */
    function linesOf(node: Text, from = 0, to = node.length): Box[] {
      const range = new Range();
      range.setStart(node, from);
      range.setEnd(node, to);
      return [...range.getClientRects()]
        .filter(({ width }) => width > 0)
        .map(({ left, right, top, bottom, height }) => {
          return { left, right, top: top + height / 4, bottom: bottom - height / 4 };
        });
    }

    /** Cuts `boxes` down to what shows, and tells `onfault` of each frame that they do not fit. */
    function frame(owner: Element, boxes: Box[], onfault?: (fault: string) => void): Box[] {
      let [scrollsAcross, scrollsDown] = [false, false];
      for (const element of lineage(owner)) {
        const { overflowX, overflowY, display } = getComputedStyle(element);
        const clips = overflowX !== 'visible' && display !== 'inline';
        if (!clips && !element.matches('button, label, th, td, .panel')) continue;
        scrollsAcross ||= overflowX === 'auto' && element.querySelector(':scope > table') !== null;
        scrollsDown ||= overflowY === 'auto';
        const edges = element.getBoundingClientRect();
        const slack = clips ? 0.1 : 1;
        const wide = (it: Box) => it.left < edges.left - 1 || it.right > edges.right + slack;
        const tall = (it: Box) => it.top < edges.top - 1 || it.bottom > edges.bottom + 1;
        if ((!scrollsAcross && boxes.some(wide)) || (!scrollsDown && boxes.some(tall)))
          onfault?.(`${clips ? 'is cut by' : 'spills out of'} its ${element.localName}`);
        if (clips) boxes = boxes.map((box) => shared(box, edges)).filter((box) => !isEmpty(box));
      }
      return boxes;
    }

    function textPiece(node: Text, owner: Element): Piece {
      const text = node.data;
      const complain = (fault: string) => mayShorten(text) || report(text, fault);
      // Chinese and Japanese may break between letters.
      for (const word of text.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\u00ad]{2,}/gu)) {
        const lines = linesOf(node, word.index, word.index + word[0].length);
        const [first, last] = [lines[0], lines.at(-1)];
        if (first && last && last.top > first.bottom) complain('breaks inside a word');
      }
      return { owner, text, boxes: frame(owner, linesOf(node), complain), layer: layerOf(owner) };
    }

    /** What a player typed can scroll, but a placeholder or an option cannot. */
    function checkField(field: HTMLInputElement | HTMLSelectElement): void {
      const isSelect = field instanceof HTMLSelectElement;
      const text = isSelect ? field.selectedOptions[0]?.text : !field.value && field.placeholder;
      const ruler = new OffscreenCanvas(1, 1).getContext('2d');
      if (!text || !ruler || mayShorten(text)) return;
      const { fontSize, fontFamily, letterSpacing, paddingLeft } = getComputedStyle(field);
      Object.assign(ruler, { font: `${fontSize} ${fontFamily}`, letterSpacing });
      const room = field.clientWidth - 2 * parseFloat(paddingLeft) - (isSelect ? 16 : 0);
      if (ruler.measureText(text).width > room + 1) report(text, 'is cut by its box');
    }

    const pieces: Piece[] = [];
    for (const owner of top.querySelectorAll('*')) {
      const seen = owner.checkVisibility({ opacityProperty: true, visibilityProperty: true });
      // Lettering on a picture is cropped with it.
      if (!seen || owner.closest('.unseen, option, svg[aria-hidden=true] *')) continue;
      if (owner instanceof HTMLInputElement || owner instanceof HTMLSelectElement)
        checkField(owner);
      if (owner.matches('button, select, input:not([type=radio]), .lucide')) {
        const boxes = frame(owner, [owner.getBoundingClientRect()]);
        pieces.push({ owner, text: '', boxes, layer: layerOf(owner) });
      }
      for (const node of owner.childNodes)
        if (node instanceof Text && /\S/.test(node.data)) pieces.push(textPiece(node, owner));
    }

    for (const piece of pieces.filter(({ text }) => text)) {
      for (const other of pieces) {
        const apart = other.layer !== piece.layer || other.owner.contains(piece.owner);
        if (!apart && piece.boxes.some((a) => other.boxes.some((b) => !isEmpty(shared(a, b)))))
          report(piece.text, `overlaps ${other.text.trim() || `a ${other.owner.localName}`}`);
      }
    }
    return [...faults];
  }, longNames);

/** Every text in the page that is seen or heard, but for those inside what `except` selects. */
export function textsIn(page: Page, except?: string): Promise<string[]> {
  return page.evaluate((selector) => {
    const attributes = [
      'aria-label',
      'aria-description',
      'aria-roledescription',
      'aria-valuetext',
      'title',
      'placeholder',
      'alt',
    ];
    const texts = [...document.body.querySelectorAll('*')]
      .filter((element) => !(selector && element.closest(selector)))
      .flatMap((element) => [
        ...attributes.map((name) => element.getAttribute(name)),
        ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : null)),
      ]);
    return [document.title, ...texts.filter((text) => text !== null)];
  }, except);
}
