import { concatBytes } from '@noble/ciphers/utils.js';
import type { GuestOperation, GuestReply, GuestRequest, HostMessage } from '../../contract/guest';
import { CLOSE_REASONS, type CloseReason } from '../../contract/guest-close';
import { newSalt, SealedChannel, SECRET } from '../../contract/sealed-channel';
import type { Clock } from '../app/clock';

export interface Socket {
  send(frame: Uint8Array<ArrayBuffer>): void;
  /** Nothing more is heard of it. */
  close(): void;
}

export type Dial = (
  onframe: (frame: Uint8Array) => void,
  onclose: (reason: string) => void,
) => Socket;

/** Unless it is `refused`, a link that is down keeps trying. */
export type LinkState =
  | { readonly is: 'up' }
  | { readonly is: 'down'; readonly reason?: CloseReason }
  | { readonly is: 'refused'; readonly reason: CloseReason };

export interface HostLinkDeps {
  readonly dial: Dial;
  readonly clock: Clock;
  /** From the address's fragment. */
  readonly secret: string;
  /** The key that this browser has offered for the seat, if it has. */
  readonly key: () => string | undefined;
  readonly onevent: (message: Extract<HostMessage, { event: unknown }>) => void;
  readonly onstate: (state: LinkState) => void;
}

const PING_MS = 1000;
const SILENCE_MS = 3000;
const RETRY_MS = 400;
const PING = { id: 0, name: 'ping' };
const PASSING: readonly CloseReason[] = [
  'phone-bad-message',
  'phone-too-busy',
  'phone-game-closed',
];

/**
 * The phone's end of the connection. Requests go one at a time, and one that has no reply is sent
 * again over the next connection. None does harm twice.
 */
export class HostLink {
  #socket: Socket | undefined;
  /** Set once the computer has accepted the connection. */
  #channel: SealedChannel | undefined;
  #keyIsUnknown = false;
  #reason: CloseReason | undefined;
  readonly #waiting: { message: { id: number }; resolve: (reply: never) => void }[] = [];
  #lastId = 0;
  #cancelRedial: (() => void) | undefined;
  #cancelPing: (() => void) | undefined;

  constructor(private readonly deps: HostLinkDeps) {}

  request<Name extends GuestOperation>(
    name: Name,
    request: GuestRequest<Name>,
  ): Promise<GuestReply<Name>> {
    return new Promise((resolve) => {
      const message = { id: ++this.#lastId, name, request };
      if (this.#waiting.push({ message, resolve }) === 1) this.#send(message);
    });
  }

  /** Drops any connection that there is, since one that has slept may be dead without knowing. */
  connect(): void {
    this.#hangUp();
    const key = this.#keyIsUnknown ? undefined : this.deps.key();
    const secret = key ?? this.deps.secret;
    if (SECRET.test(secret)) this.#dial(secret, key !== undefined);
    else this.#refuse('phone-wrong-link');
  }

  #dial(secret: string, isKey: boolean): void {
    let channel: SealedChannel | undefined;
    const onframe = (frame: Uint8Array): void => {
      this.#redialAfter(SILENCE_MS);
      if (channel) {
        const message = channel.open(frame) as HostMessage | undefined;
        if (message) this.#receive(channel, message);
        else this.#closed('phone-bad-message', isKey);
      } else {
        const guest = newSalt();
        channel = new SealedChannel(secret, { host: frame, guest }, 'guest');
        this.#socket?.send(concatBytes(guest, channel.seal({})));
      }
    };
    this.#socket = this.deps.dial(onframe, (reason) => this.#closed(reason, isKey));
    this.#redialAfter(SILENCE_MS);
  }

  #receive(channel: SealedChannel, message: HostMessage): void {
    if (!this.#channel) {
      [this.#channel, this.#keyIsUnknown, this.#reason] = [channel, false, undefined];
      this.deps.onstate({ is: 'up' });
      this.#send(this.#waiting[0]?.message);
      this.#keepPinging();
    }
    if ('event' in message) this.deps.onevent(message);
    else if (message.id === this.#waiting[0]?.message.id) {
      this.#waiting.shift()?.resolve(message.reply as never);
      this.#send(this.#waiting.at(0)?.message);
    }
  }

  #closed(text: string, usedKey: boolean): void {
    const reason = CLOSE_REASONS.find((known) => known === text);
    const hasUntriedKey = !usedKey && !this.#keyIsUnknown && this.deps.key() !== undefined;
    if (reason === 'phone-wrong-link' && usedKey) {
      // The join may never have arrived, which leaves the link good.
      this.#keyIsUnknown = true;
      this.connect();
    } else if (reason === 'phone-spent-link' && hasUntriedKey) {
      // It may be this phone that spent it.
      this.connect();
    } else if (reason && !PASSING.includes(reason)) {
      this.#refuse(reason);
    } else {
      this.#reason = reason ?? this.#reason;
      this.#hangUp();
      this.#redialAfter(RETRY_MS);
    }
  }

  #refuse(reason: CloseReason): void {
    this.#hangUp();
    this.#waiting.length = 0;
    this.deps.onstate({ is: 'refused', reason });
  }

  #hangUp(): void {
    this.#cancelRedial?.();
    this.#cancelPing?.();
    this.#socket?.close();
    this.#socket = this.#channel = undefined;
    this.deps.onstate({ is: 'down', reason: this.#reason });
  }

  #send(message: object | undefined): void {
    if (message && this.#channel) this.#socket?.send(this.#channel.seal(message));
  }

  #redialAfter(milliseconds: number): void {
    this.#cancelRedial?.();
    this.#cancelRedial = this.deps.clock.after(milliseconds, () => this.connect());
  }

  #keepPinging(): void {
    this.#cancelPing = this.deps.clock.after(PING_MS, () => {
      this.#send(PING);
      this.#keepPinging();
    });
  }
}
