import { ok, refuse, type Result } from '../result';
import type { Cell } from '../rules/grid';
import { checkLayout, shipsOf, type Layout } from '../rules/placement';
import type { Rules } from '../rules/rules';
import { answerShot, checkTargets, isHit, shipsAfloat, shotsDue } from '../rules/shots';
import { unpackLayout, type Habits } from './habits';
import {
  firedBy,
  otherSide,
  type FiredShot,
  type Human,
  type Outcome,
  type Player,
  type Side,
} from './sides';

/** Holds both fleets, so it never leaves the main process. */
export interface Setup {
  readonly id: string;
  readonly rules: Rules;
  readonly players: readonly [Human, Player];
  readonly first: Side;
  readonly layouts: readonly [Layout, Layout];
  /** Drives the computer's choices. Neither layout is drawn from it. */
  readonly seed: number;
  readonly habits: Habits;
  /** Set when the enemy's fleet came from a code or a day's challenge, and was perhaps `known`. */
  readonly challenge: { readonly daily: string | null; readonly known: boolean } | null;
}

export type Move =
  | { readonly kind: 'fire'; readonly by: Side; readonly cells: readonly Cell[] }
  | { readonly kind: 'resign' | 'hint'; readonly by: Side };

/** A game is its set-up and its moves; the other fields follow from those. */
export interface Game {
  readonly setup: Setup;
  readonly moves: readonly Move[];
  readonly shots: readonly FiredShot[];
  readonly turn: Side;
  readonly outcome: Outcome | null;
}

export const isAssisted = ({ setup, moves }: Game): boolean =>
  setup.challenge?.known === true || moves.some(({ kind }) => kind === 'hint');

/** The side at the keyboard: the player or, when two people share it, whoever's turn it is. */
export const seatOf = ({ setup, turn }: Game): Side =>
  setup.players[turn].kind === 'human' ? turn : otherSide(turn);

export function startGame(setup: Setup): Result<Game> {
  for (const layout of [...setup.layouts, ...setup.habits.map(unpackLayout)]) {
    const checked = checkLayout(setup.rules, layout);
    if (!checked.ok) return checked;
  }
  return ok({ setup, moves: [], shots: [], turn: setup.first, outcome: null });
}

function fire(game: Game, by: Side, cells: readonly Cell[]): Result<Game> {
  if (by !== game.turn) return refuse('out-of-turn', 'It is not your turn.');
  const { rules, layouts } = game.setup;
  const enemy = otherSide(by);
  const fired = firedBy(game.shots, by);
  const due = shotsDue(rules, fired, firedBy(game.shots, enemy));
  const targets = checkTargets(rules, fired, cells, due);
  if (!targets.ok) return targets;

  const ships = shipsOf(rules, layouts[enemy]);
  const shots = [...game.shots];
  for (const cell of cells) {
    const shot = { cell, ...answerShot(rules, ships, fired, cell), by, move: game.moves.length };
    fired.push(shot);
    shots.push(shot);
    // The win is immediate: the rest of a salvo is never fired.
    if (shot.answer === 'sunk' && shipsAfloat(rules, fired).length === 0)
      return ok({ ...game, shots, outcome: { winner: by, resigned: false } });
  }
  const firesAgain = rules.turn === 'again' && isHit(shots.at(-1)!);
  return ok({ ...game, shots, turn: firesAgain ? by : enemy });
}

function applyMove(game: Game, move: Move): Result<Game> {
  switch (move.kind) {
    case 'fire':
      return fire(game, move.by, move.cells);
    case 'hint':
      return ok(game);
    case 'resign':
      return ok({ ...game, outcome: { winner: otherSide(move.by), resigned: true } });
  }
}

/** The one way a game advances, live or in replay. */
export function play(game: Game, move: Move): Result<Game> {
  if (game.outcome) return refuse('game-over', 'This game is over.');
  const next = applyMove(game, move);
  return next.ok ? ok({ ...next.value, moves: [...game.moves, move] }) : next;
}

export function replay(setup: Setup, moves: readonly Move[]): Result<Game> {
  let game = startGame(setup);
  for (const move of moves) if (game.ok) game = play(game.value, move);
  return game;
}
