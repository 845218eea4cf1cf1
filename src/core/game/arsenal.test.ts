import { describe, expect, it } from 'vitest';
import { unwrap } from '../result';
import { cellName } from '../rules/coordinates';
import { ARSENAL, canonicalRules, CLASSIC, rulesKey, type Rules } from '../rules/rules';
import { rulesSchema } from '../rules/schemas';
import { openCells, unexplainedContacts } from '../rules/shots';
import { cellsAt, customRules, layoutAt, playAtRandom, seededSetup } from '../testing';
import { observationsOf, pointsOf } from './arsenal';
import {
  applyAnswers,
  isStale,
  play,
  replay,
  startGame,
  viewOf,
  type Game,
  type Move,
} from './game';
import { movesSchema } from './schemas';
import { shotsOrTurnsOf, scoreOf, worstDeficit } from './score';
import type { Side } from './sides';
import { turnsOf } from './turns';
import { knowledgeOf } from './view';

const LAYOUT = layoutAt(ARSENAL, 'A1 across', 'C3 down', 'E5 across', 'G1 down', 'J9 across');
const at = (names: string): number[] => cellsAt(ARSENAL, names);

/** A move from words such as "B7", "strike E5" or "torpedo B10 across". */
function moveOf(by: Side, text: string): Move {
  const [first, name, direction] = text.split(' ');
  return name
    ? { kind: 'fire', by, weapon: first, cell: at(name)[0], ...(direction && { direction }) }
    : { kind: 'fire', by, cells: at(first) };
}

const attempt = (game: Game, text: string) => play(game, moveOf(game.turn, text));
const after = (game: Game, ...moves: string[]): Game =>
  moves.reduce((before, text) => unwrap(attempt(before, text)), game);
const start = (rules: Rules = ARSENAL): Game =>
  unwrap(startGame(seededSetup(rules, 0, { layouts: [LAYOUT, LAYOUT] })));
const inTurns = (names: string): string[] => names.split(' ').flatMap((name) => [name, name]);

/** Each side has six points. */
const RICH = after(start(), ...inTurns('B8 B9 B10'));
const struck = ({ shots }: Game): string =>
  shots
    .filter(({ move }) => move === shots.findLast(({ by }) => by === 0)?.move)
    .map(({ cell, answer }) => cellName(ARSENAL, cell) + (answer === 'miss' ? '' : '!'))
    .join(' ');

describe('a weapon', () => {
  it.each([
    ['strike D4', 4, 'C3! C5 D4 E3! E5!'],
    ['barrage D4', 6, 'C3! C4 C5 D3! D4 D5 E3! E4 E5!'],
    ['charges E4 across', 2, 'E3! E4 E5!'],
    ['charges E4 down', 2, 'D4 E4 F4'],
    ['torpedo E1 across', 4, 'E1 E2 E3!'],
    ['torpedo E10 across', 4, 'E10 E9 E8 E7!'],
    ['torpedo A5 down', 4, 'A5!'],
    ['torpedo J5 down', 4, 'J5 I5 H5 G5 F5 E5!'],
    ['torpedo A8 down', 4, 'A8 C8 D8 E8 F8 G8 H8 I8 J8'],
    ['strike A1', 4, 'A1! B2'],
    ['barrage B10', 6, 'A9 A10 C9 C10'],
  ])('%s costs %i, strikes %s and ends the turn', (text, price, cells) => {
    const game = after(RICH, text);
    expect([struck(game), pointsOf(game, 0), game.turn]).toEqual([cells, 6 - price, 1]);
  });

  it('passes over an old hit, if it is a torpedo', () => {
    expect(struck(after(RICH, 'E3', 'A10', 'torpedo E1 across'))).toBe('E1 E2 E4 E5!');
  });

  it('wins with the cell that sinks the last ship, and strikes no more', () => {
    const hits = 'A1 A2 A3 A4 A5 C3 D3 E3 F3 G1 H1 I1 J9 J10 E5 E7'.split(' ');
    const replies = 'B D'.split(' ').flatMap((row) => [1, 2, 4, 5, 6, 7, 8, 9].map((n) => row + n));
    const game = after(start(), ...hits.flatMap((hit, turn) => [hit, replies[turn]]), 'barrage E6');
    expect([struck(game), game.outcome]).toEqual(['D5 D6 D7 E6!', { winner: 0, resigned: false }]);
  });

  it.each([
    ['too-few-points', start(), 'strike E5', { price: 4, points: 3 }],
    ['weapon-sunk', after(RICH, ...inTurns('J9 J10')), 'sonar E5', { ship: 'Patrol Boat' }],
    ['covers-nothing', RICH, 'charges B9 across', {}],
    ['covers-nothing', RICH, 'torpedo E5 across', {}],
    ['covers-nothing', RICH, 'charges E5', {}],
    ['covers-nothing', RICH, 'strike E5 down', {}],
    ['sonar-cleared', after(RICH, 'sonar H5'), 'G4', { cell: 'G4' }],
    ['no-such-weapon', start(CLASSIC), 'sonar E5', {}],
  ])('is refused as %s, and costs nothing (%#)', (code, game, text, values) => {
    const before = structuredClone(game);
    expect(attempt(game, text)).toMatchObject({ code, values });
    expect(game).toEqual(before);
  });
});

