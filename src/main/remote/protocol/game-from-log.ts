// Derives a game from both sides' messages. The order in which they arrived plays no part, so two
// apps with the same messages have the same game.
import { isDeepStrictEqual } from 'node:util';
import type { Dispute, Ruling } from '../../../core/game/dispute';
import { applyAnswers, play, startGame, type Game, type Move } from '../../../core/game/game';
import type { Unanswered } from '../../../core/game/reducer';
import { answerAttack, answerShots } from '../../../core/game/referee';
import { firedBy, FRIEND, otherSide, PLAYER, type Side } from '../../../core/game/sides';
import { unwrap } from '../../../core/result';
import { checkLayout, type Layout } from '../../../core/rules/placement';
import { bareShot, type Observation } from '../../../core/rules/shots';
import { bareAttack } from '../../../core/rules/weapons';
import { answersIn, attacksIn } from './attacks';
import { messagesOfKind, hasMessage, type MatchLog } from './match-log';
import type { MessageOf } from './frames';
import { fleetHash } from './hashes';

/** If the two halves of the coin are both even or both odd, the lower key fires first. */
function tossWinner({ player, friend, sent, received }: MatchLog): Side | undefined {
  const halves = messagesOfKind([...sent, ...received], 'toss');
  if (halves.length < 2) return undefined;
  const [own, other] = halves.map(({ coin }) => BigInt(`0x${coin}`) % 2n);
  return (own === other) === player.key < friend.key ? PLAYER : FRIEND;
}

function openingOf(log: MatchLog): Game {
  const { id, rules, player, friend } = log;
  const first = tossWinner(log);
  return unwrap(
    startGame({
      id,
      rules,
      players: [
        { kind: 'human', name: player.name },
        { kind: 'remote', ...friend },
      ],
      first: first ?? PLAYER,
      ...(first !== undefined && { tossed: true }),
      layouts: ['sealed', 'sealed'],
      seed: 0,
      habits: [],
      challenge: null,
    }),
  );
}

/**
 * A cache of each position of the last game derived. Without it, a large game takes a tenth of a
 * second a shot.
 */
let positions: Game[] = [];

/** The attacks and their answers, with both fleets sealed and any resignation left out. */
export function sealedGameOf(log: MatchLog): Game {
  const { sent, received } = log;
  const attacks = [attacksIn(sent), attacksIn(received)] as const;
  const replies = [answersIn(sent), answersIn(received)] as const;
  let game = openingOf(log);
  if (!isDeepStrictEqual(positions[0]?.setup, game.setup)) positions = [game];
  for (let attack = attacks[game.turn].shift(); attack; attack = attacks[game.turn].shift()) {
    const answers = replies[otherSide(game.turn)].shift();
    const move: Move = { kind: 'fire', by: game.turn, ...attack, ...(answers && { answers }) };
    const next = game.moves.length + 1;
    if (!isDeepStrictEqual(positions[next]?.moves.at(-1), move)) positions.length = next;
    game = positions[next] ??= unwrap(play(game, move));
  }
  return game;
}

/** A fleet that is sunk has lost whoever resigned. If both did, the side that was to move loses. */
function withResignation({ sent, received }: MatchLog, battle: Game): Game {
  const lists = [sent, received] as const;
  const by = [battle.turn, otherSide(battle.turn)].find((side) =>
    hasMessage(lists[side], 'resign'),
  );
  if (by === undefined || battle.outcome) return battle;
  const moves = battle.unanswered ? battle.moves.slice(0, -1) : battle.moves;
  return unwrap(play({ ...battle, moves }, { kind: 'resign', by }));
}

export const isOver = (log: MatchLog, battle: Game): boolean =>
  withResignation(log, battle).outcome !== null;

/** What the fleet at `layout` answers to the attack that a game is waiting on. */
export const answersDue = (
  { setup, shots, turn }: Game,
  { cells, use }: Unanswered,
  layout: Layout,
): Observation[] =>
  answerAttack(setup.rules, layout, { cells, weapon: use?.weapon }, firedBy(shots, turn));

/** A torpedo's run was checked as it came, so it is true if each of its cells is. */
function falseAnswerIn({ setup, shots }: Game, layout: Layout): Dispute | null {
  const heard = firedBy(shots, PLAYER).map(bareShot);
  const cells = heard.map(({ cell }) => cell);
  for (const [index, truth] of answerShots(setup.rules, layout, cells).entries()) {
    const said = heard[index] ?? truth;
    if (!isDeepStrictEqual(said, truth)) return { kind: 'false-answer', said, truth };
  }
  return null;
}

function falseScanIn({ setup, weaponsUsed }: Game, layout: Layout): Dispute | null {
  for (const { by, weapon, cell, scan } of weaponsUsed) {
    if (by !== PLAYER || !scan) continue;
    const [truth] = answerAttack(setup.rules, layout, { cells: scan.cells, weapon }, []);
    if (truth?.answer !== scan.answer) return { kind: 'false-scan', cell, said: scan.answer };
  }
  return null;
}

function checkFleet(log: MatchLog, game: Game, shown: MessageOf<'reveal'>): Dispute | null {
  const { rules, friend, received } = log;
  const [commit] = messagesOfKind(received, 'commit');
  if (commit?.fleet !== fleetHash(log, friend.key, shown.layout, shown.salt))
    return { kind: 'other-fleet' };
  if (!checkLayout(rules, shown.layout).ok) return { kind: 'illegal-fleet' };
  return falseAnswerIn(game, shown.layout) ?? falseScanIn(game, shown.layout);
}

/** An attack that was never answered still wins for a side that then resigned, if the fleet shows that it did. */
function withWinningShot(battle: Game, ended: Game, layouts: Game['setup']['layouts']): Game {
  const { turn, unanswered } = battle;
  const target = layouts[otherSide(turn)];
  if (!unanswered || target === 'sealed' || ended.outcome?.winner !== otherSide(turn)) return ended;
  const answered = unwrap(applyAnswers(battle, answersDue(battle, unanswered, target)));
  return answered.outcome ? answered : ended;
}

function rulingOn({ sent, received }: MatchLog, { outcome }: Game): Ruling | undefined {
  if (!outcome || !hasMessage(sent, 'resign')) return undefined;
  if (outcome.resigned) return hasMessage(received, 'resign') ? 'both-resigned' : undefined;
  return outcome.winner === PLAYER ? 'shot-won' : undefined;
}

/** The game as it is stored and shown. The friend's fleet is in it only if it passed its check. */
export function gameOf(log: MatchLog): Game {
  const battle = sealedGameOf(log);
  const ended = withResignation(log, battle);
  const { stopped } = log;
  const [shown] = messagesOfKind(log.received, 'reveal');
  const dispute = shown ? checkFleet(log, ended, shown) : log.fault;
  const layouts = [
    log.secrets?.layout ?? 'sealed',
    shown && !dispute ? shown.layout : 'sealed',
  ] as const;
  const game = withWinningShot(battle, ended, layouts);
  const ruling = rulingOn(log, game);
  const moves = game.moves.map((move): Move =>
    move.kind === 'fire' && layouts[otherSide(move.by)] !== 'sealed'
      ? { kind: 'fire', by: move.by, ...bareAttack(move) }
      : move,
  );
  return {
    ...game,
    setup: {
      ...game.setup,
      layouts,
      ...(dispute && { dispute }),
      ...(stopped && { stopped }),
      ...(ruling && { ruling }),
    },
    moves,
  };
}
