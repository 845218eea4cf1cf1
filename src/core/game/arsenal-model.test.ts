// The engine against a plain model of the rules, which sees both fleets and shares no code with it.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../random';
import { unwrap } from '../result';
import { shipsOf } from '../rules/placement';
import { ARSENAL, type Rules } from '../rules/rules';
import { openCells } from '../rules/shots';
import { armedHouseRules, sealFriend, seededSetup, seeds } from '../testing';
import { observationsOf, pointsOf } from './arsenal';
import { play, publicViewOf, replay, startGame, type Setup } from './game';

const PRICES = { strike: 4, barrage: 6, torpedo: 4, charges: 2, sonar: 3 };

function modelOf({ rules, layouts, first }: Setup) {
  const { size } = rules;
  const board = seeds(size * size);
  const gaps = (a, b) =>
    [Math.floor(a / size) - Math.floor(b / size), (a % size) - (b % size)].map(Math.abs);
  const near = (centre) => board.filter((cell) => Math.max(...gaps(cell, centre)) <= 1);
  const sides = layouts.map((layout) => ({
    ships: shipsOf(rules, layout).map((ship, index) => ({ ...ship, ...rules.fleet[index] })),
    /** The cells of this side's own board that may still be fired at. */
    open: new Set(board.filter((cell) => !rules.islands?.includes(cell))),
    points: 3,
    learned: [],
  }));
  const afloat = ({ ships, open }) =>
    ships.filter(({ cells }) => cells.some((cell) => open.has(cell)));

  function area({ weapon, cell, direction }) {
    const lane = board.filter((other) => gaps(other, cell)[direction === 'across' ? 0 : 1] === 0);
    if (weapon === 'torpedo') return [lane, lane.toReversed()].find(([end]) => end === cell) ?? [];
    if (weapon === 'charges') return near(cell).filter((other) => lane.includes(other));
    if (weapon === 'strike')
      return near(cell).filter((other) => new Set(gaps(other, cell)).size === 1);
    return weapon ? near(cell) : [cell];
  }

  const model = { sides, turn: first, winner: undefined, attack };

  /** Whether it is allowed. */
  function attack(move): boolean {
    const { weapon } = move;
    const [own, enemy] = [sides[model.turn], sides[1 - model.turn]];
    const shipAt = (cell) => enemy.ships.find(({ cells }) => cells.includes(cell));
    const cells = area(move).filter((cell) => enemy.open.has(cell));
    const price = PRICES[weapon] ?? -1;
    const isCarried = !weapon || afloat(own).some((ship) => ship.weapon === weapon);
    if (cells.length === 0 || price > own.points || !isCarried) return false;
    own.points -= price;
    if (weapon === 'sonar') {
      own.learned.push({ answer: cells.some(shipAt) ? 'contact' : 'clear', cells });
      if (!cells.some(shipAt)) for (const cell of cells) enemy.open.delete(cell);
      return true;
    }
    for (const cell of cells) {
      enemy.open.delete(cell);
      const ship = shipAt(cell);
      const answer = ship ? (afloat(enemy).includes(ship) ? 'hit' : 'sunk') : 'miss';
      const isNamed = answer === 'sunk' || (ship && rules.namesHits);
      own.learned.push({ cell, answer, ...(isNamed && { ship: ship.name }) });
      if (answer === 'sunk' && !rules.touching)
        for (const water of ship.cells.flatMap(near)) enemy.open.delete(water);
      if (afloat(enemy).length === 0) model.winner = model.turn;
      if (model.winner !== undefined || (ship && weapon === 'torpedo')) break;
    }
    if (model.winner === undefined) model.turn = 1 - model.turn;
    return true;
  }
  return model;
}

/** Tries moves blindly, legal or not, to the end of a game. */
function expectSameGame(rules: Rules, seed: number): void {
  const setup = seededSetup(rules, seed, { first: seed % 2 });
  const [model, random] = [modelOf(setup), createRandom(seed)];
  let game = unwrap(startGame(setup));
  while (!game.outcome) {
    const by = game.turn;
    const [weapon, cell] = [
      random.pick([undefined, ...Object.keys(PRICES)]),
      random.below(rules.size ** 2),
    ];
    const direction = ['torpedo', 'charges'].includes(weapon) && random.pick(['across', 'down']);
    const attack = weapon
      ? { weapon, cell, ...(direction && { direction }) }
      : { cells: [random.pick([cell, ...model.sides[1 - by].open])] };
    const played = play(game, { kind: 'fire', by, ...attack });
    expect(played.ok).toBe(model.attack({ cell: attack.cells?.[0], ...attack }));
    if (!played.ok) continue;
    game = played.value;
    expect([game.turn, game.outcome?.winner, pointsOf(game, by)]).toEqual([
      model.turn,
      model.winner,
      model.sides[by].points,
    ]);
  }
  for (const side of [0, 1]) {
    expect(observationsOf(game, side)).toEqual(model.sides[side].learned);
    expect(openCells(rules, observationsOf(game, side))).toEqual([...model.sides[1 - side].open]);
  }
  expect(unwrap(replay(setup, JSON.parse(JSON.stringify(game.moves))))).toEqual(game);
  expect(publicViewOf(sealFriend(game))).toEqual(publicViewOf(game));
}

test.each([
  ['Arsenal', fc.constant(ARSENAL)],
  ['armed house rules', armedHouseRules],
])('%s plays as the model does, live, replayed and with a fleet sealed', (_, anyRules) =>
  fc.assert(fc.property(anyRules, fc.nat(), expectSameGame), { seed: 1, numRuns: 4 }),
);
