import type { ChallengeTerms } from '../../contract/challenges';
import { formatCode, parseCode, type Challenge } from '../../core/challenges/code';
import { senderOf } from '../../core/challenges/score';
import { knownFleet, publicViewOf } from '../../core/game/game';
import { COMPUTER } from '../../core/game/sides';
import { ok, refuse, type Result } from '../../core/result';
import type { ChallengeStore } from '../store/challenges';
import type { GameStore } from '../store/games';

/** Answers questions about challenges, without ever giving a fleet away in the clear. */
export class Challenges {
  constructor(
    private readonly games: GameStore,
    private readonly challenges: ChallengeStore,
  ) {}

  read(code: string): Result<ChallengeTerms> {
    const challenge = parseCode(code);
    return challenge.ok ? ok(this.termsOf(challenge.value, null)) : challenge;
  }

  /** The code that sets a finished game's rules, opponent and enemy fleet for someone else. */
  codeFor(id: string): Result<string> {
    const game = this.games.loadToShow(id);
    if (!game.ok) return game;
    const { rules, players, first, mission } = game.value.setup;
    const opponent = players[COMPUTER];
    const layout = knownFleet(game.value.setup, COMPUTER);
    if (!layout || mission || !rules.reveal || opponent.kind !== 'computer')
      return refuse('fleet-not-shareable');
    this.challenges.markSeen(rules, layout);
    const sender = senderOf(publicViewOf(game.value));
    return ok(formatCode({ rules, level: opponent.level, first, layout, sender }));
  }

  termsOf(challenge: Challenge, daily: string | null): ChallengeTerms {
    const { rules, level, layout, sender } = challenge;
    const unfinished = this.challenges.unfinishedGame(challenge, daily) ?? null;
    const known = this.challenges.isKnown(rules, layout);
    return { rules, level, known, unfinished, ...(sender && { sender }) };
  }
}
