import { scoreOf, worstDeficit } from '../../../../core/game/score';
import { firedBy, otherSide, type Outcome, type Side } from '../../../../core/game/sides';
import type { View } from '../../../../core/game/view';
import { totalLength } from '../../../../core/rules/rules';
import { shipsAfloat } from '../../../../core/rules/shots';
import { translate } from '../../../../locales/translate';
import { jointSubjectOf } from '../log/entries';

/** A win is a comeback if the winner was behind by this share of the fleet's cells, and by two hits. */
const COMEBACK_SHARE = 0.25;

export interface Highlight {
  readonly text: string;
  /** A win out of the ordinary, by someone at this keyboard. */
  readonly feat: boolean;
}

/** The most notable fact about a game. `fewestShots` is the player's record before it. */
export function highlightOf(view: View, outcome: Outcome, fewestShots: number | null): Highlight {
  const { rules, shots: all, side, assisted } = view;
  const { winner } = outcome;
  const loser = otherSide(winner);
  const ships = rules.fleet.length;
  const sunkBy = (by: Side): number => ships - shipsAfloat(rules, firedBy(all, by)).length;
  // A remote game describes the player, because the figures shown beside it are theirs.
  const subject = view.mode === 'remote' ? side : loser;
  if (outcome.resigned)
    return {
      text: translate('story.resigned', {
        ...jointSubjectOf(view, subject),
        ...scoreOf(all, subject),
        sunk: sunkBy(subject),
        ships,
      }),
      feat: false,
    };

  const cells = totalLength(rules.fleet);
  const { shots } = scoreOf(all, winner);
  const facts = {
    ...jointSubjectOf(view, winner),
    shots,
    short: cells - scoreOf(all, loser).hits,
    behind: worstDeficit(all, winner),
    afloat: ships - sunkBy(loser),
  };
  const feat = (text: string): Highlight => ({ text, feat: facts.who !== 'enemy' });
  if (winner === side && !assisted && fewestShots !== null && shots < fewestShots)
    return feat(translate('story.best', { shots, fewer: fewestShots - shots }));
  if (shots === cells) return feat(translate('story.perfect', facts));
  if (facts.behind >= Math.max(2, cells * COMEBACK_SHARE))
    return feat(translate('story.comeback', facts));
  if (facts.short === 1) return feat(translate('story.narrow', facts));
  if (facts.afloat === ships && facts.who !== 'enemy')
    return feat(translate('story.unscathed', facts));
  return { text: translate('story.plain', facts), feat: false };
}
