// The text of a forecast. Every chance is the first side's.
import { attacksIn, lastChanceOf, type Forecast, type Swing } from '../../../core/coach/forecast';
import { recordBefore } from '../../../core/game/arsenal';
import { isAgainstComputer, atOneKeyboard } from '../../../core/game/mode';
import { firedBy, type Side } from '../../../core/game/sides';
import { turnsOf } from '../../../core/game/turns';
import type { PublicView } from '../../../core/game/view';
import { cellName } from '../../../core/rules/coordinates';
import { isArmed } from '../../../core/rules/rules';
import { chanceText, percent } from '../../../locales/format';
import { levelName, translate } from '../../../locales/translate';
import { playerName } from '../../app/display-names';
import { attackName } from '../coach/attack-text';

interface Mover {
  readonly you: boolean;
  readonly name: string;
}

interface MoveValues extends Mover {
  /** The numbers of its first and last shots, among its side's. */
  readonly shot: number;
  readonly last: number;
  readonly cell: string;
}

/** A line that stays under this chance looks like no line at all, and needs explaining. */
const OUTMATCHED = 0.05;

export class ForecastText {
  readonly #first: Mover;
  readonly #other: string;

  constructor(
    private readonly view: PublicView,
    someoneElses: boolean,
  ) {
    const you = !someoneElses && !atOneKeyboard(view);
    this.#first = { you, name: playerName(view.players[0]) };
    this.#other = playerName(view.players[1]);
  }

  get title(): string {
    return translate('forecast.chart', this.#first);
  }

  /** The move, the chance that it left, and the shots or turns still needed. */
  lines(swing: Swing): string[] {
    const { chance, shotsNeeded } = swing.after;
    const [first, second] = [Math.round(shotsNeeded[0]), Math.round(shotsNeeded[1])];
    const armed = isArmed(this.view.rules);
    const isOver = first === 0 || second === 0;
    return [
      armed ? translate('forecast.attack', this.#attack(swing)) : this.#shots(swing),
      this.#chance(chance),
      ...(isOver
        ? []
        : [
            translate('forecast.needs', {
              ...this.#first,
              other: this.#other,
              armed,
              first,
              second,
            }),
          ]),
    ];
  }

  endLines(forecast: Forecast): string[] {
    return [translate('forecast.end'), this.#chance(lastChanceOf(forecast))];
  }

  turningPoint(swing: Swing): string {
    const [from, to] = [percent(swing.before.chance), percent(swing.after.chance)];
    if (isArmed(this.view.rules))
      return translate('forecast.turning-attack', { ...this.#attack(swing), from, to });
    const move = this.#move(swing);
    return move.last > move.shot
      ? translate('forecast.turning-salvo', { ...move, from, to })
      : translate('forecast.turning-shot', { ...move, from, to });
  }

  noTurningPoint({ moments }: Forecast): string {
    const best = Math.max(...moments.map(({ chance }) => chance));
    return best < OUTMATCHED
      ? translate('forecast.outmatched', { ...this.#first, chance: chanceText(best) })
      : translate('forecast.no-turning-point');
  }

  resignation(forecast: Forecast): string | null {
    const { outcome } = this.view;
    if (!outcome?.resigned) return null;
    const values = { ...this.#first, chance: chanceText(lastChanceOf(forecast)) };
    return outcome.winner === 1
      ? translate('forecast.resigned', values)
      : translate('forecast.other-resigned', { ...values, other: this.#other });
  }

  assumption({ levels }: Forecast): string {
    if (!levels) return translate('forecast.assumes-chance', this.#first);
    const [level, otherLevel] = [levelName(levels[0]), levelName(levels[1])];
    const values = { ...this.#first, other: this.#other, level };
    return isAgainstComputer(this.view)
      ? translate('forecast.assumes', values)
      : translate('forecast.assumes-people', { ...values, otherLevel });
  }

  #chance(chance: number): string {
    return translate('forecast.chance', { ...this.#first, chance: chanceText(chance) });
  }

  #shots(swing: Swing): string {
    const move = this.#move(swing);
    return move.last > move.shot
      ? translate('forecast.salvo', move)
      : translate('forecast.shot', move);
  }

  #mover(by: Side): Mover {
    return { you: this.#first.you && by === 0, name: playerName(this.view.players[by]) };
  }

  /** A move under rules with weapons. Sonar belongs to the turn that it begins. */
  #attack({ before }: Swing): Mover & { turn: number; attack: string } {
    const { rules, shots, weaponsUsed } = this.view;
    const found = attacksIn(this.view)[before.step];
    if (!found) throw new RangeError('The forecast is of another game.');
    const [move, by] = found;
    const cells = shots.filter((shot) => shot.move === move).map(({ cell }) => cell);
    return {
      ...this.#mover(by),
      turn: turnsOf({ ...this.view, ...recordBefore(this.view, move) }, by) + 1,
      attack: attackName(rules, weaponsUsed.find((used) => used.move === move) ?? { cells }),
    };
  }

  #move({ before, after }: Swing): MoveValues {
    const { rules, shots } = this.view;
    const first = shots[before.step];
    if (!first) throw new RangeError('The forecast is of another game.');
    const { by, cell } = first;
    const earlier = firedBy(shots.slice(0, before.step), by).length;
    return {
      ...this.#mover(by),
      shot: earlier + 1,
      last: earlier + after.step - before.step,
      cell: cellName(rules, cell),
    };
  }
}
