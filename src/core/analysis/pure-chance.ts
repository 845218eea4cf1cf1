import type { Rules } from '../rules/rules';

/** With one-cell ships that may lie anywhere, every open cell is always as likely as any other. */
export const isPureChance = ({ fleet, touching }: Rules): boolean =>
  touching && fleet.every(({ length }) => length === 1);
