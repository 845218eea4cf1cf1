// The reasons that come from a hit whose ship may still be afloat.
import { marginOf, neighboursOf, type Cell } from '../../rules/grid';
import { isHit } from '../../rules/shots';
import type { Lead } from '../reason';
import { explains, SHARE_EXPLAINED, stretchesFrom, type Finder } from './choice';
import { looseBeside, roomAt, through, type Survey } from './survey';

/** The loose hits next to `cell` that one ship could cover along with it. */
const hitsFollowedBy = (survey: Survey, cell: Cell): Cell[] =>
  looseBeside(survey, cell).filter((hit) => through(survey.ways, cell, hit).length > 0);

/** The most loose hits, unbroken but for `cell`, that one ship could cover along with it. */
function lineAt({ rules, loose, ways }: Survey, cell: Cell): Cell[] {
  const stretch = stretchesFrom(rules.size, cell, (near) => loose.has(near)).flat();
  return through(ways, cell)
    .map(({ cells }) => cells.filter((own) => stretch.includes(own)))
    .reduce((longest, hits) => (hits.length > longest.length ? hits : longest), []);
}

function leadAt({ ways }: Survey, cell: Cell, hits: Cell[]): Lead {
  const covering = through(ways, ...hits);
  return { ...roomAt(covering, cell), hits, total: covering.length };
}

/** The name that came with `hit`, if just one ship afloat has it. */
function shipAt({ shots, afloat }: Survey, hit: Cell): { ship?: string } {
  const shot = shots.find(({ cell }) => cell === hit);
  const named = afloat.filter(({ name }) => shot?.answer === 'hit' && name === shot.ship);
  return named.length === 1 ? { ship: named[0]!.name } : {};
}

export const touching: Finder = ({ rules, shots }, { cell }) => {
  if (rules.touching) return null;
  const sides = neighboursOf(rules.size, cell);
  const corners = marginOf(rules.size, [cell]).filter((near) => !sides.includes(near));
  const hit = shots.find((shot) => isHit(shot) && corners.includes(shot.cell));
  return hit ? { code: 'touching', hit: hit.cell } : null;
};

/** The shot followed up no hit, and the better cell did. */
export const leftDamage: Finder = (survey, { cell, better, move }) => {
  const { rules, live, loose, wrecked, spare } = survey;
  const followed = hitsFollowedBy(survey, better);
  if (followed.length === 0 || looseBeside(survey, cell).length > 0) return null;

  const line = lineAt(survey, better);
  if (line.length > 1 && line.every((hit) => live.has(hit)))
    return { code: 'open-end', hits: line };

  const hit = followed.find((each) => live.has(each));
  const around = hit === undefined ? [] : neighboursOf(rules.size, hit);
  if (hit === undefined || around.some((near) => wrecked.has(near)))
    return { code: 'tangle', hits: [...loose], spare };

  const tried = around.filter((near) => move.includes(near));
  return tried.length > 0
    ? { code: 'short-salvo', hit, tried }
    : { code: 'damaged-ship', hit, ...shipAt(survey, hit) };
};

export const offLine: Finder = (survey, { cell, better }) => {
  const hits = lineAt(survey, better);
  const inLine = stretchesFrom(survey.rules.size, cell, (near) => survey.loose.has(near));
  return hits.length > 1 &&
    looseBeside(survey, cell).length > 0 &&
    inLine.every(({ length }) => length < 2)
    ? { code: 'off-line', hits }
    : null;
};

/** Both cells are next to the same hit, or to the same line of them. */
export const wrongSide: Finder = (survey, choice) => {
  const { cell, better } = choice;
  const beside = looseBeside(survey, cell);
  const line = lineAt(survey, better);
  for (const hits of [line, ...hitsFollowedBy(survey, better).map((hit) => [hit])]) {
    if (!hits.some((hit) => beside.includes(hit))) continue;
    const [here, there] = [leadAt(survey, cell, hits), leadAt(survey, better, hits)];
    if (explains(here.ways, there.ways, choice) && isMainLead(survey, cell, hits))
      return { code: 'wrong-side', here, there, ...shipAt(survey, hits[0]!) };
  }
  return null;
};

/** Whether `cell` follows up no hit but `hits`, so that their ways are all it has to go on. */
const isMainLead = (survey: Survey, cell: Cell, hits: readonly Cell[]): boolean =>
  hitsFollowedBy(survey, cell).every((hit) => hits.includes(hit));

export const weakerLead: Finder = (survey, choice) => {
  const strongest = (cell: Cell): Lead | undefined =>
    [lineAt(survey, cell), ...looseBeside(survey, cell).map((hit) => [hit])]
      .filter((hits) => hits.length > 0)
      .map((hits) => leadAt(survey, cell, hits))
      .filter(({ total }) => total > 0)
      .sort((a, b) => b.ways / b.total - a.ways / a.total)[0];
  const [here, there] = [strongest(choice.cell), strongest(choice.better)];
  if (!here || !there || here.hits.join() === there.hits.join()) return null;
  return explains(here.ways / here.total, there.ways / there.total, choice)
    ? { code: 'weaker-lead', here, there }
    : null;
};

/** A salvo has shots to spare for cells further along a damaged ship's line. */
export const withinReach: Finder = (survey, { cell, chance, better, betterChance, move }) => {
  if (move.length === 1) return null;
  const beside = looseBeside(survey, better);
  const [best] = through(survey.ways, better)
    .map(({ cells }) => cells.filter((own) => survey.loose.has(own)))
    .filter((hits) => hits.length > 0 && !hits.some((hit) => beside.includes(hit)))
    .map((hits) => {
      const [here, there] = [leadAt(survey, cell, hits), leadAt(survey, better, hits)];
      return { here, there, gap: (there.ways - here.ways) / there.total };
    })
    .sort((a, b) => b.gap - a.gap);
  return best && best.gap >= SHARE_EXPLAINED * (betterChance - chance)
    ? { code: 'within-reach', here: best.here, there: best.there }
    : null;
};
