// Reads a JSON object whose lists are too long to hold in memory.
import { createReadStream } from 'node:fs';
import { Tokenizer, TokenParser } from '@streamparser/json';
import { ok, refuse, type Refusal, type Result } from '../../core/result';
import { errorCode } from '../system/file-locks';
import { readFailure } from './importable';
import { excerpt } from './parsing';

const CHUNK_BYTES = 64 * 1024;

// What may be held from one item to the next: over ten times the largest game or rule set.
const MAX_TOKENS = 2000;
const MAX_CHARACTERS = 1_000_000;
/** A long list of items that average fewer bytes than this cannot be right, and would fill the disk. */
const MIN_ITEM_BYTES = 20;

export interface ListReader<List extends string> {
  /** The top-level fields whose items are handed over, and not kept. */
  readonly lists: readonly List[];
  onItem(list: List, item: unknown): void;
  /** Given each top-level field as it ends. One of `lists` is by then empty. */
  onField(name: string, value: unknown): void;
  onBytes(read: number): void;
}

/** Ends the parsing from inside one of the parser's callbacks. */
class Unreadable extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}

const tooLarge = (): Unreadable => new Unreadable(refuse('file-part-too-large'));

interface Parser {
  write(text: string): void;
  end(): void;
}

function createParser<List extends string>(reader: ListReader<List>): Parser {
  const tokenizer = new Tokenizer({ emitPartialTokens: true });
  const parser = new TokenParser();
  const fields = new Set<string>();
  let [tokens, characters, items, position] = [0, 0, 0, 0];

  function hold(more: number): void {
    characters += more;
    if (tokens > MAX_TOKENS || characters > MAX_CHARACTERS) throw tooLarge();
  }

  tokenizer.onToken = (token) => {
    // A partial token is one that is still going on at the end of a chunk.
    if (token.partial) {
      characters += CHUNK_BYTES;
      return;
    }
    position = token.offset;
    tokens++;
    hold(typeof token.value === 'string' ? token.value.length : 0);
    parser.write(token);
  };
  parser.onValue = ({ value, key, parent, stack }) => {
    if (stack.length === 1 && typeof key === 'string') {
      if (fields.has(key)) throw new Unreadable(refuse('field-twice', { field: excerpt(key) }));
      fields.add(key);
      reader.onField(key, value);
    }
    if (stack.length !== 2 || !Array.isArray(parent)) return;
    const list = reader.lists.find((name) => name === stack[1]?.key);
    if (!list) return;
    if (++items > MAX_TOKENS + position / MIN_ITEM_BYTES) throw tooLarge();
    [tokens, characters] = [0, 0];
    reader.onItem(list, parent.pop());
  };
  tokenizer.onError = (error) => {
    if (error instanceof Unreadable || errorCode(error)) throw error;
    // Whatever follows a whole JSON value is the rest of some other kind of text.
    throw new Unreadable(
      parser.isEnded ? refuse('file-not-export') : refuse('file-json-broken', { bytes: position }),
    );
  };

  return {
    write(text: string): void {
      const before = position;
      tokenizer.write(text);
      // No partial token is given for a chunk that ends inside an escape.
      hold(position === before && text.includes('\\') ? CHUNK_BYTES : 0);
    },
    end(): void {
      if (!parser.isEnded && position > 0) throw new Unreadable(refuse('file-cut-short'));
      tokenizer.end();
    },
  };
}

/** Memory stays small whatever the file holds. JSON that is not an object has no fields. */
export async function readLists<List extends string>(
  path: string,
  reader: ListReader<List>,
): Promise<Result<null>> {
  const parser = createParser(reader);
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const stream = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  const closed = new Promise<void>((resolve) => stream.once('close', resolve));
  try {
    for await (const chunk of stream) {
      parser.write(decoder.decode(chunk as Buffer, { stream: true }));
      reader.onBytes(stream.bytesRead);
    }
    parser.end();
    return ok(null);
  } catch (error) {
    if (error instanceof Unreadable) return error.refusal;
    if (errorCode(error) === 'ERR_ENCODING_INVALID_ENCODED_DATA') return refuse('file-not-export');
    return readFailure(error);
  } finally {
    // Leaving the loop early only starts to close the file, and Windows holds it until then.
    await closed;
  }
}
