import type { OpenedGame } from '../../contract/play';
import type { voyageOperations } from '../../contract/voyage';
import { ok, type Result } from '../../core/result';
import { emit, type Feature } from '../ipc/handlers';
import { recallVoyage } from '../store/history/voyage-memory';
import type { Stores } from '../store/stores';
import { TryStore } from '../store/tries';
import { Voyage, type VoyageDeps } from './voyage';

export interface VoyageFeatureDeps extends Pick<VoyageDeps, 'setUp' | 'store' | 'review'> {
  readonly open: (id: Result<string>) => Result<OpenedGame>;
  readonly report: (error: unknown) => void;
}

export function voyageFeature(
  { database, games, guard }: Stores,
  { open, report, ...deps }: VoyageFeatureDeps,
): Feature<keyof typeof voyageOperations> {
  const voyage = new Voyage({
    games,
    tries: new TryStore(database),
    write: guard.write,
    recall: (mission) => recallVoyage(database, games, mission),
    ...deps,
  });
  const closing = new AbortController();
  let catchingUp: Promise<void> | undefined;

  async function catchUp(): Promise<void> {
    if (await voyage.catchUp(closing.signal)) emit('historyChanged', null);
  }

  return {
    handlers: {
      voyage() {
        catchingUp ??= catchUp()
          .catch(report)
          .finally(() => (catchingUp = undefined));
        return ok(voyage.progress());
      },
      startMission: async (request) => open(await voyage.start(request)),
      debriefing: ({ id }) => voyage.debrief(id),
    },
    async close() {
      closing.abort();
      await catchingUp;
    },
  };
}
