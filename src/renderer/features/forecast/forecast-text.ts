// The text of a forecast. Every chance is the first side's.
import { lastChanceOf, type Forecast, type Swing } from '../../../core/coach/forecast';
import { isAgainstComputer, atOneKeyboard } from '../../../core/game/mode';
import { firedBy } from '../../../core/game/sides';
import type { PublicView } from '../../../core/game/view';
import { cellName } from '../../../core/rules/coordinates';
import { chanceText, percent } from '../../../locales/format';
import { levelName, translate } from '../../../locales/translate';
import { playerName } from '../../app/display-names';

interface MoveValues {
  readonly you: boolean;
  readonly name: string;
  /** The numbers of its first and last shots, among its side's. */
  readonly shot: number;
  readonly last: number;
  readonly cell: string;
}

/** A line that stays under this chance looks like no line at all, and needs explaining. */
const OUTMATCHED = 0.05;

export class ForecastText {
  readonly #first: { readonly you: boolean; readonly name: string };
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

  /** The move, the chance that it left, and the shots still needed. */
  lines(swing: Swing): string[] {
    const { chance, shotsNeeded } = swing.after;
    const [first, second] = [Math.round(shotsNeeded[0]), Math.round(shotsNeeded[1])];
    const move = this.#move(swing);
    const isOver = first === 0 || second === 0;
    return [
      move.last > move.shot ? translate('forecast.salvo', move) : translate('forecast.shot', move),
      this.#chance(chance),
      ...(isOver
        ? []
        : [translate('forecast.needs', { ...this.#first, other: this.#other, first, second })]),
    ];
  }

  endLines(forecast: Forecast): string[] {
    return [translate('forecast.end'), this.#chance(lastChanceOf(forecast))];
  }

  turningPoint(swing: Swing): string {
    const move = this.#move(swing);
    const [from, to] = [percent(swing.before.chance), percent(swing.after.chance)];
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

  #move({ before, after }: Swing): MoveValues {
    const { rules, players, shots } = this.view;
    const first = shots[before.step];
    if (!first) throw new RangeError('The forecast is of another game.');
    const { by, cell } = first;
    const earlier = firedBy(shots.slice(0, before.step), by).length;
    return {
      you: this.#first.you && by === 0,
      name: playerName(players[by]),
      shot: earlier + 1,
      last: earlier + after.step - before.step,
      cell: cellName(rules, cell),
    };
  }
}
