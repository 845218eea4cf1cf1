// One game as an export holds it. docs/developers/export-format.md is the promise that this file keeps.
import * as z from 'zod';
import {
  play,
  startGame,
  type Fleet,
  type Game,
  type Move,
  type Setup,
} from '../../core/game/game';
import { REMEMBERED_GAMES, packLayout, unpackLayout } from '../../core/game/habits';
import {
  expectationSchema,
  hexSchema,
  idSchema,
  levelSchema,
  missionTermsSchema,
  senderSchema,
} from '../../core/game/schemas';
import { PLAYER, type Seat } from '../../core/game/sides';
import { ok, refuse, type Result } from '../../core/result';
import { checkLayout, type Layout } from '../../core/rules/placement';
import { rulesOfSea, type Rules } from '../../core/rules/rules';
import { nameSchema } from '../../core/rules/schemas';
import { usesWeapon } from '../../core/rules/weapons';
import type { PortableGame } from '../store/portable-games';
import { formatFleet, formatMove, parseFleet, parseMoves } from './notation';
import { parseEach, parseShape } from './parsing';
import { formatRemoteFields, parseRemoteFields, remoteFieldsSchema } from './remote-record';

/** What a record needs from the rest of its file. */
export interface RecordContext {
  readonly version: number;
  readonly ruleSet: (number: number) => Rules | undefined;
}

type Times = Pick<PortableGame, 'startedAt' | 'playedAt' | 'playMs'>;

/** A later time has a year of more than four digits, which no record can hold. */
const LAST_TIME = Date.UTC(10_000, 0) - 1;

const time = z.iso.datetime({ offset: true });
const human = z.strictObject({ name: nameSchema });
const computer = z.strictObject({ computer: levelSchema });
const friend = z.strictObject({ friend: nameSchema, key: hexSchema });
const guest = z.strictObject({ guest: nameSchema });
const fleet = z.string().max(200);

const challenge = z.strictObject({ daily: z.iso.date().nullable(), known: z.boolean() });

const version1Schema = z.strictObject({
  id: idSchema,
  started: time,
  finished: time,
  playMs: z.int().min(0),
  rules: z.int().min(1),
  players: z.tuple([human, z.union([human, computer])]),
  first: z.literal([1, 2]),
  fleets: z.tuple([fleet, fleet]),
  // Three times the longest game: the largest boards, with a hint before every shot.
  moves: z.string().max(20_000),
  seed: z.uint32(),
  habits: z.array(fleet).max(REMEMBERED_GAMES),
  challenge: challenge.nullable(),
});

const version2Schema = version1Schema.extend({
  players: z.tuple([human, z.union([human, computer, friend])]),
  fleets: z.tuple([fleet.nullable(), fleet.nullable()]),
  someoneElses: z.boolean(),
  tossed: z.boolean(),
  sharedScreen: z.boolean(),
  late: z.boolean(),
  expects: expectationSchema.optional(),
  ...remoteFieldsSchema.shape,
});
const recordSchema = version2Schema.extend({
  players: z.tuple([human, z.union([human, computer, friend, guest])]),
  challenge: challenge.extend({ sender: senderSchema.optional() }).nullable(),
  mission: missionTermsSchema.optional(),
});
const upgradedSchema = version1Schema.transform((record) => ({
  ...record,
  someoneElses: false,
  tossed: false,
  sharedScreen: false,
}));

/** Version 1 does not say whether a daily was late. */
type GameRecord = Omit<z.infer<typeof recordSchema>, 'late'> & { late?: boolean };

const OLDER_SCHEMAS: Record<number, z.ZodType<GameRecord>> = {
  1: upgradedSchema,
  2: version2Schema,
};

type Opponent = GameRecord['players'][1];

function formatOpponent(seat: Seat): Opponent {
  if (seat.kind === 'computer') return { computer: seat.level };
  if (seat.kind === 'guest') return { guest: seat.name };
  return seat.kind === 'remote' ? { friend: seat.name, key: seat.key } : { name: seat.name };
}

function parseOpponent(opponent: Opponent): Seat {
  if ('computer' in opponent) return { kind: 'computer', level: opponent.computer };
  if ('guest' in opponent) return { kind: 'guest', name: opponent.guest };
  return 'friend' in opponent
    ? { kind: 'remote', name: opponent.friend, key: opponent.key }
    : { kind: 'human', ...opponent };
}

export function formatRecord(portable: PortableGame, rulesNumber: number): GameRecord {
  const { id, rules, players, first, layouts, seed, habits, expects, challenge, mission } =
    portable.game.setup;
  const [player, opponent] = players;
  const written = (fleet: Fleet): string | null =>
    fleet === 'sealed' ? null : formatFleet(rules, fleet);
  // A clock that was changed during play leaves times which an import would refuse.
  const finished = Math.min(Math.max(portable.playedAt, portable.playMs), LAST_TIME);
  const playMs = Math.min(portable.playMs, finished);
  const started = Math.max(Math.min(portable.startedAt, finished - playMs), 0);
  return {
    id,
    started: new Date(started).toISOString(),
    finished: new Date(finished).toISOString(),
    playMs,
    rules: rulesNumber,
    players: [{ name: player.name }, formatOpponent(opponent)],
    first: first === 0 ? 1 : 2,
    fleets: [written(layouts[0]), written(layouts[1])],
    moves: portable.game.moves.map((move) => formatMove(rules, move)).join(' '),
    seed,
    habits: habits.map((packed) => formatFleet(rules, unpackLayout(packed))),
    challenge,
    someoneElses: portable.someoneElses,
    tossed: portable.game.setup.tossed ?? false,
    sharedScreen: portable.game.setup.sharedScreen ?? false,
    late: portable.late ?? false,
    ...(expects && { expects }),
    ...(mission && { mission }),
    ...formatRemoteFields(portable.game),
  };
}

