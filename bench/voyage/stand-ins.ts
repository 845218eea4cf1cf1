// Programs that stand in for players: the levels, and levels with one idea added or taken away.
import { coverage, possibleSlots, unresolvedHits } from '../../src/core/analysis/deductions';
import { oddsOf } from '../../src/core/analysis/odds';
import type { Level } from '../../src/core/game/sides';
import type { Knowledge } from '../../src/core/game/view';
import { memoize } from '../../src/core/memoize';
import { allBest } from '../../src/core/opponents/captain';
import { chooseMove, chooseShots } from '../../src/core/opponents/choose';
import { createRandom, type Random } from '../../src/core/random';
import { unwrap } from '../../src/core/result';
import { stepsBetween, type Cell } from '../../src/core/rules/grid';
import { targetShip } from '../../src/core/rules/objective';
import { occupiedCells, type Layout } from '../../src/core/rules/placement';
import type { Rules } from '../../src/core/rules/rules';
import { isHit, isShot, openCells, type Observation } from '../../src/core/rules/shots';
import { randomLayout } from '../../src/core/rules/shuffle';
import { slotLayoutOf } from '../../src/core/rules/slots';
import type { Attack } from '../../src/core/rules/weapons';
import { sumOf } from '../../src/core/sums';
import { oddsKnowing } from '../../src/core/voyage/habit-odds';
import { HABITS } from '../../src/core/voyage/habits';

export interface StandIn {
  readonly fire: (knowledge: Knowledge, seed: number) => Attack;
  /** Without this, its fleet is a random one. `usual` is the one that it used in earlier missions. */
  readonly place?: (rules: Rules, random: Random, usual: Layout) => Layout;
}

const level = (name: Level): StandIn => ({
  fire: (knowledge, seed) => chooseMove({ level: name, seed, knowledge, habits: [] }),
});

const [cadet, lieutenant] = [level('cadet'), level('lieutenant')];
export const LEVEL = { cadet, lieutenant, captain: level('captain'), admiral: level('admiral') };

const isSearching = ({ rules, observations }: Knowledge): boolean =>
  unresolvedHits(rules, observations).size === 0;

/** Searches as Lieutenant does, and finishes a ship along its line as Captain does. */
export const follower: StandIn = {
  fire: (known, seed) => (isSearching(known) ? lieutenant : LEVEL.captain).fire(known, seed),
};

/** Goes back to searching after a sinking, whatever hits are left over. */
export const forgetful: StandIn = {
  fire(known, seed) {
    const lastHit = known.observations.filter(isShot).findLast(isHit);
    return (lastHit?.answer === 'sunk' ? cadet : follower).fire(known, seed);
  },
};

/** Lieutenant, but never firing where no ship fits. */
export const careful: StandIn = {
  fire(known, seed) {
    const { rules, observations } = known;
    const slots = possibleSlots(rules, observations, unresolvedHits(rules, observations));
    const room = coverage(rules.size, slots);
    const cells = openCells(rules, observations).filter((cell) => room[cell] === 0);
    const seen: Observation[] = [...observations, { answer: 'clear', cells }];
    return lieutenant.fire({ ...known, observations: seen }, seed);
  },
};

/** Captain, but with each searching salvo in one bunch. */
export const bunching: StandIn = {
  fire(known, seed) {
    const cells = chooseShots({ level: 'captain', seed, knowledge: known, habits: [] });
    if (!isSearching(known)) return { cells };
    const distance = (cell: Cell): number => stepsBetween(known.rules.size, cells[0] ?? 0, cell);
    const open = openCells(known.rules, known.observations);
    return { cells: open.sort((a, b) => distance(a) - distance(b)).slice(0, known.due) };
  },
};

export const unarmedCaptain: StandIn = {
  fire: (knowledge, seed) => ({
    cells: chooseShots({ level: 'captain', seed, knowledge, habits: [] }),
  }),
};

function likeliest(
  { rules, observations }: Knowledge,
  chances: readonly number[],
  seed: number,
): Attack {
  const best = allBest(openCells(rules, observations), (cell) => chances[cell] ?? 0);
  return { cells: [createRandom(seed, observations.length).pick(best)] };
}

export const byOdds: StandIn = {
  fire: (known, seed) => likeliest(known, oddsOf(known.rules, known.observations).chances, seed),
};

/** Grading asks again for the odds that a stand-in has just fired by. */
export const cachedOdds = memoize(oddsKnowing, 200);

export const byHabitOdds: StandIn = {
  fire: (known, seed) =>
    likeliest(
      known,
      cachedOdds(known.rules, known.observations, [], known.enemyHabit).chances,
      seed,
    ),
};

/** Captain, but taking a hit on any ship but the one that must sink for a miss. */
export const singleMinded: StandIn = {
  fire(known, seed) {
    const { objective, fleet } = known.rules;
    const target = targetShip(objective);
    const observations = known.observations.map((it): Observation =>
      'ship' in it && it.ship !== target ? { cell: it.cell, answer: 'miss' } : it,
    );
    const rules = { ...known.rules, fleet: fleet.filter(({ name }) => name === target) };
    return LEVEL.captain.fire({ ...known, rules, observations }, seed);
  },
};

type Placing = NonNullable<StandIn['place']>;

export const apart: Placing = (rules, random) =>
  unwrap(randomLayout({ ...rules, touching: false }, random));

export const huddled: Placing = (rules, random) => {
  for (;;) {
    const layout = unwrap(randomLayout(rules, random));
    if (HABITS.huddle.lays?.(rules)(slotLayoutOf(rules, layout))) return layout;
  }
};

/** As many fleets as a player might look through. */
const FLEETS_TRIED = 30;

/** The fleet, of a few, whose ships the hunter's pattern reaches latest. */
export const lateInPattern: Placing = (rules, random) => {
  const search = HABITS.pattern.searches?.(rules) ?? [];
  const lateness = (layout: Layout): number => {
    const cells = occupiedCells(rules, layout);
    return (
      search.findIndex((cell) => cells.includes(cell)) +
      sumOf(cells, (cell) => search.indexOf(cell)) / cells.length
    );
  };
  const fleets = Array.from({ length: FLEETS_TRIED }, () => unwrap(randomLayout(rules, random)));
  return random.pick(allBest(fleets, lateness));
};

export const asUsual: Placing = (_rules, _random, usual) => usual;
