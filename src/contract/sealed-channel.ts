// How a phone and the computer seal what they say. A page on plain HTTP has no `crypto.subtle`.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import {
  bytesToHex,
  bytesToUtf8,
  concatBytes,
  hexToBytes,
  numberToBytesBE,
  randomBytes,
  utf8ToBytes,
} from '@noble/ciphers/utils.js';

/** The length of a secret, and of the salt that each end gives a connection. */
export const RANDOM_BYTES = 16;
export const SECRET = /^[0-9a-f]{32}$/;

/** Messages are padded to a multiple of this, or a fleet's length would tell how its ships lie. */
const BLOCK_BYTES = 512;
const SPACE = 0x20;
const ENDS = ['host', 'guest'] as const;
type End = (typeof ENDS)[number];

export const newSalt = (): Uint8Array => randomBytes(RANDOM_BYTES);
export const newSecret = (): string => bytesToHex(randomBytes(RANDOM_BYTES));

/**
 * One end of one connection. A frame opens only at its own place in its own direction of the
 * connection that it was sealed for, so none can be replayed, reordered or reflected.
 */
export class SealedChannel {
  readonly #key: Uint8Array;
  readonly #counts = { host: 0, guest: 0 };

  constructor(
    secret: string,
    private readonly salts: Readonly<Record<End, Uint8Array>>,
    private readonly end: End,
  ) {
    // ChaCha's own way to take a 128-bit key is to repeat it.
    this.#key = hexToBytes(secret + secret);
  }

  seal(message: object): Uint8Array<ArrayBuffer> {
    const text = utf8ToBytes(JSON.stringify(message));
    const padded = new Uint8Array(Math.ceil(text.length / BLOCK_BYTES) * BLOCK_BYTES).fill(SPACE);
    padded.set(text);
    return this.#nextCipher(this.end).encrypt(padded);
  }

  /** Undefined for anything but the other end's next message. The channel is then of no more use. */
  open(frame: Uint8Array): unknown {
    try {
      const cipher = this.#nextCipher(this.end === 'host' ? 'guest' : 'host');
      return JSON.parse(bytesToUtf8(cipher.decrypt(frame)));
    } catch {
      return undefined;
    }
  }

  #nextCipher(sender: End): ReturnType<typeof xchacha20poly1305> {
    const { salts } = this;
    const count = numberToBytesBE(this.#counts[sender]++, 7);
    const nonce = concatBytes(salts[sender], Uint8Array.of(ENDS.indexOf(sender)), count);
    return xchacha20poly1305(this.#key, nonce, concatBytes(salts.host, salts.guest));
  }
}
