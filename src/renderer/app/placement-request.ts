import type { Result } from '../../core/result';
import type { Layout } from '../../core/rules/placement';
import type { Rules } from '../../core/rules/rules';
import type { Label } from '../../locales/translate';

/** A fleet to be placed, and what becomes of it. */
export interface PlacementRequest {
  readonly rules: Rules;
  readonly goBack: () => void;
  /** Whose fleet it is, when two people share the screen. */
  readonly owner?: string;
  /** A friend at another computer is waiting for it, so the link to them stays open. */
  readonly remote?: true;
  /** The name of the button, if it is not yet time to start the battle. */
  readonly action?: Label;
  readonly onready: (layout: Layout) => Promise<Result<unknown>>;
}
