// A database's pages as SQLite would see them: https://www.sqlite.org/fileformat2.html
import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import { errorCode } from '../../system/file-locks';

/** SQLite's default, which the app never changes. A damaged header could not be asked. */
export const PAGE_BYTES = 4096;

const WAL_HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;
const FRAME_BYTES = FRAME_HEADER_BYTES + PAGE_BYTES;

/** The disk cannot read one of the sectors. */
const UNREADABLE = Symbol('unreadable');

/** Gives nothing if the file ends too soon. */
function readAt(
  descriptor: number,
  offset: number,
  length: number,
): Buffer | typeof UNREADABLE | undefined {
  const bytes = Buffer.allocUnsafe(length);
  try {
    // A read may stop short at a bad sector, which only the next one reports.
    for (let filled = 0; filled < length;) {
      const count = readSync(descriptor, bytes, filled, length - filled, offset + filled);
      if (count === 0) return undefined;
      filled += count;
    }
    return bytes;
  } catch (error) {
    if (errorCode(error) === 'EIO') return UNREADABLE;
    throw error;
  }
}

interface Wal {
  /** Where the last committed copy of each page lies. */
  readonly offsets: ReadonlyMap<number, number>;
  /** The database's length in pages at the last commit. */
  readonly pageCount: number | undefined;
  /** Damage cuts off some commits. */
  readonly broken: boolean;
}

/** The -wal's running checksum. Each call adds `bytes`, and gives the sums as they are stored. */
function checksummer(bigEndian: boolean): (bytes: Buffer) => Buffer {
  let [first, second] = [0, 0];
  return (bytes) => {
    const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let at = 0; at < bytes.length; at += 8) {
      first = (first + words.getUint32(at, !bigEndian) + second) >>> 0;
      second = (second + words.getUint32(at + 4, !bigEndian) + first) >>> 0;
    }
    const sums = Buffer.alloc(8);
    sums.writeUInt32BE(first);
    sums.writeUInt32BE(second, 4);
    return sums;
  };
}

function readWal(descriptor: number | undefined): Wal {
  const offsets = new Map<number, number>();
  const header = descriptor === undefined ? undefined : readAt(descriptor, 0, WAL_HEADER_BYTES);
  if (descriptor === undefined || !header) return { offsets, pageCount: undefined, broken: false };
  if (header === UNREADABLE) return { offsets, pageCount: undefined, broken: true };
  const sum = checksummer(header.readUInt8(3) % 2 === 1);
  if (!sum(header.subarray(0, 24)).equals(header.subarray(24)))
    return { offsets, pageCount: undefined, broken: true };

  const uncommitted = new Map<number, number>();
  let pageCount: number | undefined;
  let ended = false;
  for (let at = WAL_HEADER_BYTES; ; at += FRAME_BYTES) {
    const frame = readAt(descriptor, at, FRAME_BYTES);
    if (!frame) return { offsets, pageCount, broken: false };
    if (frame === UNREADABLE) return { offsets, pageCount, broken: true };
    // A frame with another salt is left over from before the log was last restarted.
    const isCurrent = frame.subarray(8, 16).equals(header.subarray(16, 24));
    const commit = frame.readUInt32BE(4);
    if (ended && isCurrent && commit) return { offsets, pageCount, broken: true };
    if (ended) continue;
    sum(frame.subarray(0, 8));
    ended = !isCurrent || !sum(frame.subarray(FRAME_HEADER_BYTES)).equals(frame.subarray(16, 24));
    if (ended) continue;
    uncommitted.set(frame.readUInt32BE(0), at + FRAME_HEADER_BYTES);
    if (!commit) continue;
    for (const [page, offset] of uncommitted) offsets.set(page, offset);
    uncommitted.clear();
    pageCount = commit;
  }
}

/**
 * Reads a file, which may be missing, with the commits in its -wal. No connection in this process
 * may have it open: on POSIX, closing a file drops all of the process's locks on it.
 */
export class PageFile {
  readonly pageCount: number;
  /** The latest changes are missing, because the -wal is damaged. */
  readonly lacksCommits: boolean;
  readonly #descriptors: (number | undefined)[] = [];
  readonly #walOffsets: Wal['offsets'];
  /** A disk may take seconds over each try at one of these pages. */
  readonly #unreadable = new Set<number>();

  constructor(path: string) {
    try {
      for (const part of [path, `${path}-wal`])
        this.#descriptors.push(existsSync(part) ? openSync(part, 'r') : undefined);
      const [main, log] = this.#descriptors;
      const wal = readWal(log);
      const bytes = main === undefined ? 0 : fstatSync(main).size;
      this.pageCount = wal.pageCount ?? Math.floor(bytes / PAGE_BYTES);
      this.lacksCommits = wal.broken;
      this.#walOffsets = wal.offsets;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Pages count from 1. Returns undefined for one that is cut off or unreadable, even in part. */
  page(number: number): Buffer | undefined {
    if (number < 1 || number > this.pageCount || this.#unreadable.has(number)) return undefined;
    const logged = this.#walOffsets.get(number);
    const descriptor = this.#descriptors[logged === undefined ? 0 : 1];
    if (descriptor === undefined) return undefined;
    const bytes = readAt(descriptor, logged ?? (number - 1) * PAGE_BYTES, PAGE_BYTES);
    if (bytes !== UNREADABLE) return bytes;
    this.#unreadable.add(number);
    return undefined;
  }

  close(): void {
    for (const descriptor of this.#descriptors) if (descriptor !== undefined) closeSync(descriptor);
  }
}
