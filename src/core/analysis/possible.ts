// Whether any legal fleet could have given a list of answers.
import { allPlacements, marginOf, type Cell } from '../rules/grid';
import { shipAt, type Ship } from '../rules/placement';
import type { Rules, ShipClass } from '../rules/rules';
import { isHit, sameAnswer, type Shot } from '../rules/shots';
import { answerShot } from '../game/referee';

/** In lists of places narrowed. It keeps the search to some milliseconds. */
const BUDGET = 2_000;

/** The places where a ship would itself have answered every shot at it as it was answered. */
function placesFor(rules: Rules, shipClass: ShipClass, shots: readonly Shot[]): Ship[] {
  const missed = new Set(shots.filter((shot) => !isHit(shot)).map(({ cell }) => cell));
  const hits = shots.filter(isHit);
  return allPlacements(rules.size, shipClass.length)
    .map((placement) => shipAt(rules.size, shipClass, placement))
    .filter(
      (ship) =>
        !ship.cells.some((cell) => missed.has(cell)) &&
        hits
          .filter(({ cell }) => ship.cells.includes(cell))
          .every((shot, index, own) => {
            const truth = answerShot(rules, [ship], own.slice(0, index), shot.cell);
            return sameAnswer(truth, shot);
          }),
    );
}

/** True only if no fleet fits. A search that runs past its budget gives the benefit of the doubt. */
export function areImpossible(rules: Rules, shots: readonly Shot[]): boolean {
  let tried = 0;

  /** `choices` holds the places left for each ship not yet placed. */
  function fits(choices: readonly Ship[][], hits: readonly Cell[]): boolean {
    if (choices.some((places) => places.length === 0)) return false;
    const [hit] = hits;
    if (choices.length === 0) return hit === undefined;
    return choices.some((places, index) => {
      // Any ship may explain a hit, though namesakes need trying only once. After that, order is nothing.
      const first = choices.findIndex((other) => other[0]!.name === places[0]!.name);
      if (hit === undefined ? index > 0 : index > first) return false;
      return places.some(({ cells }) => {
        if (hit !== undefined && !cells.includes(hit)) return false;
        const taken = new Set(rules.touching ? cells : [...cells, ...marginOf(rules.size, cells)]);
        const rest = choices.toSpliced(index, 1);
        tried += rest.length;
        return (
          tried > BUDGET ||
          fits(
            rest.map((other) => other.filter((ship) => !ship.cells.some((it) => taken.has(it)))),
            hits.filter((cell) => !cells.includes(cell)),
          )
        );
      });
    });
  }

  const hits = shots.filter(isHit).map(({ cell }) => cell);
  const choices = rules.fleet.map((shipClass) => placesFor(rules, shipClass, shots));
  return !fits(choices, hits);
}
