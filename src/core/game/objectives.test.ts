import { describe, expect, test } from 'vitest';
import { createRandom } from '../random';
import { unwrap } from '../result';
import type { Objective } from '../rules/objective';
import { shipsOf } from '../rules/placement';
import { rulesOfSea, type Rules } from '../rules/rules';
import { missionRulesSchema, rulesSchema } from '../rules/schemas';
import { openCells } from '../rules/shots';
import { customRules, missionSetup, playOut, randomMove, seededSetup, seeds } from '../testing';
import { weaponsInHand } from './armoury';
import { knownFleet, play, startGame, viewOf, type Game, type Move } from './game';
import { setupSchema } from './schemas';
import { firedBy, otherSide, type Outcome, type Side } from './sides';
import { turnsLeft, turnsOf } from './turns';
import { knowledgeOf } from './view';

const UNEVEN = customRules([3, 2, 1], {
  size: 5,
  playerFleet: [
    { name: 'Ketch', length: 2 },
    { name: 'Yawl', length: 2 },
  ],
});
const ARMED: Rules = {
  ...UNEVEN,
  playerFleet: [
    { name: 'Ketch', length: 2, weapon: 'sonar' },
    { name: 'Yawl', length: 2, weapon: 'charges' },
  ],
};

function anyMove(game: Game): Move {
  const { rules, observations, due, arsenal } = knowledgeOf(viewOf(game, game.turn));
  if (arsenal) return randomMove(game);
  const open = createRandom(game.setup.seed, game.moves.length).shuffled(
    openCells(rules, observations),
  );
  return { kind: 'fire', by: game.turn, cells: open.slice(0, due) };
}

/** Goes by where the ships lie, and not by the answers. */
function afloat({ setup, shots }: Game, side: Side): string[] {
  const struck = firedBy(shots, otherSide(side)).map(({ cell }) => cell);
  return shipsOf(rulesOfSea(setup.rules, side), knownFleet(setup, side)!)
    .filter(({ cells }) => cells.some((cell) => !struck.includes(cell)))
    .map(({ name }) => name);
}

function outcomeDue(game: Game, objective: Objective, ended: readonly number[]): Outcome | null {
  const won = { winner: 0, resigned: false } as const;
  const lost = { winner: 1, resigned: false } as const;
  if (afloat(game, 1).length === 0) return won;
  if (afloat(game, 0).length === 0) return lost;
  if (objective.kind === 'survive')
    return ended[1] === objective.turns ? { ...won, ending: 'survived' } : null;
  if (objective.ship && !afloat(game, 1).includes(objective.ship))
    return { ...won, ending: 'target-sunk' };
  return ended[0] === objective.within ? { ...lost, ending: 'out-of-turns' } : null;
}

/** Checks every move of a random game against its own count of turns, and gives how it ended. */
function playChecked(base: Rules, objective: Objective, seed: number): string {
  const rules = { ...base, objective };
  const first = seed % 2 ? 1 : 0;
  const unopposed = 'unopposed' in objective;
  let game = unwrap(startGame(seededSetup(rules, seed, { first })));
  expect(game.turn).toBe(unopposed ? 0 : first);
  const ended = [0, 0];
  while (!game.outcome) {
    const [before, move] = [game, anyMove(game)];
    if (rules.turn === 'salvo' && 'cells' in move) {
      const unfired = rules.size ** 2 - firedBy(game.shots, move.by).length;
      expect(move.cells).toHaveLength(Math.min(afloat(game, move.by).length, unfired));
    }
    game = unwrap(play(game, move));
    const last = game.shots.slice(before.shots.length).at(-1);
    const goesOn = !last || (rules.turn === 'again' && last.answer !== 'miss');
    if (!goesOn) ended[move.by]!++;
    expect(game.outcome).toEqual(outcomeDue(game, objective, ended));
    if (last) expect(turnsOf(viewOf(game, 0), move.by)).toBe(ended[move.by]! + Number(goesOn));
    if (!game.outcome) expect(game.turn).toBe(goesOn || unopposed ? move.by : otherSide(move.by));
  }
  // Nothing is fired after the shot that wins.
  if (game.outcome.ending === 'target-sunk')
    expect(game.shots.at(-1)).toMatchObject({ answer: 'sunk', ship: 'Ship 2' });
  return game.outcome.ending ?? 'fleet-sunk';
}

