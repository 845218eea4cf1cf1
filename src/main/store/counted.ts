import { MODES } from '../../core/game/mode';

/** A row of `results` does not keep its mode, but it does say who the opponent was. */
const AGAINST = {
  computer: 'friend IS NULL',
  human: 'friend IS NOT NULL AND friend_key IS NULL',
  remote: 'friend_key IS NOT NULL',
};

/** SQL for the rows of `results` whose mode counts for `purpose`. */
export function countsFor(purpose: 'statistics' | 'rank' | 'drills'): string {
  const counted = Object.values(MODES).filter((mode) => mode[purpose]);
  return `(${[...new Set(counted.map(({ opponent }) => AGAINST[opponent]))].join(' OR ')})`;
}
