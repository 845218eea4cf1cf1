// A mission tells the player how its enemy hides, so hints and grades take that as known.
import { LayoutCounts } from '../analysis/odds/layout-counts';
import { listLayouts } from '../analysis/odds/list';
import { positionAfter, reaches, type Position, type SlotLayout } from '../analysis/odds/position';
import type { Habits } from '../game/habits';
import type { Habit } from '../game/mission-terms';
import { learnedOdds, type LearnedOdds } from '../learning/learned-odds';
import { memoize } from '../memoize';
import { targetShip } from '../rules/objective';
import type { Rules } from '../rules/rules';
import type { Observation } from '../rules/shots';
import { HABITS } from './habits';

/** About a million layouts. The missions have fewer, but an imported try may have any fleet. */
const LIST_BUDGET = 20_000_000;

/** Undefined if the habit is not one of hiding, or the layouts are too many to list. */
const layoutsKeeping = memoize((rules: Rules, habit: Habit): SlotLayout[] | undefined => {
  const keepsHabit = HABITS[habit].lays?.(rules);
  if (!keepsHabit) return undefined;
  const layouts: SlotLayout[] = [];
  const listed = listLayouts(positionAfter(rules, []), LIST_BUDGET, (layout) => {
    if (keepsHabit(layout)) layouts.push([...layout]);
  });
  return listed ? layouts : undefined;
}, 1);

/** Only the ships that must sink add to a cell's chance. */
function countFitting(
  { fleet, objective }: Rules,
  layouts: readonly SlotLayout[],
  position: Position,
): LayoutCounts {
  const { size, sunk, afloat, hits, contacts } = position;
  const hitsUnder = [...sunk, ...afloat]
    .sort((a, b) => a.index - b.index)
    .map(
      ({ slots }) =>
        new Map(slots.map((slot) => [slot, hits.filter((hit) => slot.cells.includes(hit)).length])),
    );
  function fits(layout: SlotLayout): boolean {
    let covered = 0;
    for (let ship = 0; ship < layout.length; ship++) {
      const count = hitsUnder[ship]!.get(layout[ship]!);
      if (count === undefined) return false;
      covered += count;
    }
    return (
      covered === hits.length &&
      contacts.every((area) => layout.some((slot) => reaches(slot, area)))
    );
  }
  const counts = new LayoutCounts(size);
  const target = fleet.findIndex(({ name }) => name === targetShip(objective));
  for (const layout of layouts)
    if (fits(layout)) counts.add(target < 0 ? layout : [layout[target]!], 1);
  return counts;
}

/** Exact, over the layouts that keep the enemy's `habit`. Without a list of those, `learnedOdds`. */
export function oddsKnowing(
  rules: Rules,
  observations: readonly Observation[],
  habits: Habits,
  habit?: Habit,
): LearnedOdds {
  const layouts = habit && layoutsKeeping(rules, habit);
  const counts = layouts && countFitting(rules, layouts, positionAfter(rules, observations));
  return counts?.layouts
    ? { chances: counts.chances(), exact: true, margin: 0, learned: true, assumesHabit: true }
    : learnedOdds(rules, observations, habits);
}
