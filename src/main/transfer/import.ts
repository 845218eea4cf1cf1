import type { ImportSummary } from '../../contract/transfer';
import { idSchema } from '../../core/game/schemas';
import { ok, refuse, type Refusal, type Result } from '../../core/result';
import type { Staging } from '../store/staging';
import { parseDrillRecord } from './drill-record';
import { ExportFile, GAMES_PER_REPORT, type OnProgress } from './export-format';
import { parseRecord } from './game-record';
import { parsePuzzleRecord } from './puzzle-record';

export interface ImportJob {
  readonly databaseFile: string;
  readonly file: string;
  /** If false, the file's games are the player's, but for those that it marks as someone else's. */
  readonly someoneElses: boolean;
}

/** The id lets a reader search the file for the game. */
function inGame(record: unknown, number: number, cause: Refusal): Refusal {
  const id = idSchema.safeParse((record as { id?: unknown } | null)?.id).data;
  return id
    ? refuse('in-game-with-id', { number, id, cause })
    : refuse('in-game', { number, cause });
}

/** Checks every game, drill and puzzle in the file, and gathers in `staging` those that are to be stored. */
export async function stageGames(
  { file, someoneElses }: ImportJob,
  staging: Staging,
  onProgress: OnProgress,
): Promise<Result<ImportSummary>> {
  const content = new ExportFile();
  try {
    const version = await content.read(file, onProgress);
    if (!version.ok) return version;
    const context = { version: version.value, ruleSet: content.ruleSet };
    const counts = { added: 0, mended: 0, claimed: 0, skipped: 0, others: 0, drills: 0 };
    const total = content.games.length + content.puzzles.length;
    for (let done = 0; done < content.games.length; done++) {
      if (done % GAMES_PER_REPORT === 0) onProgress({ stage: 'checking', done, total });
      const record = content.games.at(done + 1);
      const parsed = parseRecord(record, context);
      if (!parsed.ok) return inGame(record, done + 1, parsed);
      const imported = { ...parsed.value, someoneElses: someoneElses || parsed.value.someoneElses };
      const outcome = staging.add(imported);
      counts[outcome]++;
      if (outcome === 'added' && imported.someoneElses) counts.others++;
    }
    for (let number = 1; number <= content.drills.length; number++) {
      const answer = parseDrillRecord(content.drills.at(number));
      if (!answer.ok) return refuse('in-drill', { number, cause: answer });
      if (!someoneElses && staging.addAnswer(answer.value)) counts.drills++;
    }
    let puzzles = 0;
    for (let number = 1; number <= content.puzzles.length; number++) {
      const done = content.games.length + number - 1;
      if (done % GAMES_PER_REPORT === 0) onProgress({ stage: 'checking', done, total });
      const solved = parsePuzzleRecord(content.puzzles.at(number));
      if (!solved.ok) return refuse('in-puzzle', { number, cause: solved });
      if (!someoneElses && staging.addPuzzle(solved.value)) puzzles++;
    }
    return ok({ file, ...counts, puzzles, puzzlesSkipped: content.puzzles.length - puzzles });
  } finally {
    content.close();
  }
}
