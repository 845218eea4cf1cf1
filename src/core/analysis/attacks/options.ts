// Every attack that can be made now, measured but not yet valued.
import { affordableWeapons, aimsOf } from '../../game/armoury';
import type { Knowledge } from '../../game/view';
import type { Cell } from '../../rules/grid';
import { openCells } from '../../rules/shots';
import { WEAPON_NAMES, WEAPONS, type Attack } from '../../rules/weapons';
import { positionAfter } from '../odds/position';
import { EffectMeter, EFFECTS } from './effects';
import { situationOf } from './situation';
import { coverOf, fittedToCells, slotOddsOf, type SlotChance } from './slot-odds';
import { Survey } from './survey';

export interface Option {
  readonly attack: Attack;
  readonly cells: readonly Cell[];
  readonly effects: readonly number[];
  /** The network gives a rate for each effect of a plain shot, then of each weapon. This one's begin here. */
  readonly firstRate: number;
}

/** Without `chances` it uses its own rough ones, which is quick enough to fit the network by. */
export function optionsOf(
  knowledge: Knowledge,
  chances?: readonly number[],
): { situation: number[]; options: Option[]; slots: readonly SlotChance[] } {
  const { rules, observations } = knowledge;
  const position = positionAfter(rules, observations);
  const { slots: rough, layouts } = slotOddsOf(position);
  const slots = chances ? fittedToCells(rules.size, rough, chances) : rough;
  const survey = new Survey(
    rules.size,
    slots,
    chances
      ? Float64Array.from(chances)
      : coverOf(rules.size, slots).map((cover) => Math.min(1, cover)),
  );

  const meter = new EffectMeter(survey);
  const open = openCells(rules, observations);
  const options = open.map((cell): Option => {
    const cells = [cell];
    return { attack: { cells }, cells, effects: meter.measure(cells, false), firstRate: 0 };
  });
  for (const weapon of affordableWeapons(knowledge)) {
    const firstRate = (1 + WEAPON_NAMES.indexOf(weapon)) * EFFECTS.length;
    const stops = WEAPONS[weapon].kind === 'torpedo';
    for (const { use, cells } of aimsOf(rules.size, open, weapon))
      options.push({ attack: use, cells, effects: meter.measure(cells, stops), firstRate });
  }
  const situation = situationOf(knowledge, survey, { afloat: position.afloat.length, layouts });
  return { situation, options, slots };
}
