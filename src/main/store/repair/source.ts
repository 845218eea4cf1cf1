import { holdsRecords, recordOf, treePage, type TreePage } from './btree';
import { PAGE_BYTES, type PageFile } from './page-file';
import { freePages, headerOf, isAllAccountedFor } from './freelist';
import { SCHEMA, type Tree } from './trees';

export interface Row {
  readonly values: readonly unknown[];
  /** Where it lies, for `valuesAt`. */
  readonly place: number;
  /** Its page was found by searching the file, since the tree's root does not lead to it. */
  readonly orphaned: boolean;
}

/** Yielded in the place where damage may hide some of a tree's rows. */
export const GAP = Symbol('gap');

/** A file that a repair reads from, without SQLite, which stops at the first damage. */
export class RepairSource {
  /**
   * A freed page may still hold old rows, so an orphaned row is surely a live one only if the
   * freelist is whole. If it is broken, the header counts free pages that cannot be found.
   */
  readonly freelist: 'whole' | 'broken' | 'unknown';
  readonly #free: ReadonlySet<number>;
  readonly #roots = new Map<unknown, number>();
  readonly #schemaIsWhole: boolean;
  #accountedFor: boolean | undefined;

  constructor(readonly file: PageFile) {
    this.#free = freePages(file);
    const header = headerOf(file);
    if (header) this.freelist = header.freeCount === this.#free.size ? 'whole' : 'broken';
    else this.freelist = this.#isAllAccountedFor() ? 'whole' : 'unknown';
    const schema = [...this.rows(SCHEMA)];
    this.#schemaIsWhole = !schema.includes(GAP);
    for (const row of schema)
      if (row !== GAP) this.#roots.set(row.values[1], Number(row.values[3]));
  }

  /** The rows that the root leads to, in order and with their gaps. After any gap, then the orphans. */
  *rows(tree: Tree): Generator<Row | typeof GAP> {
    const root = tree.root ?? this.#roots.get(tree.name);
    const visited = new Set<number>();
    // A table that a whole schema lacks is one that format 1 did not have.
    let hasOrphans = root === undefined && !this.#schemaIsWhole;
    if (hasOrphans && !this.#isAllAccountedFor()) yield GAP;
    for (const row of root === undefined ? [] : this.#walk(tree, root, visited)) {
      hasOrphans ||= row === GAP;
      yield row;
    }
    if (this.file.lacksCommits) yield GAP;
    if (hasOrphans) yield* this.#orphans(tree, visited);
  }

  valuesAt(tree: Tree, place: number): readonly unknown[] | undefined {
    const page = treePage(this.file, Math.floor(place / PAGE_BYTES));
    return page && recordOf(this.file, page, place % PAGE_BYTES, tree.widths);
  }

  #isAllAccountedFor(): boolean {
    return (this.#accountedFor ??= isAllAccountedFor(this.file, this.#free));
  }

  #unvisitedPage(tree: Tree, number: number, visited: ReadonlySet<number>): TreePage | undefined {
    if (visited.has(number) || this.#free.has(number)) return undefined;
    const page = treePage(this.file, number);
    return page?.kind === tree.kind ? page : undefined;
  }

  #row(tree: Tree, number: number, page: TreePage, cell: number): Row | undefined {
    const values = recordOf(this.file, page, cell, tree.widths);
    if (!values || !tree.fits(values)) return undefined;
    return { values, place: number * PAGE_BYTES + cell, orphaned: false };
  }

  *#walk(tree: Tree, number: number, visited: Set<number>): Generator<Row | typeof GAP> {
    const page = this.#unvisitedPage(tree, number, visited);
    if (!page) {
      yield GAP;
      return;
    }
    visited.add(number);
    for (let index = 0; index <= page.cells.length; index++) {
      const [child, cell] = [page.children[index], page.cells[index]];
      if (child !== undefined) yield* this.#walk(tree, child, visited);
      if (cell !== undefined && holdsRecords(page))
        yield this.#row(tree, number, page, cell) ?? GAP;
    }
  }

  *#orphans(tree: Tree, visited: ReadonlySet<number>): Generator<Row> {
    for (let number = 1; number <= this.file.pageCount; number++) {
      const page = this.#unvisitedPage(tree, number, visited);
      if (!page || !holdsRecords(page)) continue;
      for (const cell of page.cells) {
        const row = this.#row(tree, number, page, cell);
        if (row) yield { ...row, orphaned: true };
      }
    }
  }
}
