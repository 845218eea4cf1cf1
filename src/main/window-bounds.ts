import type { Rectangle } from 'electron';

export const SMALLEST = { width: 960, height: 640 };
const PREFERRED = { width: 1280, height: 860 };

/** How much of a window's top edge must be on a screen for it to be dragged. */
const GRIP = { width: 120, height: 32 };

function canBeGripped(bounds: Rectangle, area: Rectangle): boolean {
  const shared =
    Math.min(bounds.x + bounds.width, area.x + area.width) - Math.max(bounds.x, area.x);
  return (
    shared >= GRIP.width && bounds.y >= area.y && bounds.y + GRIP.height <= area.y + area.height
  );
}

/** Where the window opens: where it was if that is still on a screen, else centred on `primary`. */
export function openingBounds(
  saved: Rectangle | undefined,
  primary: Rectangle,
  areas: readonly Rectangle[],
): Rectangle {
  const home = saved && areas.find((area) => canBeGripped(saved, area));
  const fit = (side: 'width' | 'height'): number =>
    Math.max(SMALLEST[side], Math.min((saved ?? PREFERRED)[side], (home ?? primary)[side]));
  const [width, height] = [fit('width'), fit('height')];
  if (home) return { x: saved.x, y: saved.y, width, height };
  const margin = (spare: number): number => Math.max(0, Math.round(spare / 2));
  return {
    x: primary.x + margin(primary.width - width),
    y: primary.y + margin(primary.height - height),
    width,
    height,
  };
}
