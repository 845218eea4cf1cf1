// What is said of a weapon as it is chosen and aimed.
import type { Aim } from '../../core/game/armoury';
import { checkPurchase, type Stock } from '../../core/game/arsenal';
import type { WeaponOrShot } from '../../core/rules/aim';
import { cellName } from '../../core/rules/coordinates';
import type { Rules } from '../../core/rules/rules';
import type { AttackWords } from '../../core/rules/typed-attack';
import { areaOf, POINTS_PER_SHOT, WEAPONS } from '../../core/rules/weapons';
import { directionWords, list, sentences } from '../../locales/format';
import { translate, translateRefusal, weaponName } from '../../locales/translate';

export const choiceName = (weapon: WeaponOrShot): string =>
  weapon === 'shot' ? translate('aim.shot') : weaponName(weapon);

/** Why a weapon cannot be bought, if it cannot. */
export function obstacleText(rules: Rules, stock: Stock, weapon: WeaponOrShot): string | null {
  const bought = weapon === 'shot' ? null : checkPurchase(rules, stock, weapon);
  return bought?.ok === false ? translateRefusal(bought) : null;
}

/** What a weapon does, and its price. */
export const aboutText = (weapon: WeaponOrShot): string =>
  weapon === 'shot'
    ? translate('aim.about-shot', { points: POINTS_PER_SHOT })
    : sentences(
        translate(`aim.about-${weapon}`),
        translate('aim.price', { price: WEAPONS[weapon].price }),
      );

export function costText(rules: Rules, { use, cells }: Aim): string {
  const { weapon } = use;
  if (cells.length === 0) return translate('refusal.covers-nothing', { weapon });
  const { kind, price } = WEAPONS[weapon];
  const values = { weapon, price, cell: cellName(rules, use.cell) };
  const end = cellName(rules, areaOf(rules.size, use).at(-1) ?? use.cell);
  return kind === 'torpedo'
    ? translate('aim.lane', { ...values, end })
    : translate('aim.area', { ...values, count: cells.length });
}

/** For a screen reader: the cost, and each cell covered. */
export const aimText = (rules: Rules, aim: Aim): string =>
  sentences(
    costText(rules, aim),
    aim.cells.length > 0 &&
      translate('aim.covers', { cells: list(aim.cells.map((cell) => cellName(rules, cell))) }),
  );

const wordsFor = (weapon: WeaponOrShot): string[] => [
  choiceName(weapon),
  ...translate(`typed.${weapon}`).split(','),
];

/** What a player may type in an attack, besides cells. */
export const attackWords = (): AttackWords => ({
  weapons: {
    shot: wordsFor('shot'),
    strike: wordsFor('strike'),
    barrage: wordsFor('barrage'),
    torpedo: wordsFor('torpedo'),
    charges: wordsFor('charges'),
    sonar: wordsFor('sonar'),
  },
  directions: directionWords(),
  prepositions: translate('typed.before-cell').split(','),
});

/** The same words in one list. */
export function typedWords(): string[] {
  const { weapons, directions, prepositions } = attackWords();
  return [...Object.values(weapons), ...Object.values(directions), prepositions].flat();
}
