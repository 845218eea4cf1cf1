// All that is said or drawn for a reason, as claims about the list of layouts that fit the answers.
import type { Rules } from '../../rules/rules';
import type { Shot } from '../../rules/shots';
import type { Lead, Reason, Room, Run, ShutOut } from './schema';
import { apart, LayoutList, runsOf, type PlacedShip } from './testing-layouts';

/** A reason, with the position and the move that it was given for. */
export interface Sample {
  readonly rules: Rules;
  readonly known: readonly Shot[];
  readonly move: readonly number[];
  readonly chance: number;
  readonly reason: Reason;
}

type Claims = Record<string, boolean>;

const covering = (ways: readonly PlacedShip[], ...wanted: number[]): PlacedShip[] =>
  ways.filter(({ cells }) => wanted.every((cell) => cells.includes(cell)));

const isSame = (a: readonly number[], b: readonly number[]): boolean =>
  a.toSorted().join() === b.toSorted().join();

const spans = (run: Run, cells: readonly number[]): boolean =>
  run.from === Math.min(...cells) && run.to === Math.max(...cells);

function claimsOf(listing: LayoutList, move: readonly number[], reason: Reason): Claims {
  const { rules, shots, scans, ways, wrecks, afloat } = listing;
  const { size } = rules;
  const { cell, better } = reason;
  const inRow = (a: number, b: number): boolean => apart(size, a, b)[0] === 0;
  const inColumn = (a: number, b: number): boolean => apart(size, a, b)[1] === 0;
  const shareSide = (a: number, b: number): boolean => Math.hypot(...apart(size, a, b)) === 1;
  const touch = (a: number, b: number): boolean => Math.max(...apart(size, a, b)) === 1;
  const misses = shots.filter(({ answer }) => answer === 'miss').map((shot) => shot.cell);
  const hits = shots.filter(({ answer }) => answer !== 'miss').map((shot) => shot.cell);
  const isLoose = (at: number): boolean => hits.includes(at) && covering(ways, at).length > 0;
  const isOnShipAfloat = (at: number): boolean => isLoose(at) && covering(wrecks, at).length === 0;
  const lengthsAfloat = afloat.map(({ cells }) => cells.length);

  const waysOf = (ship: string): PlacedShip[] =>
    ways.filter(({ index }) => index === afloat.find(({ name }) => name === ship)?.index);
  /** Whether the reason says so, if it adds up two ships of one name in one place. */
  const tellsOfNamesakes = (counted: readonly PlacedShip[]): boolean =>
    reason.namesakes === true ||
    new Set(counted.map(({ name, cells }) => [name, cells].join())).size === counted.length;
  const isRoom = (room: Room, at: number, among: readonly PlacedShip[]): boolean => {
    const crossing = covering(among, at);
    const reached = [at, ...crossing.flatMap(({ cells }) => cells)];
    const [row, column] = [inRow, inColumn].map((test) => reached.filter((it) => test(it, at)));
    return room.ways === crossing.length && spans(room.across, row!) && spans(room.down, column!);
  };
  const follows = (at: number, hit: number): boolean =>
    shareSide(at, hit) && covering(ways, at, hit).length > 0;
  const searched = {
    'the shot follows no hit': !hits.some((hit) => follows(cell, hit)),
    'an unhit ship could be there': covering(ways, cell).some(({ cells }) => !cells.some(isLoose)),
  };
  const rooms = ({ here, there }: Record<'here' | 'there', Room>, among: PlacedShip[]): Claims => ({
    ...searched,
    'the ways through the shot': isRoom(here, cell, among),
    'the ways through the better cell': isRoom(there, better, among),
    'the better cell has more ways': there.ways > here.ways,
    namesakes: tellsOfNamesakes(covering(among, better)),
  });
  const isCounted = (lead: Lead, at: number): boolean => {
    const over = covering(ways, ...lead.hits);
    const allItsHits = hits.filter((hit) => covering(over, hit).length === over.length);
    return (
      over.length > 0 &&
      lead.total === over.length &&
      isSame(lead.hits, allItsHits) &&
      isRoom(lead, at, over) &&
      tellsOfNamesakes(over)
    );
  };
  const isLead = (lead: Lead, at: number): boolean =>
    isCounted(lead, at) && lead.hits.some((hit) => shareSide(hit, at));
  const isLine = (cells: number[]): boolean =>
    runsOf(size, cells.length).some((run) => isSame(run, cells));
  const continues = (line: number[]): Claims => ({
    'the better cell is in line': line.length > 1 && isLine([...line, better]),
    'one ship could cover them all': covering(ways, ...line, better).length > 0,
  });
  const isNamed = (hit: number, ship?: string): boolean =>
    ship === undefined ||
    (afloat.filter(({ name }) => name === ship).length === 1 &&
      covering(ways, hit).every(({ name }) => name === ship));
  const sides = ({ here, there }: Record<'here' | 'there', Lead>): Claims => ({
    'the leads': isLead(here, cell) && isLead(there, better),
    'the same hits': isSame(here.hits, there.hits),
  });
  const wentAway = {
    'the shot is next to no lead': !hits.some((it) => isLoose(it) && shareSide(it, cell)),
  };
  const leadsFrom = (hit: number): Claims => ({
    ...wentAway,
    'the hit is on a ship afloat': isOnShipAfloat(hit),
    'the better cell follows it': follows(better, hit),
  });

  switch (reason.code) {
    case 'damaged-ship':
      return {
        ...leadsFrom(reason.hit),
        'the move left it alone': !move.some((it) => shareSide(it, reason.hit)),
        'the name': isNamed(reason.hit, reason.ship),
      };
    case 'short-salvo':
      return {
        ...leadsFrom(reason.hit),
        'the cells tried': isSame(
          reason.tried,
          move.filter((it) => shareSide(it, reason.hit)),
        ),
      };
    case 'open-end':
      return {
        ...wentAway,
        ...continues(reason.hits),
        'the shot does not join their line': !isLine([...reason.hits, cell]),
        afloat: reason.hits.every(isOnShipAfloat),
      };
    case 'tangle':
      return {
        ...wentAway,
        'the hits in doubt': isSame(reason.hits, hits.filter(isLoose)),
        'the hits left over':
          reason.spare === afloat.flatMap(({ cells }) => cells).filter(isLoose).length,
        'some are left over': reason.spare > 0 && afloat.length < rules.fleet.length,
        'the better cell follows one': reason.hits.some((hit) => follows(better, hit)),
      };
    case 'off-line':
      return {
        ...continues(reason.hits),
        'the shot does not join their line': !isLine([...reason.hits, cell]),
        'they are hits': reason.hits.every(isLoose),
        'the shot is next to one of them': reason.hits.some((hit) => shareSide(hit, cell)),
        'the shot is in no line': !runsOf(size, 3).some(
          (run) => run.includes(cell) && run.every((it) => it === cell || isLoose(it)),
        ),
      };
    case 'wrong-side':
      return {
        ...sides(reason),
        'the name': reason.there.hits.every((hit) => isNamed(hit, reason.ship)),
        'the better cell has more ways': reason.there.ways > reason.here.ways,
      };
    case 'tight-fit': {
      const meanLayouts = (at: number): number => {
        const over = covering(ways, ...reason.there.hits, at);
        return over.reduce((sum, way) => sum + listing.uses(way), 0) / over.length;
      };
      return {
        ...sides(reason),
        'the ship could reach either': reason.here.ways > 0 && reason.there.ways > 0,
        'more room left': meanLayouts(better) > meanLayouts(cell),
      };
    }
    case 'weaker-lead': {
      const { here, there } = reason;
      return {
        'the leads': isLead(here, cell) && isLead(there, better),
        'other hits': !isSame(here.hits, there.hits),
        'a greater share': there.ways / there.total > here.ways / here.total,
      };
    }
    case 'within-reach':
      return {
        'a salvo': move.length > 1,
        'the counts': isCounted(reason.here, cell) && isCounted(reason.there, better),
        'the same hits': isSame(reason.here.hits, reason.there.hits),
        'the better cell is further off': !reason.there.hits.some((hit) => shareSide(hit, better)),
        'the better cell has more ways': reason.there.ways > reason.here.ways,
      };
    case 'touching':
      return {
        'the rule': !rules.touching,
        'a corner of a hit':
          hits.includes(reason.hit) && apart(size, reason.hit, cell).join() === '1,1',
        'no ship could be there': listing.chanceAt(cell) === 0,
      };
    case 'ruled-out':
      return { 'no ship could be there': listing.chanceAt(cell) === 0 };
    case 'no-room': {
      const wrecked = hits.filter((hit) => !isLoose(hit));
      const isFree = (it: number): boolean =>
        !misses.includes(it) &&
        !rules.islands?.includes(it) &&
        !scans.some(({ answer, cells }) => answer === 'clear' && cells.includes(it)) &&
        !wrecked.some((wreck) => wreck === it || (!rules.touching && touch(wreck, it)));
      const free = [...Array(reason.length).keys()]
        .flatMap((shorter) => runsOf(size, shorter + 1))
        .filter((run) => run.includes(cell) && run.every(isFree));
      return {
        'the shortest afloat':
          reason.length === Math.min(...lengthsAfloat) &&
          afloat.some(({ name, cells }) => name === reason.ship && cells.length === reason.length),
        'the gap across': spans(
          reason.across,
          free.flat().filter((it) => inRow(it, cell)),
        ),
        'the gap down': spans(
          reason.down,
          free.flat().filter((it) => inColumn(it, cell)),
        ),
        'no ship could be there': listing.chanceAt(cell) === 0,
        'too short': free.every(({ length }) => length < reason.length),
      };
    }
    case 'beside-miss': {
      const others = shots.filter((shot) => !reason.misses.includes(shot.cell));
      const before = covering(new LayoutList(rules, [...others, ...scans]).ways, cell).length;
      const beside = misses.filter((it) => shareSide(it, cell));
      return {
        ...rooms(reason, ways),
        'the misses': isSame(reason.misses, beside),
        'the ways that they took': reason.lost > 0 && reason.lost === before - reason.here.ways,
      };
    }
    case 'edge': {
      const empty = afloat.flatMap((way) =>
        runsOf(size, way.cells.length).map((cells) => ({ ...way, cells })),
      );
      const reach = Math.max(...lengthsAfloat) - 1;
      const lines = apart(size, 0, cell).flatMap((line) => [line, rules.size - 1 - line]);
      return {
        ...rooms(reason, ways),
        'the longest ship could reach past the edge': Math.min(...lines) < reach,
        'the better cell is off the edge': apart(size, 0, better).every(
          (line) => line > 0 && line < rules.size - 1,
        ),
        'the edge costs ways': covering(empty, cell).length < covering(empty, better).length,
      };
    }
    case 'cramped':
      return rooms(reason, ways);
    case 'boats-only': {
      const longer = ways.filter(({ cells }) => cells.length > 1);
      return {
        ...searched,
        namesakes: tellsOfNamesakes(covering(longer, better)),
        'a boat fits, and no more':
          covering(ways, cell).length > 0 && covering(longer, cell).length === 0,
        'the longer ships': reason.there.ways > 0 && isRoom(reason.there, better, longer),
      };
    }
    case 'cornered-ship': {
      const own = waysOf(reason.ship);
      return { ...rooms(reason, own), 'all its ways': reason.total === own.length };
    }
    case 'keeping-apart': {
      const own = waysOf(reason.ship);
      const isShutOut = (said: ShutOut, at: number): boolean => {
        const shut = own.filter(
          ({ cells }) => !cells.includes(at) && cells.some((it) => touch(it, at)),
        );
        const touching = shut.flatMap(({ cells }) => cells).filter((it) => touch(it, at));
        return said.ways === shut.length && isSame(said.cells, [...new Set(touching)]);
      };
      return {
        ...searched,
        'the rule': !rules.touching && afloat.length > 1,
        'all its ways': reason.total === own.length,
        'those shut out': isShutOut(reason.byCell, cell) && isShutOut(reason.byBetter, better),
        'the better cell shuts out fewer': reason.byBetter.ways < reason.byCell.ways,
      };
    }
    case 'likelier':
      return {};
  }
}

