// Derives a game from both sides' messages. The order in which they arrived plays no part, so two
// apps with the same messages have the same game.
import { isDeepStrictEqual } from 'node:util';
import type { Dispute, Ruling } from '../../../core/game/dispute';
import { applyAnswers, play, startGame, type Game, type Move } from '../../../core/game/game';
import { answerShots } from '../../../core/game/referee';
import { firedBy, FRIEND, otherSide, PLAYER, type Side } from '../../../core/game/sides';
import { unwrap } from '../../../core/result';
import { checkLayout } from '../../../core/rules/placement';
import { bareShot } from '../../../core/rules/shots';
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

/** The shots and their answers, with both fleets sealed and any resignation left out. */
export function sealedGameOf(log: MatchLog): Game {
  const { sent, received } = log;
  const fires = [messagesOfKind(sent, 'fire'), messagesOfKind(received, 'fire')] as const;
  const answers = [messagesOfKind(sent, 'answer'), messagesOfKind(received, 'answer')] as const;
  let game = openingOf(log);
  if (!isDeepStrictEqual(positions[0]?.setup, game.setup)) positions = [game];
  for (let fire = fires[game.turn].shift(); fire; fire = fires[game.turn].shift()) {
    const shots = answers[otherSide(game.turn)].shift()?.shots;
    const move = {
      kind: 'fire',
      by: game.turn,
      cells: fire.cells,
      ...(shots && { answers: shots }),
    } as const;
    const next = game.moves.length + 1;
    if (!isDeepStrictEqual(positions[next]?.moves.at(-1), move)) positions.length = next;
    game = positions[next] ??= unwrap(play(game, move));
  }
  return game;
}

/** A fleet that is sunk has lost whoever resigned. If both did, the side that was to move loses. */
export function withResignation({ sent, received }: MatchLog, battle: Game): Game {
  const lists = [sent, received] as const;
  const by = [battle.turn, otherSide(battle.turn)].find((side) =>
    hasMessage(lists[side], 'resign'),
  );
  if (by === undefined || battle.outcome) return battle;
  const moves = battle.unanswered ? battle.moves.slice(0, -1) : battle.moves;
  return unwrap(play({ ...battle, moves }, { kind: 'resign', by }));
}

function checkFleet(log: MatchLog, game: Game, shown: MessageOf<'reveal'>): Dispute | null {
  const { rules, friend, received } = log;
  const [commit] = messagesOfKind(received, 'commit');
  if (commit?.fleet !== fleetHash(log, friend.key, shown.layout, shown.salt))
    return { kind: 'other-fleet' };
  if (!checkLayout(rules, shown.layout).ok) return { kind: 'illegal-fleet' };
  const heard = firedBy(game.shots, PLAYER).map(bareShot);
  const truths = answerShots(
    rules,
    shown.layout,
    heard.map(({ cell }) => cell),
  );
  for (const [index, truth] of truths.entries()) {
    const said = heard[index] ?? truth;
    if (!isDeepStrictEqual(said, truth)) return { kind: 'false-answer', said, truth };
  }
  return null;
}

/** A shot that was never answered still wins for a side that then resigned, if the fleet shows that it did. */
function withWinningShot(battle: Game, ended: Game, layouts: Game['setup']['layouts']): Game {
  const { setup, shots, turn, unanswered } = battle;
  const target = layouts[otherSide(turn)];
  if (!unanswered || target === 'sealed' || ended.outcome?.winner !== otherSide(turn)) return ended;
  const answers = answerShots(setup.rules, target, unanswered.cells, firedBy(shots, turn));
  const answered = unwrap(applyAnswers(battle, answers));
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
      ? { kind: 'fire', by: move.by, cells: move.cells }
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
