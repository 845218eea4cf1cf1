import type { RepairProgress } from '../../contract/shell';
import { inProcess } from '../workers/in-process';
import { Hosted } from '../workers/running-worker';
import type { UpkeepWorker } from './upkeep-worker';
import workerPath from './upkeep-worker?modulePath';

export type Upkeep = Hosted<UpkeepWorker, RepairProgress>;

export const startUpkeep = (
  name: string,
  onProgress?: (progress: RepairProgress) => void,
): Upkeep => new Hosted(inProcess(workerPath, name), onProgress);
