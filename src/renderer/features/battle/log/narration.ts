// A battle's announcements for screen readers. Each is one string, so that it is read in order.
import { pointsOf, type BattleRecord } from '../../../../core/game/arsenal';
import { atOneKeyboard } from '../../../../core/game/mode';
import { scoreOf } from '../../../../core/game/score';
import {
  firedBy,
  otherSide,
  rulesOfShooter,
  sidesFiring,
  type FiredShot,
  type Side,
} from '../../../../core/game/sides';
import { isHalted, mayFire, type PublicView, type View } from '../../../../core/game/view';
import { cellName } from '../../../../core/rules/coordinates';
import { isUnopposed } from '../../../../core/rules/objective';
import type { Rules } from '../../../../core/rules/rules';
import { isHit, shipNamedBy, shipsAfloat, type Shot } from '../../../../core/rules/shots';
import { list, sentences } from '../../../../locales/format';
import { translate } from '../../../../locales/translate';
import { gameTitle, playerName } from '../../../app/display-names';
import {
  byName,
  endEntry,
  lossEntries,
  moveEntries,
  subjectOf,
  tossEntries,
  type Subject,
} from './entries';
import { entryText } from './entry-text';
import { lastTurnOf, answerCount, toldMoves, type ToldMove } from './moves';

/** A cell and its answer. With `opener`, it begins by saying who fired. */
function cellText(rules: Rules, shot: Shot, opener?: Subject): string {
  const values = { name: opener?.name ?? '', first: !!opener, cell: cellName(rules, shot.cell) };
  if (shot.answer === 'miss') return translate('handover.miss', values);
  if (shot.ship === undefined) return translate('handover.hit', values);
  return translate(`handover.ship-${shot.answer}`, { ...values, ship: shot.ship });
}

const lossTexts = (view: PublicView, shooter: Subject, shot: FiredShot): string[] =>
  lossEntries(view, shooter, shot).map(entryText);

/** A weapon's line and then its hits, since nine answers in a row are too many to follow. */
function weaponText(view: PublicView, shooter: Subject, move: ToldMove): string {
  const [summary] = moveEntries(view, shooter, move);
  // A torpedo's line already says where it hit.
  const adds = (shot: Shot): boolean =>
    summary?.code === 'torpedo' ? shipNamedBy(shot) !== undefined : isHit(shot);
  return sentences(
    summary && entryText(summary),
    ...move.shots
      .filter(adds)
      .flatMap((shot) => [cellText(view.rules, shot), ...lossTexts(view, shooter, shot)]),
  );
}

function moveText(view: View, move: ToldMove): string {
  const shooter = subjectOf(view, move.by);
  return move.used
    ? weaponText(view, shooter, move)
    : sentences(...moveEntries(view, shooter, move).map(entryText));
}

/** A move that has just landed, what a weapon leaves its side to spend, and whether to fire next. */
export function landingText(view: View, shown: BattleRecord, move: ToldMove): string {
  const allShown = answerCount(shown) === answerCount(view);
  const points = { ...subjectOf(view, move.by), points: pointsOf(shown, move.by) };
  return sentences(
    moveText(view, move),
    move.used && !(allShown && view.outcome) && translate('spoken.points', points),
    // Sonar's own words say that the turn goes on.
    allShown && mayFire(view) && !move.used?.scan && statusText(view),
  );
}

/** The latest turn, for the handover screen, which both players can see. */
export function publicReport(view: PublicView): string {
  const turn = lastTurnOf(toldMoves(view));
  const opening = turn.find(({ used }) => !used)?.shots[0];
  return sentences(
    ...turn.flatMap((move) => {
      const shooter = byName(view, move.by);
      if (move.used) return weaponText(view, shooter, move);
      return move.shots.flatMap((shot) => [
        cellText(view.rules, shot, shot === opening ? shooter : undefined),
        ...lossTexts(view, shooter, shot),
      ]);
    }),
  );
}

/** Whose turn it is, or how the game ended. */
export function statusText(view: View): string {
  const { outcome, players, turn, side } = view;
  if (view.hunt && !outcome) return translate('hunt.prompt', { shots: view.hunt.shots.length });
  if (outcome ? view.remote?.dispute : isHalted(view)) return translate('dispute.no-result');
  if (view.remote?.unanswered.length)
    return translate('spoken.place', { place: translate('battle.unanswered') });
  if (outcome) return entryText(endEntry(view, outcome));
  const name = playerName(players[turn]);
  if (atOneKeyboard(view)) return translate('spoken.named-turn', { name });
  return translate(turn === side ? 'spoken.your-turn' : 'spoken.enemy-turn');
}

export function battleSummaryText(view: View): string {
  const opening = !toldMoves(view).some(({ by }) => by === view.side);
  const toss = opening ? tossEntries(view).map(entryText) : [];
  return sentences(
    translate('spoken.place', { place: gameTitle(view) }),
    ...toss,
    statusText(view),
  );
}

/** Each side's latest turn, the earlier first. */
export function lastRoundText(view: View): string {
  const moves = toldMoves(view);
  const last = lastTurnOf(moves);
  const round = isUnopposed(view.rules.objective)
    ? moves.slice(-1)
    : [...lastTurnOf(moves.slice(0, -last.length)), ...last];
  const report =
    sentences(...round.map((move) => moveText(view, move))) || translate('spoken.no-shots');
  return sentences(report, statusText(view));
}

function fleetText(view: View, owner: Side): string {
  const shooter = otherSide(owner);
  const afloat = shipsAfloat(rulesOfShooter(view.rules, shooter), firedBy(view.shots, shooter));
  return translate('spoken.fleet', {
    ...subjectOf(view, owner),
    ...scoreOf(view.shots, shooter),
    count: afloat.length,
    ships: list(afloat.map(({ name, length }) => translate('spoken.ship', { ship: name, length }))),
  });
}

export const fleetsText = (view: View): string =>
  sentences(...sidesFiring(view.rules, view.side).map((side) => fleetText(view, otherSide(side))));
