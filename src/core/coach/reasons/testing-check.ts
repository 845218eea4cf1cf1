// The tests' independent check: all that is said or drawn for a reason, as claims about a position.
import type { Lead, Reason, Room, Run, ShutOut } from '../reason';
import { PlainBoard, type Way } from './testing-board';

type Claims = Record<string, boolean>;

const covering = (ways: readonly Way[], ...wanted: number[]): Way[] =>
  ways.filter(({ cells }) => wanted.every((cell) => cells.includes(cell)));

const isSame = (a: readonly number[], b: readonly number[]): boolean =>
  a.toSorted().join() === b.toSorted().join();

const spans = (run: Run, cells: readonly number[]): boolean =>
  run.from === Math.min(...cells) && run.to === Math.max(...cells);

function claimsOf(board: PlainBoard, move: readonly number[], reason: Reason): Claims {
  const { rules, ways, hits, afloat, shareSide, isLoose, isOnShipAfloat } = board;
  const { cell, better } = reason;
  const inRow = (a: number, b: number): boolean => board.apart(a, b)[0] === 0;
  const inColumn = (a: number, b: number): boolean => board.apart(a, b)[1] === 0;
  const lengthsAfloat = afloat.map(({ length }) => length);

  const waysOf = (wanted: string): Way[] => {
    const namesakes = ways.filter(({ ship }) => ship === wanted);
    return namesakes.slice(
      0,
      namesakes.length / afloat.filter(({ name }) => name === wanted).length,
    );
  };
  const isRoom = (room: Room, at: number, among: readonly Way[]): boolean => {
    const crossing = covering(among, at);
    const reached = [at, ...crossing.flatMap(({ cells }) => cells)];
    const [row, column] = [inRow, inColumn].map((test) => reached.filter((it) => test(it, at)));
    return room.ways === crossing.length && spans(room.across, row!) && spans(room.down, column!);
  };
  const rooms = ({ here, there }: Record<'here' | 'there', Room>, among: Way[]): Claims => ({
    'the ways through the shot': isRoom(here, cell, among),
    'the ways through the better cell': isRoom(there, better, among),
    'the better cell has more ways': there.ways > here.ways,
  });
  const isCounted = (lead: Lead, at: number): boolean =>
    lead.hits.every(isLoose) &&
    lead.total === covering(ways, ...lead.hits).length &&
    isRoom(lead, at, covering(ways, ...lead.hits));
  const isLead = (lead: Lead, at: number): boolean =>
    isCounted(lead, at) && lead.hits.some((hit) => shareSide(hit, at));
  const follows = (at: number, hit: number): boolean =>
    shareSide(at, hit) && covering(ways, at, hit).length > 0;
  const isLine = (cells: number[]): boolean =>
    board.runs(cells.length).some((run) => isSame(run, cells));
  const continues = (line: number[]): Claims => ({
    'the better cell is in line': line.length > 1 && isLine([...line, better]),
    'one ship could cover them all': covering(ways, ...line, better).length > 0,
  });
  const isNamed = (hit: number, ship?: string): boolean => {
    const shot = board.shotAt(hit);
    const isOnlyOne = afloat.filter(({ name }) => name === ship).length === 1;
    return ship === undefined || (shot?.answer === 'hit' && shot.ship === ship && isOnlyOne);
  };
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
      return { ...wentAway, ...continues(reason.hits), afloat: reason.hits.every(isOnShipAfloat) };
    case 'tangle':
      return {
        ...wentAway,
        'the hits in doubt': isSame(reason.hits, hits.filter(isLoose)),
        'the hits left over': reason.spare === hits.length - board.readings[0]!.length,
        'some are left over': reason.spare > 0 && afloat.length < rules.fleet.length,
        'the better cell follows one': reason.hits.some((hit) => follows(better, hit)),
      };
    case 'off-line':
      return {
        ...continues(reason.hits),
        'they are hits': reason.hits.every(isLoose),
        'the shot is next to a hit': hits.some((hit) => isLoose(hit) && shareSide(hit, cell)),
        'the shot is in no line': !board
          .runs(3)
          .some((run) => run.includes(cell) && run.every((it) => it === cell || isLoose(it))),
      };
    case 'wrong-side':
      return {
        'the leads': isLead(reason.here, cell) && isLead(reason.there, better),
        'the same hits': isSame(reason.here.hits, reason.there.hits),
        'the better cell has more ways': reason.there.ways > reason.here.ways,
        'the name': reason.there.hits.every((hit) => isNamed(hit, reason.ship)),
      };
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
          hits.includes(reason.hit) && board.apart(reason.hit, cell).join() === '1,1',
      };
    case 'no-room': {
      const wrecked = hits.filter(board.isWrecked);
      const isFree = (it: number): boolean =>
        !board.isMiss(it) &&
        !wrecked.some((wreck) => wreck === it || (!rules.touching && board.touch(wreck, it)));
      const free = [...Array(reason.length).keys()]
        .flatMap((shorter) => board.runs(shorter + 1))
        .filter((run) => run.includes(cell) && run.every(isFree));
      return {
        'the shortest afloat':
          reason.length === Math.min(...lengthsAfloat) &&
          afloat.some(({ name, length }) => name === reason.ship && length === reason.length),
        'the gap across': spans(
          reason.across,
          free.flat().filter((it) => inRow(it, cell)),
        ),
        'the gap down': spans(
          reason.down,
          free.flat().filter((it) => inColumn(it, cell)),
        ),
        'too short': free.every(({ length }) => length < reason.length),
      };
    }
    case 'beside-miss': {
      const others = board.shots.filter((shot) => !reason.misses.includes(shot.cell));
      const before = covering(new PlainBoard(rules, others).ways, cell).length;
      const beside = board.cells.filter((it) => board.isMiss(it) && shareSide(it, cell));
      return {
        ...rooms(reason, ways),
        'the misses': isSame(reason.misses, beside),
        'the ways that they took': reason.lost > 0 && reason.lost === before - reason.here.ways,
      };
    }
    case 'edge': {
      const empty = new PlainBoard({ ...rules, fleet: afloat }, []).ways;
      const reach = Math.max(...lengthsAfloat) - 1;
      const lines = board.apart(0, cell).flatMap((line) => [line, rules.size - 1 - line]);
      return {
        ...rooms(reason, ways),
        'the longest ship could reach past the edge': Math.min(...lines) < reach,
        'the better cell is off the edge': board
          .apart(0, better)
          .every((line) => line > 0 && line < rules.size - 1),
        'the edge costs ways': covering(empty, cell).length < covering(empty, better).length,
      };
    }
    case 'cramped':
      return rooms(reason, ways);
    case 'boats-only': {
      const longer = ways.filter(({ cells }) => cells.length > 1);
      return {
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
          ({ cells }) => !cells.includes(at) && cells.some((it) => board.touch(it, at)),
        );
        const touching = shut.flatMap(({ cells }) => cells).filter((it) => board.touch(it, at));
        return said.ways === shut.length && isSame(said.cells, [...new Set(touching)]);
      };
      return {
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

/** What `reason` claims of a shot in `move` that is not so. */
export function falseClaims(board: PlainBoard, move: readonly number[], reason: Reason): string[] {
  const claims: Claims = {
    'the shot is in the move': move.includes(reason.cell),
    'the better cell was free': !move.includes(reason.better) && !board.shotAt(reason.better),
    'a ship could lie at the better cell': covering(board.ways, reason.better).length > 0,
    ...claimsOf(board, move, reason),
  };
  return Object.keys(claims).filter((claim) => !claims[claim]);
}
