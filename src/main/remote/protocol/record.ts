// Works a game out from both sides' messages. The order in which they crossed plays no part, so
// two apps that hold the same messages hold the same game.
import { isDeepStrictEqual } from 'node:util';
import type { Dispute, Ruling } from '../../../core/game/dispute';
import { hearAnswers, play, startGame, type Game, type Move } from '../../../core/game/game';
import { answerShots } from '../../../core/game/referee';
import { firedBy, FRIEND, otherSide, PLAYER, type Side } from '../../../core/game/sides';
import { unwrap } from '../../../core/result';
import { checkLayout } from '../../../core/rules/placement';
import { bareShot } from '../../../core/rules/shots';
import { allOf, has, type Exchange } from './exchange';
import type { MessageOf } from './frames';
import { fleetHash } from './hashes';

/** If the two halves of the coin are both even or both odd, the lower key fires first. */
function tossWinner({ player, friend, sent, received }: Exchange): Side | undefined {
  const halves = allOf([...sent, ...received], 'toss');
  if (halves.length < 2) return undefined;
  const [own, other] = halves.map(({ coin }) => BigInt(`0x${coin}`) % 2n);
  return (own === other) === player.key < friend.key ? PLAYER : FRIEND;
}

function openingOf(exchange: Exchange): Game {
  const { id, rules, player, friend } = exchange;
  const first = tossWinner(exchange);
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

/** Each position of the last battle worked out. Without it, a large game takes a tenth of a second a shot. */
let positions: Game[] = [];

/** The shots and their answers, with both fleets sealed and any resignation left out. */
export function battleOf(exchange: Exchange): Game {
  const { sent, received } = exchange;
  const fires = [allOf(sent, 'fire'), allOf(received, 'fire')] as const;
  const answers = [allOf(sent, 'answer'), allOf(received, 'answer')] as const;
  let game = openingOf(exchange);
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
export function withResignation({ sent, received }: Exchange, battle: Game): Game {
  const lists = [sent, received] as const;
  const by = [battle.turn, otherSide(battle.turn)].find((side) => has(lists[side], 'resign'));
  if (by === undefined || battle.outcome) return battle;
  const moves = battle.unanswered ? battle.moves.slice(0, -1) : battle.moves;
  return unwrap(play({ ...battle, moves }, { kind: 'resign', by }));
}

function checkFleet(exchange: Exchange, game: Game, shown: MessageOf<'reveal'>): Dispute | null {
  const { rules, friend, received } = exchange;
  const [commit] = allOf(received, 'commit');
  if (commit?.fleet !== fleetHash(exchange, friend.key, shown.layout, shown.salt))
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
  const answered = unwrap(hearAnswers(battle, answers));
  return answered.outcome ? answered : ended;
}

function rulingOn({ sent, received }: Exchange, { outcome }: Game): Ruling | undefined {
  if (!outcome || !has(sent, 'resign')) return undefined;
  if (outcome.resigned) return has(received, 'resign') ? 'both-resigned' : undefined;
  return outcome.winner === PLAYER ? 'shot-won' : undefined;
}

/** The game as it is stored and shown. The friend's fleet is in it only if it passed its check. */
export function gameOf(exchange: Exchange): Game {
  const battle = battleOf(exchange);
  const ended = withResignation(exchange, battle);
  const { stopped } = exchange;
  const [shown] = allOf(exchange.received, 'reveal');
  const dispute = shown ? checkFleet(exchange, ended, shown) : exchange.fault;
  const layouts = [
    exchange.secrets?.layout ?? 'sealed',
    shown && !dispute ? shown.layout : 'sealed',
  ] as const;
  const game = withWinningShot(battle, ended, layouts);
  const ruling = rulingOn(exchange, game);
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
