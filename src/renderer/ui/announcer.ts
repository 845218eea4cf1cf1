let region: HTMLElement | undefined;

/** Has a screen reader say `text`, after whatever it is saying. Give all of one event as one string. */
export function announce(text: string): void {
  if (!region) {
    region = Object.assign(document.createElement('div'), {
      className: 'unseen',
      ariaLive: 'polite',
    });
    document.body.append(region);
  }
  region.replaceChildren(Object.assign(document.createElement('p'), { textContent: text }));
}
