import type { Cell } from '../../rules/grid';
import { cellsBlockedBy, linesOf } from '../../rules/slots';
import { occupiedAreas, reaches, type Position, type SlotLayout } from './position';

/** A legal `layout`, made to fit the position by moving one ship at most, if that is enough. */
export function repairLayout(position: Position, layout: SlotLayout): SlotLayout | undefined {
  const { size, touching, sunk, afloat } = position;
  const misfits = sunk.concat(afloat).filter(({ index, slots }) => !slots.includes(layout[index]!));
  if (misfits.length > 1) return undefined;

  for (const { index, slots } of misfits.length > 0 ? misfits : afloat) {
    const others = layout.toSpliced(index, 1);
    const taken: Cell[] = [];
    for (const other of others) taken.push(...cellsBlockedBy(other, touching));
    const blocked = linesOf(size, taken);
    const uncovered = occupiedAreas(position).filter(
      (area) => !others.some((other) => reaches(other, area)),
    );
    const slot = slots.find(
      (slot) =>
        !(blocked[slot.line]! & slot.bits) && uncovered.every((area) => reaches(slot, area)),
    );
    if (slot) return layout.with(index, slot);
  }
  return undefined;
}
