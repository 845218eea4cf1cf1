import * as z from 'zod';
import { guestOperations, type GuestOperation, type HostMessage } from '../../contract/guest';
import type { CloseReason } from '../../contract/guest-close';
import { newSalt, RANDOM_BYTES, SealedChannel } from '../../contract/sealed-channel';
import { refuse, type Result } from '../../core/result';
import { RateLimit } from '../system/rate-limit';

/** Anyone on the network can connect, so all that they can use up is bounded. */
export const LIMITS = {
  frameBytes: 4096,
  framesPerSecond: 50,
  silenceMs: 6000,
  unreadBytes: 1_000_000,
  sockets: 64,
  socketsPerDevice: 16,
  requestsPerSocket: 100,
};

/** Whole frames, in order. */
export interface Transport {
  send(frame: Uint8Array): void;
  /** The reason is not sealed, since the phone may have no key. */
  close(reason?: CloseReason): void;
  listen(onframe: (frame: Uint8Array) => void, onclose: () => void): void;
}

export interface ConnectionOwner {
  /** Every secret that a phone may have been given. */
  secrets(): readonly string[];
  onopen(connection: Connection): void;
  /** Given only a request that fits its schema. It never rejects. */
  answer(connection: Connection, name: GuestOperation, request: unknown): Promise<Result<unknown>>;
  onclose(connection: Connection): void;
}

const messageSchema = z.strictObject({
  id: z.int().min(0),
  name: z.string(),
  request: z.unknown().optional(),
});

const isOperation = (name: string): name is GuestOperation => Object.hasOwn(guestOperations, name);

/** One phone's connection. It finds which secret the phone has, and checks all that it sends. */
export class Connection {
  /** Known once the first frame has opened. */
  secret: string | undefined;
  readonly #salt = newSalt();
  #channel: SealedChannel | undefined;
  #closed = false;
  #silence: NodeJS.Timeout | undefined;
  readonly #rate = new RateLimit(LIMITS.framesPerSecond);

  constructor(
    private readonly transport: Transport,
    private readonly owner: ConnectionOwner,
  ) {
    transport.listen(
      (frame) => this.#receive(frame),
      () => this.close(),
    );
    transport.send(this.#salt);
    this.#expectFrame();
  }

  send(message: HostMessage): void {
    if (this.#channel && !this.#closed) this.transport.send(this.#channel.seal(message));
  }

  close(reason?: CloseReason): void {
    if (this.#closed) return;
    this.#closed = true;
    clearTimeout(this.#silence);
    this.transport.close(reason);
    this.owner.onclose(this);
  }

  #expectFrame(): void {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.close(), LIMITS.silenceMs);
  }

  #receive(frame: Uint8Array): void {
    if (this.#closed) return;
    this.#expectFrame();
    if (!this.#rate.admit()) this.close('phone-too-busy');
    else if (this.#channel) void this.#answer(this.#channel.open(frame));
    else this.#greet(frame.slice(0, RANDOM_BYTES), frame.slice(RANDOM_BYTES));
  }

  /** The first frame is the phone's salt and any sealed message. */
  #greet(guest: Uint8Array, sealed: Uint8Array): void {
    for (const secret of this.owner.secrets()) {
      const channel = new SealedChannel(secret, { host: this.#salt, guest }, 'host');
      if (channel.open(sealed) === undefined) continue;
      [this.secret, this.#channel] = [secret, channel];
      this.owner.onopen(this);
      return;
    }
    this.close('phone-wrong-link');
  }

  async #answer(opened: unknown): Promise<void> {
    const message = messageSchema.safeParse(opened).data;
    if (message) this.send({ id: message.id, reply: await this.#replyTo(message) });
    else this.close('phone-bad-message');
  }

  async #replyTo({ name, request }: z.output<typeof messageSchema>): Promise<Result<unknown>> {
    if (!isOperation(name)) return refuse('bad-request', { detail: 'no such operation' });
    const parsed = guestOperations[name].request.safeParse(request);
    return parsed.success
      ? this.owner.answer(this, name, parsed.data)
      : refuse('bad-request', { detail: z.prettifyError(parsed.error) });
  }
}
