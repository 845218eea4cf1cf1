// The words on the title that change with the player's progress.
import type { DailyStatus } from '../../../contract/challenges';
import { localDate, noonOf } from '../../../contract/local-date';
import type { ServiceRecord } from '../../../contract/statistics';
import type { MissionProgress } from '../../../contract/voyage';
import { LEVELS, type Level } from '../../../core/game/sides';
import { missionText, translate } from '../../../locales/translate';
import { berthOf } from '../voyage/standing';

type Opponents = ServiceRecord['opponents'];

/** The step above the highest that is beaten, or else the lowest that was passed over. */
export function nextToBeat(opponents: Opponents): Level | undefined {
  const highest = LEVELS.findLastIndex((level) => opponents[level].beaten);
  return LEVELS[highest + 1] ?? LEVELS.find((level) => !opponents[level].beaten);
}

/** The next mission, until the last is won. */
export function voyageText(progress: readonly MissionProgress[]): string {
  const index = berthOf(progress);
  const next = progress[index];
  return next && !next.stars[0]
    ? translate('voyage.mission-named', { number: index + 1, name: missionText(next.id, 'name') })
    : translate('voyage.complete');
}

export function todayText({ days, today }: Pick<DailyStatus, 'days' | 'today'>): string {
  const day = days.find(({ date }) => date === today);
  if (!day) return translate('menu.today-new');
  if (day.score) return translate('menu.today-scored', { shots: day.score.shots });
  if (day.hunting || day.standing === 'under-way') return translate('calendar.mark.under-way');
  return translate(day.standing === 'resigned' ? 'calendar.mark.resigned' : 'calendar.mark.played');
}

/** Whether each of the last seven days counted for the streak, ending with today. */
export const weekOf = ({ days, today }: Pick<DailyStatus, 'days' | 'today'>): boolean[] =>
  [6, 5, 4, 3, 2, 1, 0].map((before) => {
    const wanted = localDate(noonOf(today), before);
    return days.some(({ date, standing }) => date === wanted && standing === 'played');
  });
