import { describe, expect, it } from 'vitest';
import { unwrap } from '../result';
import { allCells } from '../rules/grid';
import type { Rules } from '../rules/rules';
import { cellsAt, customRules, layoutAt, seededSetup } from '../testing';
import { play, replay, startGame, viewOf, type Game, type Move } from './game';
import type { Side } from './sides';
import { knowledgeOf } from './view';

const RULES = customRules([3, 2, 1], { size: 5 });
const LAYOUT = layoutAt(RULES, 'A1 across', 'C1 across', 'E1');

const fire = (by: Side, names: string): Move => ({
  kind: 'fire',
  by,
  cells: cellsAt(RULES, names),
});

/** The game after each of `turns` is fired by whichever side is to play. */
function gameAfter(turn: Rules['turn'], ...turns: string[]): Game {
  const setup = seededSetup({ ...RULES, turn }, 0, { layouts: [LAYOUT, LAYOUT] });
  return turns.reduce(
    (game, names) => unwrap(play(game, fire(game.turn, names))),
    unwrap(startGame(setup)),
  );
}

const dueFrom = (game: Game, side: Side): number => knowledgeOf(viewOf(game, side)).due;

describe('a new game', () => {
  it.each([0, 1] as const)('starts with side %i when that side is first', (first) => {
    expect(unwrap(startGame(seededSetup(RULES, 0, { first }))).turn).toBe(first);
  });

  it('needs two legal fleets', () => {
    const setup = seededSetup(RULES, 0, { layouts: [LAYOUT, LAYOUT.slice(0, 2)] });
    expect(startGame(setup)).toMatchObject({ code: 'fleet-incomplete' });
  });
});

describe('the turn', () => {
  it.each([
    ['single', 'B5', 1],
    ['single', 'A1', 1],
    ['single', 'E1', 1],
    ['again', 'B5', 1],
    ['again', 'A1', 0],
    ['again', 'E1', 0],
    ['salvo', 'A1 A2 A3', 1],
  ] as const)('under the %s rule, after %s, belongs to side %i', (turn, names, side) => {
    expect(gameAfter(turn, names).turn).toBe(side);
  });
});

describe('a salvo', () => {
  it('is answered in the order chosen', () => {
    expect(gameAfter('salvo', 'C2 B5 C1').shots).toEqual([
      { cell: 11, answer: 'hit', by: 0, move: 0 },
      { cell: 9, answer: 'miss', by: 0, move: 0 },
      { cell: 10, answer: 'sunk', ship: 'Ship 2', by: 0, move: 0 },
    ]);
  });

  it("holds a shot for each of the shooter's own ships afloat", () => {
    const game = gameAfter('salvo', 'E1 A1 B5');
    expect([dueFrom(game, 0), dueFrom(game, 1)]).toEqual([3, 2]);
  });

  it('shrinks to the cells left', () => {
    // Both sides keep A1, C1 and E1 for last, so every ship is afloat after seven salvos each.
    const last = cellsAt(RULES, 'A1 C1 E1');
    const order = [...allCells(5).filter((cell) => !last.includes(cell)), ...last];
    let game = gameAfter('salvo');
    for (let start = 0; start < 21; start += 3)
      for (const by of [0, 1] as const)
        game = unwrap(play(game, { kind: 'fire', by, cells: order.slice(start, start + 3) }));
    game = unwrap(play(game, fire(0, 'E5 A1 C1')));
    game = unwrap(play(game, fire(1, 'E5')));

    expect(dueFrom(game, 0)).toBe(1);
    expect(unwrap(play(game, fire(0, 'E1'))).outcome?.winner).toBe(0);
  });
});

describe('the end', () => {
  const won = gameAfter('again', 'A1', 'A2', 'A3', 'C1', 'C2', 'E1');

  it('comes with the last sinking, and the loser gets no reply', () => {
    expect(won.outcome).toEqual({ winner: 0, resigned: false });
    expect(play(won, fire(1, 'A1'))).toMatchObject({ code: 'game-over' });
    expect(play(won, { kind: 'resign', by: 0 })).toMatchObject({ code: 'game-over' });
  });

  it('cuts a salvo short', () => {
    const game = gameAfter('salvo', 'A1 A2 A3', 'B1 B2', 'C1 C2 B1', 'B3', 'B2 E1 B3');
    expect(game.outcome).toEqual({ winner: 0, resigned: false });
    expect(game.shots.at(-1)).toMatchObject({ answer: 'sunk', ship: 'Ship 1' });
  });

  it.each([0, 1] as const)('is a loss for side %i when it resigns, in turn or not', (by) => {
    const game = unwrap(play(gameAfter('single'), { kind: 'resign', by }));
    expect(game.outcome).toEqual({ winner: 1 - by, resigned: true });
    expect(unwrap(replay(game.setup, game.moves))).toEqual(game);
  });
});

describe('a refused move', () => {
  it.each<[string, Move]>([
    ['out-of-turn', fire(1, 'D1 D2 D3')],
    ['already-fired', fire(0, 'D1 D2 A1')],
    ['twice-in-salvo', fire(0, 'D1 D2 D1')],
    ['wrong-shot-count', fire(0, 'D1 D2')],
    ['wrong-shot-count', fire(0, 'D1 D2 D3 D4')],
    ['wrong-shot-count', { kind: 'fire', by: 0, cells: [] }],
    ['off-board', { kind: 'fire', by: 0, cells: [15, 16, 25] }],
  ])('is %s, changes nothing and stops a replay', (code, move) => {
    const game = gameAfter('salvo', 'A1 B1 B2', 'B1 B2 B3');
    const before = structuredClone(game);
    expect(play(game, move)).toMatchObject({ ok: false, code });
    expect(game).toEqual(before);
    expect(replay(game.setup, [...game.moves, move, fire(0, 'D1 D2 D3')])).toMatchObject({ code });
  });
});
