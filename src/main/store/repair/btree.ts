// Decodes b-tree pages and their records, any byte of which may be wrong.
import { PAGE_BYTES, type PageFile } from './page-file';

/** An index's b-tree, which also serves a table WITHOUT ROWID, has records on interior pages too. */
export type TreeKind = 'table' | 'index';

export interface TreePage {
  readonly bytes: Buffer;
  readonly kind: TreeKind;
  /** Where each cell begins, in the order of their keys. */
  readonly cells: readonly number[];
  /** The page before each cell, and then the one after them all. A leaf has none. */
  readonly children: readonly number[];
}

const FILE_HEADER_BYTES = 100;
const PAGE_TYPES: Partial<Record<number, readonly [kind: TreeKind, isLeaf: boolean]>> = {
  2: ['index', false],
  5: ['table', false],
  10: ['index', true],
  13: ['table', true],
};

/** Returns undefined unless the page begins as a b-tree's does. */
export function treePage(file: PageFile, number: number): TreePage | undefined {
  const bytes = file.page(number);
  const start = number === 1 ? FILE_HEADER_BYTES : 0;
  const type = bytes && PAGE_TYPES[bytes.readUInt8(start)];
  if (!type) return undefined;
  const [kind, isLeaf] = type;
  const pointers = start + (isLeaf ? 8 : 12);
  const [count, content] = [bytes.readUInt16BE(start + 3), bytes.readUInt16BE(start + 5)];
  if (pointers + 2 * count > content || content > PAGE_BYTES) return undefined;
  const cells = Array.from({ length: count }, (_, cell) => {
    const at = bytes.readUInt16BE(pointers + 2 * cell);
    return at >= content && at <= PAGE_BYTES - 4 ? at : PAGE_BYTES;
  });
  const childAt = (at: number): number => (at < PAGE_BYTES ? bytes.readUInt32BE(at) : 0);
  return { bytes, kind, cells, children: isLeaf ? [] : [...cells, start + 8].map(childAt) };
}

export const holdsRecords = ({ kind, children }: TreePage): boolean =>
  kind === 'index' || children.length === 0;

function varint(bytes: Buffer, start: number): [value: number, end: number] {
  let [value, at] = [0, start];
  for (; at < start + 8; at++) {
    const byte = bytes[at] ?? 0;
    value = value * 128 + (byte & 127);
    if (byte < 128) return [value, at + 1];
  }
  return [value * 256 + (bytes[at] ?? 0), at + 1];
}

const OVERFLOW_BYTES = PAGE_BYTES - 4;
const MIN_LOCAL = Math.floor(((PAGE_BYTES - 12) * 32) / 255) - 23;
const MAX_LOCAL = {
  table: PAGE_BYTES - 35,
  index: Math.floor(((PAGE_BYTES - 12) * 64) / 255) - 23,
};

interface Payload {
  readonly size: number;
  /** The part that is on the cell's own page. */
  readonly local: Buffer;
  /** The first page of the rest, or 0. */
  readonly overflow: number;
}

export function payloadOf({ bytes, kind, children }: TreePage, cell: number): Payload | undefined {
  const [size, afterSize] = varint(bytes, cell + (children.length > 0 ? 4 : 0));
  const start = kind === 'table' ? varint(bytes, afterSize)[1] : afterSize;
  const spills = size > MAX_LOCAL[kind];
  const remainder = MIN_LOCAL + ((size - MIN_LOCAL) % OVERFLOW_BYTES);
  const end = start + (!spills ? size : remainder <= MAX_LOCAL[kind] ? remainder : MIN_LOCAL);
  if (end + (spills ? 4 : 0) > PAGE_BYTES) return undefined;
  const overflow = spills ? bytes.readUInt32BE(end) : 0;
  return { size, local: bytes.subarray(start, end), overflow };
}

/** A payload's overflow pages, as far as the first that is missing or does not lead where it should. */
export function overflowOf(file: PageFile, payload: Payload): Map<number, Buffer> {
  const chain = new Map<number, Buffer>();
  let number = payload.overflow;
  for (let left = payload.size - payload.local.length; left > 0; left -= OVERFLOW_BYTES) {
    const page = file.page(number);
    const next = page?.readUInt32BE(0) ?? 0;
    if (!page || chain.has(number) || (next === 0) !== left <= OVERFLOW_BYTES) break;
    chain.set(number, page.subarray(4));
    number = next;
  }
  return chain;
}

/** The bytes taken by serial types 0 to 11: null, six integers, a real, 0, 1 and two unused. */
const FIXED_SIZES = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0, NaN, NaN];
const sizeOf = (type: number): number => FIXED_SIZES[type] ?? Math.floor((type - 12) / 2);

function valueOf(type: number, bytes: Buffer, start: number, end: number): unknown {
  if (type === 0) return null;
  if (type === 8 || type === 9) return type - 8;
  if (end > bytes.length) return undefined;
  if (type <= 5) return bytes.readIntBE(start, end - start);
  if (type === 6) return Number(bytes.readBigInt64BE(start));
  if (type === 7) return bytes.readDoubleBE(start);
  return type % 2 ? bytes.toString('utf8', start, end) : bytes.subarray(start, end);
}

/**
 * A cell's values, if it is a record with one of these numbers of columns. A value is undefined if
 * it runs onto an overflow page that is lost.
 */
export function recordOf(
  file: PageFile,
  page: TreePage,
  cell: number,
  widths: readonly number[],
): unknown[] | undefined {
  const payload = payloadOf(page, cell);
  if (!payload) return undefined;
  const [headerSize, firstType] = varint(payload.local, 0);
  if (headerSize > payload.local.length) return undefined;
  const types: number[] = [];
  for (let at = firstType; at < headerSize;) {
    const [type, end] = varint(payload.local, at);
    types.push(type);
    at = end;
  }
  const size = types.reduce((sum, type) => sum + sizeOf(type), headerSize);
  if (size !== payload.size || !widths.includes(types.length)) return undefined;
  const bytes = payload.overflow
    ? Buffer.concat([payload.local, ...overflowOf(file, payload).values()])
    : payload.local;
  let at = headerSize;
  return types.map((type) => valueOf(type, bytes, at, (at += sizeOf(type))));
}