describe.each<[string, Rules, number]>([
  ['single shots', UNEVEN, 22],
  ['another shot after a hit', { ...UNEVEN, turn: 'again' }, 16],
  ['salvos', { ...UNEVEN, turn: 'salvo' }, 8],
  ['weapons and sonar', ARMED, 16],
])('with %s and different fleets', (_, rules, turns) => {
  test.each<[Objective, string]>([
    [{ kind: 'sink' }, 'fleet-sunk'],
    [{ kind: 'sink', within: turns }, 'out-of-turns'],
    [{ kind: 'sink', within: turns, unopposed: true }, 'out-of-turns'],
    [{ kind: 'sink', ship: 'Ship 2' }, 'target-sunk'],
    [{ kind: 'survive', turns }, 'survived'],
  ])('%j ends just when it should', (objective, ending) => {
    expect(seeds(8).map((seed) => playChecked(rules, objective, seed))).toContain(ending);
  });
});

test('the last turn may still win, and then none is left', () => {
  const unlimited = playOut(
    seededSetup({ ...UNEVEN, objective: { kind: 'sink', unopposed: true } }, 1),
  );
  const within = (turns: number): Game =>
    playOut(
      seededSetup({ ...UNEVEN, objective: { kind: 'sink', unopposed: true, within: turns } }, 1),
    );
  const needed = unlimited.moves.length;
  expect(within(needed).outcome).toEqual({ winner: 0, resigned: false });
  expect(within(needed - 1).outcome?.ending).toBe('out-of-turns');
  expect(
    [unlimited, within(needed), within(needed + 2)].map((game) => turnsLeft(viewOf(game, 0))),
  ).toEqual([null, 0, 2]);
});

test('a side has the weapons of its own ships, and no others', () => {
  const game = unwrap(startGame(seededSetup(ARMED, 1, { first: 1 })));
  const inHand = weaponsInHand(knowledgeOf(viewOf(game, 0))).map(({ weapon }) => weapon);
  expect(inHand).toEqual(['charges', 'sonar']);
  expect(knowledgeOf(viewOf(game, 1)).arsenal).toBeUndefined();
  expect(play(game, { kind: 'fire', by: 1, weapon: 'sonar', cell: 12 })).toMatchObject({
    code: 'no-such-weapon',
  });
});

test('a lost mission has no hunt', () => {
  const lost = playOut(missionSetup({ ...UNEVEN, objective: { kind: 'sink', within: 2 } }, 1));
  expect(play(lost, { kind: 'hunt', by: 0 })).toMatchObject({ code: 'game-over' });
});

describe('as data', () => {
  const rules: Rules = { ...UNEVEN, objective: { kind: 'sink', ship: 'Ship 3', within: 9 } };

  test('only a mission keeps an objective or a second fleet', () => {
    const setup = missionSetup(rules, 1, { id: '6f1c1b0e-8a53-4a4e-9d0c-3f1f4c7a2b10' });
    expect(setupSchema.parse(setup)).toEqual(setup);
    expect(setupSchema.safeParse({ ...setup, mission: undefined }).success).toBe(false);
    expect(rulesSchema.parse(rules)).toEqual(customRules([3, 2, 1], { size: 5 }));
  });

  test.each<[string, Partial<Rules>]>([
    ['a ship that is not in the fleet', { objective: { kind: 'sink', ship: 'Yawl' } }],
    ['a ship with a namesake', { fleet: customRules([3, 3]).fleet }],
    ['weapons against a named ship', ARMED],
    ['no turns', { objective: { kind: 'survive', turns: 0 } }],
    ['weapons in a salvo', { ...ARMED, turn: 'salvo', objective: { kind: 'sink' } }],
  ])('refuses %s', (_, changes) => {
    expect(missionRulesSchema.safeParse({ ...rules, ...changes }).success).toBe(false);
  });
});
