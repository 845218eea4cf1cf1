import type { Snippet } from 'svelte';
import type { Rules } from '../../../core/rules/rules';

/** What a component is given that arranges a battle. */
export interface LayoutProps {
  rules: Rules;
  /** Both boards are fired at from this screen, so neither is the larger. */
  even: boolean;
  /** Gives the console all the height that it can have, so that nothing moves as figures arrive. */
  ended: boolean;
  /** Something lies over the boards and the log. */
  covered?: boolean;
  /** The two boards, each a `BattleBoard`. */
  pair: Snippet;
  /** What fills the console. */
  children: Snippet;
  log: Snippet;
}
