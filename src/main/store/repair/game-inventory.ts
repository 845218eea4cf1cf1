import { GAP, type Row, type RepairSource } from './source';
import { DELETED_GAMES, GAME_COLUMNS, GAME_IDS, GAMES, RESULTS, TALLIES } from './trees';

/** Sorts after every id. */
const LAST = '~';

/** `unsure` is for a game that may have been deleted, when the damage has taken all record of it. */
export type Liveness = 'live' | 'deleted' | 'unsure';

/** Whether deleting this game would have left its id in `deleted_games`, which format 1 lacked. */
export const isOfFormat2 = ({ values }: Row): boolean => values.length === GAME_COLUMNS.length;

/** Which games one file held, and which had been deleted, from its tables and indexes. */
export class GameInventory {
  /** The games that it surely held. It has all that can be known once `rows` has run. */
  readonly held = new Set<string>();
  readonly deleted = new Set<string>();
  #deletionsAreWhole = true;
  #tableIsWhole = false;
  /** The ranges of ids that the index has lost, without their ends. */
  readonly #gaps: [after: string, before: string][] = [];

  /** Adds to `finished` the games that this file knows to have ended. */
  constructor(
    private readonly source: RepairSource,
    private readonly finished: Set<string>,
  ) {
    this.#readIndex();
    for (const [tree, column] of [
      [RESULTS, 1],
      [TALLIES, -1],
    ] as const)
      for (const row of source.rows(tree)) {
        if (row === GAP) continue;
        const id = String(row.values.at(column));
        finished.add(id);
        if (this.#isSurelyLive(row)) this.held.add(id);
      }
    for (const row of source.rows(DELETED_GAMES))
      if (row === GAP) this.#deletionsAreWhole = false;
      else this.deleted.add(String(row.values[0]));
  }

  /** Whether `held` names every game that the file had. */
  get isWhole(): boolean {
    return this.#tableIsWhole || this.#gaps.length === 0;
  }

  /** The rows of `games`, without any that a deletion may have left on a freed page. */
  *rows(): Generator<{ id: string; row: Row; unsure: boolean }> {
    let whole = true;
    for (const row of this.source.rows(GAMES)) {
      if (row === GAP) {
        whole = false;
        continue;
      }
      const id = String(row.values[0]);
      const liveness = this.#isSurelyLive(row) ? 'live' : this.liveness(id, isOfFormat2(row));
      // With no header, nothing suggests that there is a freed page to be misled by.
      if (liveness === 'deleted' || (liveness === 'unsure' && this.source.freelist === 'broken'))
        continue;
      if (liveness === 'live') this.held.add(id);
      if (row.values[1] === 1) this.finished.add(id);
      yield { id, row, unsure: liveness === 'unsure' };
    }
    this.#tableIsWhole = whole;
  }

  /** What had become of a game, by this file, that an older file or an orphaned page has. */
  liveness(id: string, ofFormat2: boolean): Liveness {
    if (this.held.has(id)) return 'live';
    if (this.deleted.has(id)) return 'deleted';
    if (ofFormat2 && this.#deletionsAreWhole) return 'live';
    const mayBeHidden = this.#gaps.some(([after, before]) => after < id && id < before);
    return mayBeHidden && !this.#tableIsWhole ? 'unsure' : 'deleted';
  }

  #isSurelyLive({ orphaned }: Row): boolean {
    return !orphaned || this.source.freelist === 'whole';
  }

  #readIndex(): void {
    let previous = '';
    for (const row of this.source.rows(GAME_IDS)) {
      const open = this.#gaps.at(-1)?.[1] === LAST ? this.#gaps.at(-1) : undefined;
      if (row === GAP) {
        if (!open) this.#gaps.push([previous, LAST]);
        continue;
      }
      const id = String(row.values[0]);
      if (this.#isSurelyLive(row)) this.held.add(id);
      if (row.orphaned) continue;
      if (open) open[1] = id;
      previous = id;
    }
    if (this.source.file.lacksCommits) this.#gaps.push(['', LAST]);
  }
}