/** What a sample's reason claims that is not so. */
export function falseClaims(listing: LayoutList, { move, chance, reason }: Sample): string[] {
  const { cell, better } = reason;
  const claims: Claims = {
    'the shot is in the move': move.includes(cell),
    'the better cell was free': ![...move, ...listing.shots.map((it) => it.cell)].includes(better),
    'the chance': Math.abs(listing.chanceAt(cell) - chance) < 1e-9,
    'the better cell is likelier': listing.chanceAt(better) > listing.chanceAt(cell),
    'the namesakes':
      !reason.namesakes ||
      new Set(listing.afloat.map(({ name }) => name)).size < listing.afloat.length,
    ...claimsOf(listing, move, reason),
  };
  return Object.keys(claims).filter((claim) => !claims[claim]);
}

/** Each of `samples` that makes a false claim, with those claims. */
export const faultsIn = (samples: readonly Sample[]): (Sample & { claims: string[] })[] =>
  [...new Set(samples.map(({ known }) => known))].flatMap((known) => {
    const group = samples.filter((sample) => sample.known === known);
    const listing = new LayoutList(group[0]!.rules, known);
    return group
      .map((sample) => ({ ...sample, claims: falseClaims(listing, sample) }))
      .filter(({ claims }) => claims.length > 0);
  });
