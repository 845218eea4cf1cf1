// What a whole file says about its pages: which are free, and whether any is unaccounted for.
import { holdsRecords, overflowOf, payloadOf, treePage } from './btree';
import { PAGE_BYTES, type PageFile } from './page-file';

interface FileHeader {
  readonly pageCount: number;
  readonly firstTrunk: number;
  readonly freeCount: number;
  readonly format: number;
}

export function headerOf(file: PageFile): FileHeader | undefined {
  const page = file.page(1);
  if (page?.toString('latin1', 0, 16) !== 'SQLite format 3\0') return undefined;
  return {
    pageCount: page.readUInt32BE(28),
    firstTrunk: page.readUInt32BE(32),
    freeCount: page.readUInt32BE(36),
    format: page.readUInt32BE(60),
  };
}

/** Pages of a 64 GB file. Below this, a page number cannot be mistaken for text or a b-tree's header. */
const MAX_PAGES = 2 ** 24;

/** The free pages that this one lists, if it has the form of a trunk of the freelist. */
function trunkLeaves(page: Buffer): number[] {
  const [next, count] = [page.readUInt32BE(0), page.readUInt32BE(4)];
  if (next >= MAX_PAGES || count > PAGE_BYTES / 4 - 2) return [];
  const leaves = Array.from({ length: count }, (_, leaf) => page.readUInt32BE(8 + 4 * leaf));
  return leaves.every((leaf) => leaf > 1 && leaf < MAX_PAGES) ? leaves : [];
}

/** Trunks are found by their form, as the header or the trunk that leads to one may be lost. */
export function freePages(file: PageFile): Set<number> {
  const free = new Set<number>();
  for (let number = 2; number <= file.pageCount; number++) {
    const page = file.page(number);
    const leaves = page ? trunkLeaves(page) : [];
    if (leaves.length > 0) for (const each of [number, ...leaves]) free.add(each);
  }
  const firstTrunk = headerOf(file)?.firstTrunk;
  return firstTrunk ? free.add(firstTrunk) : free;
}

/** Whether every page but the schema's is free, or is there and belongs to some b-tree. */
export function isAllAccountedFor(file: PageFile, free: ReadonlySet<number>): boolean {
  if (file.pageCount < Math.max(2, headerOf(file)?.pageCount ?? 0)) return false;
  const known = new Set([1, ...(treePage(file, 1)?.children ?? []), ...free]);
  for (let number = 1; number <= file.pageCount; number++) {
    const page = free.has(number) ? undefined : treePage(file, number);
    if (!page) continue;
    if (number > 1 && page.children.some((child) => child < 2 || child > file.pageCount))
      return false;
    known.add(number);
    for (const cell of holdsRecords(page) ? page.cells : []) {
      const payload = payloadOf(page, cell);
      if (!payload) return false;
      for (const overflow of overflowOf(file, payload).keys()) known.add(overflow);
    }
  }
  for (let number = 2; number <= file.pageCount; number++) if (!known.has(number)) return false;
  return true;
}
