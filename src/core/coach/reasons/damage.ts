// The reasons that come from a hit whose ship may still be afloat.
import { marginOf, neighboursOf, type Cell } from '../../rules/grid';
import { isHit, isShot } from '../../rules/shots';
import type { Lead } from './schema';
import {
  explains,
  SHARE_EXPLAINED,
  stretchesFrom,
  type ShotComparison,
  type ReasonFinder,
} from './shot-comparison';
import {
  hitsFollowedBy,
  unresolvedBeside,
  roomAt,
  slotsThrough,
  type BoardFacts,
} from './board-facts';

/** The most unresolved hits, unbroken but for `cell`, that one ship could cover along with it. */
export function lineAt({ rules, unresolved, ways }: BoardFacts, cell: Cell): Cell[] {
  const stretch = stretchesFrom(rules.size, cell, (near) => unresolved.has(near)).flat();
  return slotsThrough(ways, cell)
    .map(({ cells }) => cells.filter((own) => stretch.includes(own)))
    .reduce((longest, hits) => (hits.length > longest.length ? hits : longest), []);
}

/** The lead from `some` hits, which takes in any other that their ship must cover too. */
function leadAt({ ways, unresolved }: BoardFacts, cell: Cell, some: readonly Cell[]): Lead {
  const covering = slotsThrough(ways, ...some);
  const hits = [...unresolved].filter(
    (hit) => slotsThrough(covering, hit).length === covering.length,
  );
  return { ...roomAt(covering, cell), hits, total: covering.length };
}

/** Each lead that `cell` is next to, its line first. */
const leadsBeside = (facts: BoardFacts, cell: Cell): Lead[] =>
  [lineAt(facts, cell), ...unresolvedBeside(facts, cell).map((hit) => [hit])]
    .filter((hits) => hits.length > 0)
    .map((hits) => leadAt(facts, cell, hits));

/** The name that came with `hit`, if just one ship afloat has it. */
function createShip({ observations, afloat }: BoardFacts, hit: Cell): { ship?: string } {
  const shot = observations.filter(isShot).find(({ cell }) => cell === hit);
  const named = afloat.filter(({ name }) => shot?.answer === 'hit' && name === shot.ship);
  return named.length === 1 ? { ship: named[0]!.name } : {};
}

export const diagonalToHit: ReasonFinder = ({ rules, observations }, { cell }) => {
  if (rules.touching) return null;
  const sides = neighboursOf(rules.size, cell);
  const corners = marginOf(rules.size, [cell]).filter((near) => !sides.includes(near));
  const hit = observations
    .filter(isShot)
    .find((shot) => isHit(shot) && corners.includes(shot.cell));
  return hit ? { code: 'touching', hit: hit.cell } : null;
};

/** The shot followed up no hit, and the better cell did. */
export const leftDamage: ReasonFinder = (facts, { cell, better, move }) => {
  const { rules, live, unresolved, wrecked, spare } = facts;
  const followed = hitsFollowedBy(facts, better);
  if (followed.length === 0 || unresolvedBeside(facts, cell).length > 0) return null;

  const line = lineAt(facts, better);
  if (line.length > 1 && line.every((hit) => live.has(hit)))
    return { code: 'open-end', hits: line };

  const hit = followed.find((each) => live.has(each));
  const around = hit === undefined ? [] : neighboursOf(rules.size, hit);
  if (hit === undefined || around.some((near) => wrecked.has(near)))
    return facts.isExact ? { code: 'tangle', hits: [...unresolved], spare } : null;

  const tried = around.filter((near) => move.includes(near));
  return tried.length > 0
    ? { code: 'short-salvo', hit, tried }
    : { code: 'damaged-ship', hit, ...createShip(facts, hit) };
};

export const offLine: ReasonFinder = (facts, { cell, better }) => {
  const hits = lineAt(facts, better);
  const inLine = stretchesFrom(facts.rules.size, cell, (near) => facts.unresolved.has(near));
  return hits.length > 1 &&
    unresolvedBeside(facts, cell).some((hit) => hits.includes(hit)) &&
    inLine.every(({ length }) => length < 2)
    ? { code: 'off-line', hits }
    : null;
};

/** The leads that both cells are next to, as each of them takes it. */
function sharedLeads(
  facts: BoardFacts,
  { cell, better }: ShotComparison,
): Record<'here' | 'there', Lead>[] {
  const beside = unresolvedBeside(facts, cell);
  return leadsBeside(facts, better)
    .filter(({ hits }) => hits.some((hit) => beside.includes(hit)))
    .map((there) => ({ here: leadAt(facts, cell, there.hits), there }));
}

/** Whether `cell` follows up no hit but `hits`, so that their ways are all it has to go on. */
const isMainLead = (facts: BoardFacts, cell: Cell, hits: readonly Cell[]): boolean =>
  hitsFollowedBy(facts, cell).every((hit) => hits.includes(hit));

export const wrongSide: ReasonFinder = (facts, choice) => {
  const found = sharedLeads(facts, choice).find(
    ({ here, there }) =>
      explains(here.ways, there.ways, choice) && isMainLead(facts, choice.cell, here.hits),
  );
  return found
    ? { code: 'wrong-side', ...found, ...createShip(facts, found.there.hits[0]!) }
    : null;
};

/** A smaller difference in the layouts to each way is not worth telling. */
const TIGHTER = 0.9;

/** A cell's chance over its ways measures how many layouts each way leaves to the other ships. */
export const tightFit: ReasonFinder = (facts, choice) => {
  const { chance, better, betterChance, margin } = choice;
  const found = sharedLeads(facts, choice).find(
    ({ here, there }) =>
      here.ways > 0 &&
      there.ways === slotsThrough(facts.ways, better).length &&
      (chance + margin) / here.ways < (TIGHTER * (betterChance - margin)) / there.ways,
  );
  return found ? { code: 'tight-fit', ...found } : null;
};

export const weakerLead: ReasonFinder = (facts, choice) => {
  const strongest = (cell: Cell): Lead | undefined =>
    leadsBeside(facts, cell).sort((a, b) => b.ways / b.total - a.ways / a.total)[0];
  const [here, there] = [strongest(choice.cell), strongest(choice.better)];
  if (!here || !there || here.hits.join() === there.hits.join()) return null;
  return explains(here.ways / here.total, there.ways / there.total, choice)
    ? { code: 'weaker-lead', here, there }
    : null;
};

/** A salvo has shots to spare for cells further along a damaged ship's line. */
export const withinReach: ReasonFinder = (facts, { cell, chance, better, betterChance, move }) => {
  if (move.length === 1) return null;
  const beside = unresolvedBeside(facts, better);
  const [best] = slotsThrough(facts.ways, better)
    .map(({ cells }) => cells.filter((own) => facts.unresolved.has(own)))
    .filter((hits) => hits.length > 0)
    .map((hits) => {
      const [here, there] = [leadAt(facts, cell, hits), leadAt(facts, better, hits)];
      return { here, there, gap: (there.ways - here.ways) / there.total };
    })
    .filter(({ there }) => !there.hits.some((hit) => beside.includes(hit)))
    .sort((a, b) => b.gap - a.gap);
  return best && best.gap >= SHARE_EXPLAINED * (betterChance - chance)
    ? { code: 'within-reach', here: best.here, there: best.there }
    : null;
};
