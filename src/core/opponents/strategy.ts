import type { Expectation, Habits } from '../game/habits';
import type { Intel } from '../game/view';
import type { Random } from '../random';
import type { Cell } from '../rules/grid';

/** How one level fires: it picks `intel.due` different open cells. */
export type Strategy = (
  intel: Intel,
  random: Random,
  habits: Habits,
  expects?: Expectation,
) => Cell[];
