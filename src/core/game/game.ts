// Joins the reducer to a referee for each fleet that this computer knows.
import { ok, refuse, type Result } from '../result';
import { isUnopposed } from '../rules/objective';
import { checkLayout, type Layout } from '../rules/placement';
import { rulesOfSea, type Rules } from '../rules/rules';
import type { Observation } from '../rules/shots';
import { usesWeapon, type Attack } from '../rules/weapons';
import { refuseAbsent } from './arsenal';
import type { Dispute, Ruling, StopReason } from './dispute';
import { unpackLayout, type Expectation, type Habits } from './habits';
import { couldHunt, fireInHunt, shotsWithHunt, type Hunt } from './hunt';
import type { MissionTerms } from './mission-terms';
import { modeOf, MODES } from './mode';
import { openingState, reduce, type Action, type PublicState } from './reducer';
import { answerAttack } from './referee';
import {
  COMPUTER,
  firedBy,
  FRIEND,
  otherSide,
  PLAYER,
  rulesOfShooter,
  type Seats,
  type Sender,
  type Side,
} from './sides';
import type { PublicView, RemoteView, View } from './view';

/** A sealed fleet is kept elsewhere, and its answers come from there. So is one not yet placed. */
export type Fleet = Layout | 'sealed';

/** What both sides know before the first shot. */
interface GameTerms {
  readonly id: string;
  readonly rules: Rules;
  readonly players: Seats;
  readonly first: Side;
  /** A coin chose `first`. */
  readonly tossed?: true;
  /** Two people watch the screen together, so neither fleet is shown until the end. */
  readonly sharedScreen?: true;
  /** Set when the enemy's fleet came from a code or a day's challenge, and was perhaps `known`. */
  readonly challenge: {
    readonly daily: string | null;
    readonly known: boolean;
    readonly sender?: Sender;
  } | null;
  readonly mission?: MissionTerms;
}

/** What the computer's moves depend on, besides the answers to its shots. */
interface ComputerInputs {
  /** Drives the computer's choices. Neither layout is drawn from it. */
  readonly seed: number;
  readonly habits: Habits;
  readonly expects?: Expectation;
}

/** How a remote game was judged, if it did not simply run to its end. */
interface RemoteVerdict {
  /** A friend's fleet stays sealed until it has passed its check. This says why it never will. */
  readonly dispute?: Dispute;
  readonly stopped?: StopReason;
  readonly ruling?: Ruling;
}

/** May hold both fleets, so it never leaves the main process. It is stored as one flat object. */
export interface Setup extends GameTerms, ComputerInputs, RemoteVerdict {
  readonly layouts: readonly [Fleet, Fleet];
}

export type Move =
  | (Attack & {
      readonly kind: 'fire';
      readonly by: Side;
      /** Kept only from a sealed fleet. A known fleet's are worked out again. */
      readonly answers?: readonly Observation[];
    })
  /** After a loss, `hunt` opens a `Hunt`, and `resign` gives that up. */
  | { readonly kind: 'resign' | 'hint' | 'hunt'; readonly by: Side };

/** A game is its set-up and its moves; the other fields follow from those. */
export interface Game extends PublicState {
  readonly setup: Setup;
  readonly moves: readonly Move[];
  readonly hunt?: Hunt;
}

export function knownFleet({ layouts }: Setup, side: Side): Layout | null {
  const fleet = layouts[side];
  return fleet === 'sealed' ? null : fleet;
}

/** A game with a phone is saved before its fleets are placed, and no move is made until they are. */
const unplacedSides = (setup: Setup): Side[] =>
  modeOf(setup) === 'phone' ? ([0, 1] as const).filter((side) => !knownFleet(setup, side)) : [];

/** Whether a friend's fleet has passed or failed its check. Any other fleet needs none. */
export const isVerificationDone = ({ layouts, dispute }: Setup): boolean =>
  layouts[FRIEND] !== 'sealed' || dispute !== undefined;

