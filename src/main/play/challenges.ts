import type { ChallengeTerms, DailyStatus } from '../../contract/challenges';
import { localDate, streakOf } from '../../contract/local-date';
import { formatCode, parseCode, type Challenge } from '../../core/challenges/code';
import { dailyChallenge } from '../../core/challenges/daily';
import { isAssisted, type Game } from '../../core/game/game';
import { COMPUTER, firedBy, PLAYER } from '../../core/game/sides';
import { ok, refuse, type Result } from '../../core/result';
import { say } from '../../locales/say';
import type { ChallengeStore } from '../store/challenges';
import type { GameStore } from '../store/games';

const SYMBOLS = { miss: '·', hit: 'x', sunk: '#' };
const SYMBOLS_A_LINE = 20;

/** Answers questions about challenges, without ever giving a fleet away in the clear. */
export class Challenges {
  constructor(
    private readonly games: GameStore,
    private readonly challenges: ChallengeStore,
    private readonly now: () => number,
  ) {}

  read(code: string): Result<ChallengeTerms> {
    const challenge = parseCode(code);
    return challenge.ok ? ok(this.#termsOf(challenge.value, null)) : challenge;
  }

  daily(): DailyStatus {
    const date = localDate(this.now());
    return {
      ...this.#termsOf(dailyChallenge(date), date),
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
    if (!rules.reveal || opponent.kind !== 'computer') return refuse('fleet-not-shareable');
    this.challenges.markSeen(rules, layouts[COMPUTER]);
    return ok(formatCode({ rules, level: opponent.level, first, layout: layouts[COMPUTER] }));
  }

  /** A finished daily challenge in a few lines: the answers in order, but no cell. */
  dailyResult(id: string): Result<string> {
    const stored = this.games.load(id);
    if (!stored.ok) return stored;
    const { game, someoneElses } = stored.value;
    if (!game.outcome) return refuse('game-not-over');
    const date = game.setup.challenge?.daily;
    if (!date || someoneElses) return refuse('not-your-daily');
    return ok([say('daily-result.title', { date }), ...this.#story(game)].join('\n'));
  }

  #story(game: Game): string[] {
    const shots = firedBy(game.shots, PLAYER);
    const answers = shots.map(({ answer }) => SYMBOLS[answer]).join('');
    return [
      say(game.outcome?.winner === PLAYER ? 'daily-result.won' : 'daily-result.lost', {
        shots: shots.length,
        assisted: isAssisted(game),
      }),
      ...(answers.match(new RegExp(`.{1,${SYMBOLS_A_LINE}}`, 'g')) ?? []),
      say('daily-result.streak', { days: this.#streak() }),
    ];
  }

  #streak(): number {
    return streakOf(new Set(this.challenges.dailiesPlayed().keys()), this.now());
  }

  #termsOf(challenge: Challenge, daily: string | null): ChallengeTerms {
    const { rules, level, layout } = challenge;
    const unfinished = this.games.unfinishedChallenge(challenge, daily) ?? null;
    return { rules, level, known: this.challenges.isKnown(rules, layout), unfinished };
  }
}
