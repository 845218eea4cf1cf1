import { setImmediate } from 'node:timers/promises';
import { ok, refuse, type Result } from '../engine/result';
import { idSchema } from '../schemas';
import { readExport } from './file';
import { GAMES_A_REPORT, type OnProgress } from './progress';
import { readRecord } from './record';
import { Staging } from './staging';

export interface ImportJob {
  readonly databaseFile: string;
  readonly file: string;
  readonly now: number;
}

export interface Imported {
  readonly file: string;
  readonly added: number;
  readonly skipped: number;
}

/** The id lets a reader search the file for the game. */
function gameName(record: unknown, index: number): string {
  const id = idSchema.safeParse((record as { id?: unknown } | null)?.id).data;
  return `Game ${index + 1}${id ? ` (${id})` : ''}`;
}

/** Stores every new game in the file, or none. Nothing is stored before `leaveToStore` resolves. */
export async function importGames(
  { databaseFile, file, now }: ImportJob,
  onProgress: OnProgress,
  leaveToStore: Promise<unknown>,
): Promise<Result<Imported>> {
  const content = readExport(file);
  if (!content.ok) return content;
  const { games, ruleSets } = content.value;
  const staging = new Staging(databaseFile);
  try {
    let added = 0;
    for (const [index, record] of games.entries()) {
      if (index % GAMES_A_REPORT === 0) {
        onProgress({ stage: 'checking', done: index, total: games.length });
        // Used SQL statements are freed only between tasks.
        await setImmediate();
      }
      const timed = readRecord(record, ruleSets, now);
      if (!timed.ok) return refuse('bad-file', `${gameName(record, index)}: ${timed.message}`);
      if (staging.add(timed.value)) added++;
    }
    onProgress({ stage: 'storing' });
    await leaveToStore;
    staging.commit();
    return ok({ file, added, skipped: games.length - added });
  } finally {
    staging.close();
  }
}