/** Help in a hunt comes too late to bear on the game. */
export const isAssisted = ({ setup, moves, hunt }: Game): boolean =>
  setup.challenge?.known === true || moves.slice(0, hunt?.from).some(({ kind }) => kind === 'hint');

export const hintedSides = ({ moves }: Game): Side[] =>
  ([0, 1] as const).filter((side) => moves.some(({ kind, by }) => kind === 'hint' && by === side));

/** The seats of the people at this computer. */
export const localSeats = ({ setup }: Game): Side[] =>
  ([0, 1] as const).filter((side) => setup.players[side].kind === 'human');

/** The seat that a screen acts for. Of two, it is the one whose turn it is. */
export const activeSeat = ({ turn }: Game, seats: readonly Side[]): Side | undefined =>
  seats.includes(turn) ? turn : seats[0];

export const sideAtKeyboard = (game: Game): Side => activeSeat(game, localSeats(game)) ?? PLAYER;

/**
 * Whether a request made at `revision` comes too late, because `side` has taken a turn since. The
 * other side's moves do not outdate it.
 */
export const isStale = ({ moves }: Game, side: Side, revision: number): boolean =>
  revision > moves.length ||
  moves.slice(revision).some(({ kind, by }) => by === side && kind === 'fire');

export function startGame(setup: Setup): Result<Game> {
  const { rules, layouts, habits, first } = setup;
  const fleets: Fleet[] = [...layouts, ...habits.map(unpackLayout)];
  for (const [index, fleet] of fleets.entries()) {
    // The habits are earlier fleets of the player's.
    const sea = rulesOfSea(rules, index === COMPUTER ? COMPUTER : PLAYER);
    const checked = fleet === 'sealed' ? undefined : checkLayout(sea, fleet);
    if (checked?.ok === false) return checked;
  }
  return ok({ ...openingState(isUnopposed(rules.objective) ? PLAYER : first), setup, moves: [] });
}

/** A fleet that has been placed cannot be changed. */
export function withFleet({ setup }: Game, side: Side, layout: Layout): Result<Game> {
  if (!unplacedSides(setup).includes(side)) return refuse('out-of-turn');
  const [first, second] = setup.layouts;
  return startGame({ ...setup, layouts: side === 0 ? [layout, second] : [first, layout] });
}

function advance(game: Game, action: Action, moves: readonly Move[]): Result<Game> {
  const state = reduce(game.setup.rules, game, action);
  return state.ok ? ok({ ...state.value, setup: game.setup, moves }) : state;
}

/** The game's hunt, after a move that follows its end. */
function huntAfter(game: Game, move: Move): Result<Hunt> {
  const { setup, outcome, moves, hunt } = game;
  const fleet = knownFleet(setup, COMPUTER);
  if (!fleet || move.by !== PLAYER) return refuse('game-over');
  if (move.kind === 'hunt' && !hunt && couldHunt({ ...setup, outcome }))
    return ok({ from: moves.length, shots: [], open: true, assisted: false });
  if (!hunt?.open) return refuse('game-over');
  switch (move.kind) {
    case 'hunt':
      return refuse('game-over');
    case 'hint':
      return ok({ ...hunt, assisted: true });
    case 'resign':
      return ok({ ...hunt, open: false });
    case 'fire':
      // Every weapon went down with its ship.
      if (usesWeapon(move)) return refuseAbsent(setup.rules, move.weapon);
      return fireInHunt(setup.rules, fleet, { ...game, hunt }, { ...move, move: moves.length });
  }
}

