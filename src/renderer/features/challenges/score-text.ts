import { beats } from '../../../core/challenges/score';
import type { ChallengeScore, Sender } from '../../../core/game/sides';
import { DEFAULT_NAMES } from '../../../core/rules/names';
import { sentences } from '../../../locales/format';
import { personName, translate } from '../../../locales/translate';

/** A sender who never chose a name is not "Player" to the one who gets the code. */
const senderName = ({ name }: Sender): string =>
  personName(name === DEFAULT_NAMES.player ? DEFAULT_NAMES.friend : name);

export const senderText = (sender: Sender): string =>
  sender.score
    ? translate('code.sender', { name: senderName(sender), ...sender.score })
    : translate('code.sender-lost', { name: senderName(sender) });

/** What is copied to send to a friend. Someone else's score goes under their name. */
export function challengeText(code: string, sender: Sender, someoneElses: boolean): string {
  const own = sender.score ? translate('code.boast', sender.score) : translate('code.dare');
  return sentences(someoneElses ? senderText(sender) : own, translate('code.how', { code }));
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

const VERDICTS = {
  par: { under: 'score.under-par', level: 'score.at-par', over: 'score.over-par' },
  sender: { under: 'score.ahead', level: 'score.tied', over: 'score.behind' },
} as const;

export function verdictOf(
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
  const { under, level, over } = VERDICTS[target.kind];
  return { text: shots === 0 ? translate(level) : translate(won ? under : over, { shots }), won };
}
