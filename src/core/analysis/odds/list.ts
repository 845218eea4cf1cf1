import { LayoutBuilder } from './layout-builder';
import type { Position, SlotLayout } from './position';

/** Placing a ship takes about as long as looking at this many slots. */
export const WORK_TO_PLACE = 16;

/**
 * Shows `visit` every layout that fits, in an array that is reused. Gives up, returning false,
 * after `budget` work, which is counted in slots looked at.
 */
export function listLayouts(
  position: Position,
  budget: number,
  visit: (layout: SlotLayout) => void,
): boolean {
  const builder = new LayoutBuilder(position);
  let work = 0;

  function extend(): boolean {
    const choices = builder.nextChoices();
    if (!choices) {
      visit(builder.layout);
      return true;
    }
    work += choices.length;
    for (const choice of choices) {
      if (!builder.allows(choice)) continue;
      work += WORK_TO_PLACE;
      builder.place(choice);
      if (work > budget || !extend()) return false;
      builder.lift();
    }
    return true;
  }
  return extend();
}