/** The one way a game advances, live or in replay. Shots at a sealed fleet may be left unanswered. */
export function play(game: Game, move: Move): Result<Game> {
  const moves = [...game.moves, move];
  if (game.outcome) {
    const hunt = huntAfter(game, move);
    return hunt.ok ? ok({ ...game, moves, hunt: hunt.value }) : hunt;
  }
  if (move.kind === 'hunt' || unplacedSides(game.setup).length > 0) return refuse('out-of-turn');
  if (move.kind === 'resign') return advance(game, { kind: 'resign', by: move.by }, moves);
  if (move.kind !== 'fire') return game.unanswered ? refuse('out-of-turn') : ok({ ...game, moves });

  const { by } = move;
  const fired = advance(game, { kind: 'fire', by, attack: move, move: game.moves.length }, moves);
  if (!fired.ok) return fired;
  const fleet = game.setup.layouts[otherSide(by)];
  const { cells, use } = fired.value.unanswered!;
  const answers =
    fleet === 'sealed'
      ? move.answers
      : answerAttack(
          rulesOfShooter(game.setup.rules, by),
          fleet,
          { cells, weapon: use?.weapon },
          firedBy(game.shots, by),
        );
  return answers ? advance(fired.value, { kind: 'answer', answers }, moves) : fired;
}

/** Takes a sealed fleet's answers to the last move, and keeps them with it. */
export function applyAnswers(game: Game, answers: readonly Observation[]): Result<Game> {
  const last = game.moves.at(-1);
  if (last?.kind !== 'fire') return refuse('out-of-turn');
  return advance(game, { kind: 'answer', answers }, game.moves.with(-1, { ...last, answers }));
}

export function replay(setup: Setup, moves: readonly Move[]): Result<Game> {
  let game = startGame(setup);
  for (const move of moves) if (game.ok) game = play(game.value, move);
  return game;
}

function remoteViewOf({ setup, unanswered }: Game): RemoteView {
  const placed = knownFleet(setup, PLAYER) !== null;
  return {
    stage: setup.tossed ? 'battle' : placed ? 'placed' : 'placing',
    unanswered: unanswered?.cells ?? [],
    ...(unanswered?.use && { unansweredUse: unanswered.use }),
    verified: knownFleet(setup, FRIEND) !== null,
    dispute: setup.dispute ?? null,
    stopped: setup.stopped ?? null,
    ...(setup.ruling && { ruling: setup.ruling }),
  };
}

export function publicViewOf(game: Game): PublicView {
  const { setup, shots, weaponsUsed, turn, outcome, hunt } = game;
  const { id, rules, players, first } = setup;
  const mode = modeOf(setup);
  const unplaced = unplacedSides(setup);
  return {
    id,
    revision: game.moves.length,
    mode,
    rules,
    players,
    shots,
    weaponsUsed,
    turn,
    outcome,
    assisted: isAssisted(game),
    first,
    tossed: setup.tossed ?? false,
    daily: setup.challenge?.daily ?? null,
    ...(setup.challenge?.sender && { sender: setup.challenge.sender }),
    ...(setup.mission && { mission: setup.mission }),
    ...(hunt && { hunt }),
    ...(mode === 'remote' && { remote: remoteViewOf(game) }),
    ...(unplaced.length > 0 && { unplaced }),
  };
}

export function viewOf(game: Game, side: Side): View {
  const { setup, outcome, hunt } = game;
  const revealed =
    outcome && setup.rules.reveal && !hunt?.open ? knownFleet(setup, otherSide(side)) : null;
  // Where the rules never reveal a fleet, the end does not show it to the other player either.
  const hidden = MODES[modeOf(setup)].sharedScreen && !revealed;
  const layout = hidden ? [] : (knownFleet(setup, side) ?? []);
  return { ...publicViewOf(game), side, layout, revealed, hinted: hintedSides(game) };
}

/** A hunt as the player plays it: a battle of single shots that is not over, and always their turn. */
export function huntViewOf(game: Game): View {
  const view = viewOf(game, PLAYER);
  return {
    ...view,
    rules: { ...view.rules, turn: 'single' },
    shots: shotsWithHunt(view),
    turn: PLAYER,
    outcome: null,
    assisted: view.assisted || view.hunt?.assisted === true,
  };
}