describe('sonar', () => {
  it('closes clear water, and the turn goes on', () => {
    const game = after(RICH, 'sonar B9');
    const observations = observationsOf(game, 0);
    expect(observations.at(-1)).toEqual({ answer: 'clear', cells: at('A8 A9 A10 C8 C9 C10') });
    expect(openCells(ARSENAL, observations)).toHaveLength(91);
    expect([game.turn, pointsOf(game, 0), game.shots]).toEqual([0, 3, RICH.shots]);
    expect(isStale(game, 0, RICH.moves.length)).toBe(true);
  });

  it('leaves a contact until a hit inside it, and the other side sees where', () => {
    const contacts = (...moves: string[]) =>
      unexplainedContacts(observationsOf(after(RICH, 'sonar F6', ...moves), 0));
    expect(contacts('F6', 'A10', 'E3')).toHaveLength(1);
    expect(contacts('E7')).toEqual([]);
    expect(viewOf(after(RICH, 'sonar F6'), 1).weaponsUsed).toMatchObject([{ cell: at('F6')[0] }]);
  });
});

it('a side knows its points and the damage to its own ships', () => {
  const game = after(start(), 'charges J9 across', 'A1', 'C3');
  expect(knowledgeOf(viewOf(game, 1)).arsenal).toEqual({ points: 4, damage: [0, 1, 0, 0, 2] });
  expect(knowledgeOf(viewOf(start(CLASSIC), 0))).not.toHaveProperty('arsenal');
});

it('a score counts a weapon as one turn and sonar as none', () => {
  const game = after(RICH, 'sonar H5', 'charges A10 down', 'barrage D4', 'A1', 'B1');
  expect([turnsOf(viewOf(game, 0), 0), shotsOrTurnsOf(viewOf(game, 0), 0)]).toEqual([5, 5]);
  expect(scoreOf(game.shots, 1)).toEqual({ shots: 13, hits: 4 });
  expect([worstDeficit(game.shots, 0), worstDeficit(game.shots, 1)]).toEqual([4, 0]);
});

