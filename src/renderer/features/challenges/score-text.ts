import { beats } from '../../../core/challenges/score';
import type { ChallengeScore, Sender } from '../../../core/game/sides';
import { DEFAULT_NAMES } from '../../../core/rules/names';
import { isArmed, type Rules } from '../../../core/rules/rules';
import { sentences } from '../../../locales/format';
import { personName, translate } from '../../../locales/translate';

const IN_SHOTS = {
  yours: 'score.yours',
  sender: 'code.sender',
  boast: 'code.boast',
  ahead: 'score.ahead',
  behind: 'score.behind',
} as const;

const IN_TURNS = {
  yours: 'score.yours-turns',
  sender: 'code.sender-turns',
  boast: 'code.boast-turns',
  ahead: 'score.ahead-turns',
  behind: 'score.behind-turns',
} as const;

const wordsFor = (rules: Rules): typeof IN_SHOTS | typeof IN_TURNS =>
  isArmed(rules) ? IN_TURNS : IN_SHOTS;

export const ownScoreLabel = (rules: Rules): string => translate(wordsFor(rules).yours);

/** A sender who never chose a name is not "Player" to the one who gets the code. */
const senderName = ({ name }: Sender): string =>
  personName(name === DEFAULT_NAMES.player ? DEFAULT_NAMES.friend : name);

export const senderText = (rules: Rules, sender: Sender): string =>
  sender.score
    ? translate(wordsFor(rules).sender, { name: senderName(sender), ...sender.score })
    : translate('code.sender-lost', { name: senderName(sender) });

/** What is copied to send to a friend. Someone else's score goes under their name. */
export function challengeText(
  rules: Rules,
  code: string,
  sender: Sender,
  someoneElses: boolean,
): string {
  const own = sender.score
    ? translate(wordsFor(rules).boast, sender.score)
    : translate('code.dare');
  return sentences(someoneElses ? senderText(rules, sender) : own, translate('code.how', { code }));
}

/** What a score is set against. Null shots are a par not yet known, or a sender with no score. */
export interface Target {
  readonly kind: 'par' | 'sender';
  readonly label: string;
  readonly shots: number | null;
  readonly assisted: boolean;
}

export const parTarget = (par: number | null): Target => ({
  kind: 'par',
  label: translate('score.par'),
  shots: par,
  assisted: false,
});

export const senderTarget = (sender: Sender): Target => ({
  kind: 'sender',
  label: senderName(sender),
  shots: sender.score?.shots ?? null,
  assisted: sender.score?.assisted ?? false,
});

const AGAINST_PAR = { ahead: 'score.under-par', behind: 'score.over-par' } as const;

export function verdictOf(
  rules: Rules,
  score: ChallengeScore | null,
  target: Target | undefined,
): { text: string; won: boolean } {
  if (!score) return { text: translate('score.none'), won: false };
  if (!target) return { text: '', won: false };
  if (score.assisted) return { text: translate('score.assisted'), won: false };
  if (target.shots === null) {
    const won = target.kind === 'sender';
    return { text: won ? translate('score.only-you') : '', won };
  }
  const won = beats(score, target.shots);
  const shots = Math.abs(score.shots - target.shots);
  const par = target.kind === 'par';
  if (shots === 0) return { text: translate(par ? 'score.at-par' : 'score.tied'), won };
  const { ahead, behind } = par ? AGAINST_PAR : wordsFor(rules);
  return { text: translate(won ? ahead : behind, { shots }), won };
}
