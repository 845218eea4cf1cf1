import { randomInt } from 'node:crypto';
import { webContents } from 'electron';
import type { puzzleOperations } from '../../contract/puzzles';
import { SEEDS } from '../../core/random';
import { emit, voidHandler, type Feature } from '../ipc/handlers';
import type { Stores } from '../store/stores';
import { logError } from '../system/log';
import { inThread, RunningWorker } from '../workers/running-worker';
import { PuzzleService } from './puzzle-service';
import spawnWorker from './puzzle-worker?nodeWorker';
import type { PuzzleWork } from './work';

export function puzzleFeature({ database, guard }: Stores): Feature<keyof typeof puzzleOperations> {
  const service = new PuzzleService({
    database,
    write: guard.write,
    spawn: () =>
      new RunningWorker<PuzzleWork, number>(inThread(spawnWorker({})), (share) =>
        emit('puzzleSearchProgress', share),
      ),
    newSeed: () => randomInt(SEEDS),
    onError: logError,
  });

  // A page that reloads or crashes cannot say that it has left.
  const pages = webContents.getAllWebContents();
  const leave = (): void => void service.leave().catch(logError);
  for (const page of pages) page.on('did-navigate', leave).on('render-process-gone', leave);

  return {
    handlers: {
      startPuzzle: (kind) => service.start(kind),
      startDailyPuzzle: () => service.startDaily(),
      startTutorial: () => service.startTutorial(),
      enterPuzzle: ({ text }) => service.enter(text),
      cancelPuzzleWork: voidHandler(() => service.cancel()),
      openPuzzle: ({ id }) => service.open(id),
      markPuzzle: (request) => service.mark(request),
      puzzleHint: ({ id }) => service.hint(id),
      setPuzzleClock: (request) => service.setClock(request),
      deletePuzzle: ({ id }) => service.delete(id),
    },
    close() {
      for (const page of pages) page.off('did-navigate', leave).off('render-process-gone', leave);
      return service.leave();
    },
  };
}