describe('a weapon at a sealed fleet', () => {
  const misses = (names: string) => at(names).map((cell) => ({ cell, answer: 'miss' }));
  const hit = (name: string) => ({ cell: at(name)[0], answer: 'hit' });
  const scan = (answer: string, names = 'A1 A2 B1 B2') => ({ answer, cells: at(names) });
  const setup = { ...RICH.setup, layouts: [LAYOUT, 'sealed'] };
  const moves = RICH.moves.map((move) => ({
    ...move,
    answers: move.cells.map((cell) => ({ cell, answer: 'miss' })),
  }));
  const waiting = (text: string): Game => after(unwrap(replay(setup, moves)), text);

  it.each([
    ['sonar A1', 'nothing', []],
    ['sonar A1', 'shots', misses('A1 A2 B1 B2')],
    ['sonar A1', 'other cells', [scan('clear', 'A1 A2 B1')]],
    ['sonar A1', 'two scans', [scan('clear'), scan('contact')]],
    ['barrage A1', 'a scan', [scan('clear')]],
    ['A1', 'a scan', [scan('clear', 'A1')]],
    ['barrage A1', 'a stop at a hit', [hit('A1')]],
    ['strike A1', 'the wrong order', misses('B2 A1')],
    ['torpedo A1 across', 'nothing', []],
    ['torpedo A1 across', 'a stop in open water', misses('A1 A2')],
    ['torpedo A1 across', 'a run past a hit', [hit('A1'), ...misses('A2')]],
    ['torpedo A1 across', 'the other end', [hit('A10')]],
  ])('%s cannot be answered with %s', (text, _, answers) => {
    expect(applyAnswers(waiting(text), answers)).toMatchObject({ code: 'answers-do-not-match' });
  });

  it('cannot sink a ship that it has not hit all over', () => {
    const sunk = { ...hit('B2'), answer: 'sunk', ship: 'Patrol Boat' };
    expect(applyAnswers(waiting('strike A1'), [hit('A1'), sunk])).toMatchObject({
      code: 'impossible-answer',
    });
  });

  it('holds up the turn until it is answered, and is paid for then', () => {
    const game = waiting('sonar A1');
    expect(attempt(game, 'C1')).toMatchObject({ code: 'out-of-turn' });
    const answered = unwrap(applyAnswers(game, [scan('contact')]));
    expect([pointsOf(game, 0), pointsOf(answered, 0), answered.turn]).toEqual([6, 3, 0]);
  });
});

describe('a hunt after a loss', () => {
  const hits = 'A1 A2 A3 A4 A5 C3 D3 E3 F3 E5 E6 E7 G1 H1 I1 J9 J10'.split(' ');
  const wide = 'B D'.split(' ').flatMap((row) => [1, 2, 4, 5, 6, 7, 8, 9, 10].map((n) => row + n));
  const lost = after(start(), 'sonar H5', ...hits.flatMap((hit, turn) => [wide[turn], hit]));
  const hunting = unwrap(play(lost, { kind: 'hunt', by: 0 }));

  it('keeps cleared water closed', () => {
    expect(play(hunting, moveOf(0, 'H5'))).toMatchObject({ code: 'sonar-cleared' });
    expect(unwrap(play(hunting, moveOf(0, 'A1'))).hunt?.shots).toMatchObject([{ answer: 'hit' }]);
  });

  it('has no weapons, since their ships are sunk', () => {
    expect(play(hunting, moveOf(0, 'strike E5'))).toMatchObject({
      code: 'weapon-sunk',
      values: { ship: 'Aircraft Carrier' },
    });
  });
});

describe('as data', () => {
  it('rules without weapons keep their key and their form', () => {
    const fleet = ARSENAL.fleet.map((ship) => ({ ...ship, weapon: undefined }));
    const disarmed = { ...CLASSIC, fleet };
    expect(rulesKey(disarmed)).toBe('10,54332,true,single,false');
    expect(JSON.stringify(canonicalRules(disarmed))).toBe(JSON.stringify(CLASSIC));
    expect(rulesKey(ARSENAL)).not.toBe(rulesKey(CLASSIC));
    expect(canonicalRules(ARSENAL)).toEqual(ARSENAL);
  });

  it('weapons need turns of one shot, and namesakes carry the same', () => {
    const twins = customRules([2, 2]);
    const unlike = { ...twins, fleet: twins.fleet.with(0, { ...twins.fleet[0], weapon: 'sonar' }) };
    const all = [ARSENAL, { ...ARSENAL, turn: 'again' }, { ...ARSENAL, turn: 'salvo' }, unlike];
    expect(all.map((rules) => rulesSchema.safeParse(rules).success)).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });

  it('stored moves come back whole, and a misshapen weapon is refused', () => {
    const { moves } = playAtRandom(seededSetup(ARSENAL, 1));
    expect(movesSchema.parse(JSON.parse(JSON.stringify(moves)))).toEqual(moves);
    for (const flaw of [{ weapon: 'laser' }, { cell: -1 }, { cell: 0.5 }, { direction: 'up' }])
      expect(movesSchema.safeParse([{ ...moveOf(0, 'strike A1'), ...flaw }]).success).toBe(false);
  });
});
