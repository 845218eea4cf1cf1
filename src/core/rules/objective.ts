/** What the first side must do to win, where that is not simply to sink the fleet. */
export type Objective =
  | {
      readonly kind: 'sink';
      /** Only this ship need sink. It has no namesake. */
      readonly ship?: string;
      /** The game is lost once this many turns have passed without that. */
      readonly within?: number;
      /** The enemy never fires. */
      readonly unopposed?: true;
    }
  /** To have a ship afloat after the enemy's turn of this number, or to sink its fleet first. */
  | { readonly kind: 'survive'; readonly turns: number };

export const targetShip = (objective?: Objective): string | undefined =>
  objective?.kind === 'sink' ? objective.ship : undefined;

export const isUnopposed = (objective?: Objective): boolean =>
  objective?.kind === 'sink' && objective.unopposed === true;
