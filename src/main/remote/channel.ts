import type SecretStream from '@hyperswarm/secret-stream';
import type { Friend } from '../../core/game/sides';
import { ok, refuse, type Refusal, type Result } from '../../core/result';
import { RateLimit } from '../system/rate-limit';
import {
  formatFrame,
  parseFrame,
  VERSION,
  type IncomingFrame,
  type Frame,
} from './protocol/frames';
import { hash } from './protocol/hashes';
import { isSigned, signHash } from './protocol/keys';

const PING_MS = 1000;
/** A dead connection closes no socket, so a stream is closed after this long without a frame. */
const IDLE_TIMEOUT_MS = 5000;
const MAX_FRAMES_PER_SECOND = 100;
/** Backpressure: the most frames that may be written while the stream's buffer is full. */
const MAX_UNREAD = 1000;

/** This player's name and public key, with the seed of the private key. */
export interface Identity extends Friend {
  readonly seed: string;
}

/**
 * Sends and receives validated frames over an encrypted stream, and closes it if the peer exceeds a
 * limit.
 */
export class Channel {
  readonly #incoming: AsyncIterator<Buffer, undefined>;
  readonly #idleTimer = setTimeout(() => this.close(), IDLE_TIMEOUT_MS);
  #pinging: NodeJS.Timeout | undefined;
  readonly #rate = new RateLimit(MAX_FRAMES_PER_SECOND);
  #unread = 0;
  #closed = false;
  #receivedInvalid = false;

  constructor(private readonly stream: SecretStream) {
    stream
      .on('error', () => undefined)
      .on('drain', () => (this.#unread = 0))
      .on('end', () => this.close())
      .on('close', () => this.close());
    this.#incoming = stream[Symbol.asyncIterator]();
  }

  /** Why `next` returned nothing. Only an invalid frame is blamed on the peer's app. */
  get failure(): Refusal {
    return refuse(this.#receivedInvalid ? 'friend-unintelligible' : 'connection-failed');
  }

  send(...frames: readonly Frame[]): void {
    for (const frame of frames)
      if (!this.#closed && !this.stream.write(formatFrame(frame)) && ++this.#unread > MAX_UNREAD)
        this.close();
  }

  /** The next frame that is not a ping, or undefined once the stream has closed. */
  async next(): Promise<IncomingFrame | undefined> {
    for (;;) {
      const bytes = await this.#incoming.next().catch(() => undefined);
      const frame = bytes?.value && !this.#closed && this.#rate.admit() && parseFrame(bytes.value);
      if (!frame) {
        if (bytes?.value && !this.#closed) this.#receivedInvalid = true;
        this.close();
        return undefined;
      }
      // Before the hello, pings do not extend the timeout.
      if (this.#pinging) this.#idleTimer.refresh();
      if (frame.type !== 'ping') return frame;
    }
  }

  /**
   * Signing the handshake hash binds the player's key to this stream, which may have been opened
   * with an invitation's keys.
   */
  sendHello({ name, key, seed }: Identity): void {
    const signature = signHash(seed, this.#helloHash(key));
    this.send({ type: 'hello', version: VERSION, name, key, signature });
  }

  async receiveHello(ownKey: string): Promise<Result<Friend>> {
    const frame = await this.next();
    if (!frame) return this.failure;
    if (frame.type === 'other-version')
      return refuse('version-differs', { older: frame.version > VERSION ? 'you' : 'friend' });
    if (frame.type === 'refuse') return refuse(`invitation-${frame.reason}`);
    if (frame.type !== 'hello' || !isSigned(frame.key, this.#helloHash(frame.key), frame.signature))
      return refuse('friend-unintelligible');
    if (frame.key === ownKey) return refuse('friend-is-self');
    if (!this.#closed) this.#pinging = setInterval(() => this.send({ type: 'ping' }), PING_MS);
    return ok({ name: frame.name, key: frame.key });
  }

  /**
   * Closes gracefully: buffered frames are sent, and then the peer or the idle timeout closes the
   * stream.
   */
  finish(): void {
    clearInterval(this.#pinging);
    this.stream.end();
  }

  close(): void {
    this.#closed = true;
    clearInterval(this.#pinging);
    clearTimeout(this.#idleTimer);
    this.stream.destroy();
  }

  #helloHash(key: string): string {
    return hash('hello', this.stream.handshakeHash.toString('hex'), key);
  }
}