/** They are not held against this computer's clock, which may be the one that is wrong. */
function parseTimes({ started, finished, playMs }: GameRecord): Result<Times> {
  const [startedAt, finishedAt] = [Date.parse(started), Date.parse(finished)];
  if (startedAt < 0) return refuse('record-before-1970');
  if (finishedAt > LAST_TIME) return refuse('record-after-9999');
  if (finishedAt < startedAt) return refuse('record-ends-before-start');
  if (playMs > finishedAt - startedAt) return refuse('record-play-too-long');
  return ok({ startedAt, playedAt: finishedAt, playMs });
}

function parseSetup(record: GameRecord, rules: Rules): Result<Setup> {
  const legalFleet = (text: string, sea: Rules): Result<Layout> => {
    const layout = parseFleet(rules, text);
    return layout.ok ? checkLayout(sea, layout.value) : layout;
  };
  const ownSea = rulesOfSea(rules, PLAYER);
  const seas = [
    [record.fleets[0], ownSea],
    [record.fleets[1], rules],
  ] as const;
  const fleets = parseEach('in-fleet', seas, ([text, sea]): Result<Fleet> =>
    text === null ? ok('sealed') : legalFleet(text, sea),
  );
  if (!fleets.ok) return fleets;
  const habits = parseEach('in-remembered-fleet', record.habits, (text) =>
    legalFleet(text, ownSea),
  );
  if (!habits.ok) return habits;
  const [player, opponent] = record.players;
  if (record.challenge && !('computer' in opponent)) return refuse('record-two-player-challenge');
  if (
    record.mission
      ? record.challenge || !('computer' in opponent)
      : rules.playerFleet || rules.objective
  )
    return refuse('record-not-a-mission');
  if (record.sharedScreen && ('computer' in opponent || 'guest' in opponent))
    return refuse('record-shared-with-computer');
  if (record.late && !record.challenge?.daily) return refuse('record-late-not-daily');
  if (record.challenge?.daily && record.challenge.sender) return refuse('record-daily-with-sender');
  return ok({
    id: record.id.toLowerCase(),
    rules,
    players: [{ kind: 'human', ...player }, parseOpponent(opponent)],
    first: record.first === 1 ? 0 : 1,
    ...(record.tossed && { tossed: true }),
    ...(record.sharedScreen && { sharedScreen: true }),
    layouts: fleets.value as [Fleet, Fleet],
    seed: record.seed,
    habits: habits.value.map(packLayout),
    ...(record.expects && { expects: record.expects }),
    challenge: record.challenge,
    ...(record.mission && { mission: record.mission }),
  });
}

const needsVersion3 = (move: Move): boolean =>
  move.kind === 'fire' ? usesWeapon(move) : move.kind === 'hunt';

const playRecorded = (game: Game, move: Move): Result<Game> =>
  move.kind !== 'fire' && game.setup.players[move.by].kind === 'computer'
    ? refuse('record-computer-only-fires')
    : play(game, move);

function replayToEnd(setup: Setup, moves: readonly Move[]): Result<Game> {
  let game = startGame(setup);
  if (!game.ok) return game;
  for (const [index, move] of moves.entries()) {
    game = playRecorded(game.value, move);
    if (!game.ok) {
      const written = formatMove(setup.rules, move).slice(0, 60);
      return refuse('illegal-move', { number: index + 1, move: written, cause: game });
    }
  }
  return game.value.outcome ? game : refuse('record-unfinished');
}

/** Accepts only a legal, finished game. */
export function parseRecord(
  part: unknown,
  { version, ruleSet }: RecordContext,
): Result<PortableGame> {
  const record = parseShape<GameRecord>(OLDER_SCHEMAS[version] ?? recordSchema, part);
  if (!record.ok) return record;
  const rules = ruleSet(record.value.rules);
  if (!rules) return refuse('record-no-rule-set', { number: record.value.rules });
  const times = parseTimes(record.value);
  if (!times.ok) return times;
  const setup = parseSetup(record.value, rules);
  if (!setup.ok) return setup;
  const moves = parseMoves(rules, record.value.moves);
  if (!moves.ok) return moves;
  const tooNew = version < 3 && moves.value.find(needsVersion3);
  if (tooNew) return refuse('record-misspelt-move', { word: formatMove(rules, tooNew) });
  const script = parseRemoteFields(record.value, { setup: setup.value, moves: moves.value });
  if (!script.ok) return script;
  const game = replayToEnd(script.value.setup, script.value.moves);
  const { someoneElses, late } = record.value;
  return game.ok ? ok({ game: game.value, someoneElses, late, ...times.value }) : game;
}
