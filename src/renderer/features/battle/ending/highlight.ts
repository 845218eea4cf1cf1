import { atOneKeyboard, onTwoScreens } from '../../../../core/game/mode';
import { shotsOrTurnsOf, scoreOf, worstDeficit } from '../../../../core/game/score';
import { firedBy, otherSide, type Outcome, type Side } from '../../../../core/game/sides';
import type { View } from '../../../../core/game/view';
import { isArmed, totalLength } from '../../../../core/rules/rules';
import { isHit, shipsAfloat } from '../../../../core/rules/shots';
import { translate } from '../../../../locales/translate';
import { jointSubjectOf } from '../log/entries';

/** A win is a comeback if the winner was behind by this share of the fleet's cells, and by two hits. */
const COMEBACK_SHARE = 0.25;

/** The most notable fact about a game. After a loss it is what the player did achieve, if anything. */
export function highlightOf(view: View, outcome: Outcome): string | null {
  const { rules, shots: all, side, assisted } = view;
  const { winner } = outcome;
  const loser = otherSide(winner);
  const armed = isArmed(rules);
  const ships = rules.fleet.length;
  const sunkBy = (by: Side): number => ships - shipsAfloat(rules, firedBy(all, by)).length;
  // A game on two screens describes the player, because the figures shown beside it are theirs.
  const subject = onTwoScreens(view) ? side : loser;
  if (outcome.resigned && sunkBy(subject) === 0) return null;
  if (outcome.resigned)
    return translate('story.resigned', {
      ...jointSubjectOf(view, subject),
      armed,
      score: shotsOrTurnsOf(view, subject),
      sunk: sunkBy(subject),
      ships,
    });

  const cells = totalLength(rules.fleet);
  const { shots } = scoreOf(all, winner);
  const facts = {
    ...jointSubjectOf(view, winner),
    armed,
    score: shotsOrTurnsOf(view, winner),
    short: cells - scoreOf(all, loser).hits,
    behind: worstDeficit(all, winner),
    afloat: ships - sunkBy(loser),
  };
  const lost = facts.who === 'enemy';
  // Never missing is no feat with hints, or against a fleet that was known.
  if (shots === cells && (lost || !assisted)) return translate('story.perfect', facts);
  if (lost && facts.short > 1 && facts.afloat < ships)
    return translate('story.sank', { sunk: sunkBy(loser), ships, short: facts.short });
  if (facts.behind >= Math.max(2, cells * COMEBACK_SHARE))
    return translate('story.comeback', facts);
  if (facts.short === 1) return translate('story.narrow', facts);
  return translate(!lost && facts.afloat === ships ? 'story.unscathed' : 'story.plain', facts);
}

/** Fewer hits than this are nothing to tell of. */
const NOTABLE_HITS = 2;

/** The player's weapon that hit most at once. Two people at one keyboard have no "your". */
export function bestWeaponText(view: View): string | null {
  const [best] = view.weaponsUsed
    .filter(({ by }) => by === view.side)
    .map(({ weapon, move }) => ({
      weapon,
      hits: view.shots.filter((shot) => shot.move === move && isHit(shot)).length,
    }))
    .sort((a, b) => b.hits - a.hits);
  if (!best || best.hits < NOTABLE_HITS || atOneKeyboard(view)) return null;
  return translate('story.weapon', best);
}
