import type { Reason, ReasonCode } from './reasons/schema';

/** What a player can work on, in the order that a beginner should. */
export const MISTAKE_KINDS = ['unfinished', 'direction', 'no-room', 'spacing', 'cramped'] as const;
export type MistakeKind = (typeof MISTAKE_KINDS)[number];

const KINDS: Record<ReasonCode, MistakeKind | null> = {
  'damaged-ship': 'unfinished',
  'open-end': 'unfinished',
  tangle: 'unfinished',
  'short-salvo': 'unfinished',
  'within-reach': 'unfinished',
  'off-line': 'direction',
  'wrong-side': 'direction',
  'tight-fit': 'direction',
  'weaker-lead': 'direction',
  touching: 'no-room',
  'no-room': 'no-room',
  'ruled-out': 'no-room',
  'beside-miss': 'spacing',
  edge: 'cramped',
  cramped: 'cramped',
  'boats-only': 'cramped',
  'cornered-ship': 'cramped',
  'keeping-apart': 'cramped',
  likelier: null,
};

/** None for a shot of which we can say only that another was likelier. */
export const kindOf = ({ code }: Pick<Reason, 'code'>): MistakeKind | null => KINDS[code];

/** A bad shot where no ship could be is of the kind `no-room` too, whatever its reason. */
export const isOfKind = (
  { chance, reason }: { readonly chance: number; readonly reason?: Reason | undefined },
  kind: MistakeKind,
): boolean =>
  reason !== undefined && (kindOf(reason) === kind || (kind === 'no-room' && chance === 0));
