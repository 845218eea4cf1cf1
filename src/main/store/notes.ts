// What players note on the enemy's board without firing. It is kept as JSON, in `games.pencil`.
import type { Database } from 'better-sqlite3';
import * as z from 'zod';
import { sideSchema } from '../../core/game/schemas';
import { firedBy, movesOf, type FiredShot, type Side } from '../../core/game/sides';
import type { Cell } from '../../core/rules/grid';
import { cellsSchema } from '../../core/rules/schemas';

/** The cells chosen so far for a salvo. They name their move, so firing it ends them. */
const marksSchema = z.object({ side: sideSchema, move: z.int(), cells: cellsSchema });
type Marks = z.output<typeof marksSchema>;

/** Each side's pencilled cells, and then any marks. */
const notesSchema = z.tuple([cellsSchema, cellsSchema, marksSchema.optional()]);
export type Notes = z.output<typeof notesSchema>;

export const parseNotes = (text: string): Notes => notesSchema.parse(JSON.parse(text));

export function notesOf(
  notes: Notes,
  side: Side,
  shots: readonly FiredShot[],
): { pencil: readonly Cell[]; marked: readonly Cell[] } {
  const [, , marks] = notes;
  const current = marks?.side === side && marks.move === movesOf(firedBy(shots, side)).length;
  return { pencil: notes[side], marked: current ? marks.cells : [] };
}

export class NoteStore {
  constructor(private readonly database: Database) {}

  savePencil(id: string, side: Side, cells: readonly Cell[]): void {
    this.database
      .prepare('UPDATE games SET pencil = json_replace(pencil, ?, json(?)) WHERE id = ?')
      .run(`$[${side}]`, JSON.stringify(cells), id);
  }

  saveMarks(id: string, marks: Marks): void {
    this.database
      .prepare(`UPDATE games SET pencil = json_set(pencil, '$[2]', json(?)) WHERE id = ?`)
      .run(JSON.stringify(marks), id);
  }
}
