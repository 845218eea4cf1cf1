import { readCode, writeCode, type Challenge } from '../../core/challenges/code';
import { dailyChallenge, localDate, streakOf } from '../../core/challenges/daily';
import { isAssisted, type Game } from '../../core/game/game';
import { COMPUTER, firedBy, LEVEL_NAMES, PLAYER, type Level } from '../../core/game/sides';
import { ok, refuse, type Result } from '../../core/result';
import type { Rules } from '../../core/rules/rules';
import type { ChallengeStore } from '../store/challenges';
import type { GameStore } from '../store/games';

/** What may be shown of a challenge before it is played: all but the fleet. */
export interface ChallengeTerms {
  readonly rules: Rules;
  readonly level: Level;
  /** The player has met this fleet before, so the game will count as assisted. */
  readonly known: boolean;
  /** The id of a game under way against this fleet. */
  readonly unfinished: string | null;
}

export interface DailyStatus extends ChallengeTerms {
  readonly date: string;
  readonly streak: number;
  /** The id of the first of today's games to be played to the end. */
  readonly finished: string | null;
}

const SYMBOLS = { miss: '·', hit: 'x', sunk: '#' };
const SYMBOLS_A_LINE = 20;

/** Answers questions about challenges, without ever giving a fleet away in the clear. */
export class ChallengeDesk {
  constructor(
    private readonly games: GameStore,
    private readonly challenges: ChallengeStore,
    private readonly now: () => number,
  ) {}

  read(code: string): Result<ChallengeTerms> {
    const challenge = readCode(code);
    return challenge.ok ? ok(this.#termsOf(challenge.value)) : challenge;
  }

  daily(): DailyStatus {
    const date = localDate(this.now());
    return {
      ...this.#termsOf(dailyChallenge(date)),
      date,
      streak: this.#streak(),
      finished: this.challenges.dailiesPlayed().get(date) ?? null,
    };
  }

  /** The code that sets a finished game's rules, opponent and enemy fleet for someone else. */
  codeFor(id: string): Result<string> {
    const game = this.games.loadFinished(id);
    if (!game.ok) return game;
    const { rules, players, first, layouts } = game.value.setup;
    const opponent = players[COMPUTER];
    if (!rules.reveal || opponent.kind !== 'computer')
      return refuse('bad-request', 'Only a revealed computer fleet can be made a challenge.');
    this.challenges.markSeen(rules, layouts[COMPUTER]);
    return ok(writeCode({ rules, level: opponent.level, first, layout: layouts[COMPUTER] }));
  }

  /** A finished daily challenge in a few lines: the answers in order, but no cell. */
  dailyResult(id: string): Result<string> {
    const stored = this.games.load(id);
    if (!stored.ok) return stored;
    const { game, someoneElses } = stored.value;
    if (!game.outcome) return refuse('bad-request', 'That game is not over yet.');
    const date = game.setup.challenge?.daily;
    if (!date || someoneElses)
      return refuse('bad-request', 'That game is not a daily challenge of yours.');
    return ok([`Battleship daily ${date}`, ...this.#story(game)].join('\n'));
  }

  #story(game: Game): string[] {
    const shots = firedBy(game.shots, PLAYER);
    const verb = game.outcome?.winner === PLAYER ? 'Beat' : 'Lost to';
    const tally = `${shots.length} ${shots.length === 1 ? 'shot' : 'shots'}`;
    const answers = shots.map(({ answer }) => SYMBOLS[answer]).join('');
    return [
      `${verb} ${LEVEL_NAMES.captain} in ${tally}${isAssisted(game) ? ' (assisted)' : ''}`,
      ...(answers.match(new RegExp(`.{1,${SYMBOLS_A_LINE}}`, 'g')) ?? []),
      `Streak: ${this.#streak()}`,
    ];
  }

  #streak(): number {
    return streakOf(new Set(this.challenges.dailiesPlayed().keys()), this.now());
  }

  #termsOf({ rules, level, layout }: Challenge): ChallengeTerms {
    const unfinished = this.games.unfinishedChallenge(layout) ?? null;
    return { rules, level, known: this.challenges.isKnown(rules, layout), unfinished };
  }
}
