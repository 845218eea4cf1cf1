import type { Page } from '@playwright/test';

/** Starts noting what the page gives a screen reader to say. The function gives all of it so far. */
export async function listen(page: Page): Promise<() => Promise<string>> {
  const heard = await page.evaluateHandle(() => {
    const texts: string[] = [];
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes)
        if (target instanceof Element && target.ariaLive === 'polite')
          for (const node of addedNodes) texts.push(node.textContent.trim());
    }).observe(document.body, { subtree: true, childList: true });
    return texts;
  });
  return async () => (await heard.jsonValue()).join(' ');
}
