import type { MissionProgress } from '../../../contract/voyage';
import type { Mission } from '../../../core/voyage/mission';
import { MISSIONS } from '../../../core/voyage/missions';
import { translate } from '../../../locales/translate';
import { placeOf } from '../../art/voyage/course';
import { starsText } from './standing';

/** A mission as the chart shows it. */
export interface Stop extends MissionProgress {
  readonly mission: Mission;
  /** Counted from 1. */
  readonly number: number;
  /** Where it lies on the route. */
  readonly place: number;
}

export const stopsOf = (progress: readonly MissionProgress[]): Stop[] =>
  MISSIONS.flatMap((mission, index) => {
    const found = progress.find(({ id }) => id === mission.id);
    return found ? { ...found, mission, number: index + 1, place: placeOf(mission, MISSIONS) } : [];
  });

/** Its stars, or what opens it. */
export const stateText = (stop: Stop): string =>
  stop.open ? starsText([stop]) : translate('voyage.locked', { number: stop.number - 1 });
