import type { RepairProgress } from '../../contract/shell';
import { inProcess } from '../workers/in-process';
import { RunningWorker } from '../workers/running-worker';
import type { UpkeepWorker } from './upkeep-worker';
import workerPath from './upkeep-worker?modulePath';

export type Upkeep = RunningWorker<UpkeepWorker, RepairProgress>;

export const startUpkeep = (
  name: string,
  onProgress?: (progress: RepairProgress) => void,
): Upkeep => new RunningWorker(inProcess(workerPath, name), onProgress);
