import type SecretStream from '@hyperswarm/secret-stream';
import type { Friend } from '../../core/game/sides';
import { ok, refuse, type Refusal, type Result } from '../../core/result';
import { DEFAULT_NAMES } from '../../core/rules/names';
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
/** A dead link closes no socket, so silence has to. */
const IDLE_TIMEOUT_MS = 5000;
const MAX_FRAMES_PER_SECOND = 100;
/** Frames written since the other end last kept up. */
const MAX_UNREAD = 1000;

/** This app, as a friend knows it, with the seed that proves it. */
export interface Identity extends Friend {
  readonly seed: string;
}

/** Checked frames over a stream. It drops the stream if the other end passes any limit. */
export class Channel {
  readonly #incoming: AsyncIterator<Buffer, undefined>;
  readonly #idleTimer = setTimeout(() => this.close(), IDLE_TIMEOUT_MS);
  #pinging: NodeJS.Timeout | undefined;
  #second = { began: 0, frames: 0 };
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

  /** Why `next` gave nothing. A stream that merely broke says nothing of the app at its other end. */
  get failure(): Refusal {
    return refuse(this.#receivedInvalid ? 'friend-unintelligible' : 'connection-failed');
  }

  send(...frames: readonly Frame[]): void {
    for (const frame of frames)
      if (!this.#closed && !this.stream.write(formatFrame(frame)) && ++this.#unread > MAX_UNREAD)
        this.close();
  }

  /** The next frame but a ping, or nothing once the stream has closed. */
  async next(): Promise<IncomingFrame | undefined> {
    for (;;) {
      const bytes = await this.#incoming.next().catch(() => undefined);
      const frame =
        bytes?.value && !this.#closed && this.#isWithinRate() && parseFrame(bytes.value);
      if (!frame) {
        if (bytes?.value && !this.#closed) this.#receivedInvalid = true;
        this.close();
        return undefined;
      }
      // Pings alone must not keep a stream waiting for its greeting.
      if (this.#pinging) this.#idleTimer.refresh();
      if (frame.type !== 'ping') return frame;
    }
  }

  /** The signature ties the player's key to this stream, which may run between an invitation's keys. */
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
    // Two who have never typed a name would otherwise both be Player.
    const name = frame.name === DEFAULT_NAMES.player ? DEFAULT_NAMES.friend : frame.name;
    return ok({ name, key: frame.key });
  }

  /** Lets what was sent arrive. The other end then closes the stream, or else silence does. */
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

  #isWithinRate(): boolean {
    const now = performance.now();
    if (now - this.#second.began >= 1000) this.#second = { began: now, frames: 0 };
    return ++this.#second.frames <= MAX_FRAMES_PER_SECOND;
  }
}
