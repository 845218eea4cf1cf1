import type SecretStream from '@hyperswarm/secret-stream';
import type { Refusal, Result } from '../../../core/result';

/** The seed of this end's key pair, and the other end's public key. */
export interface StreamKeys {
  readonly seed: string;
  readonly other: string;
}

export type OnStream = (stream: SecretStream) => void;

/** The transport for one connection mode. Each gives an encrypted stream to a known public key. */
export interface Network {
  /**
   * Listens for one caller until `signal` aborts, and resolves once they could find this end. It is
   * refused if this computer is cut off, but listens all the same, and can be found after any outage.
   */
  listen(streamKeys: StreamKeys, onStream: OnStream, signal?: AbortSignal): Promise<Result<null>>;
  /** One attempt, which `signal` may cut short. It gives null if nobody is there. */
  dial(streamKeys: StreamKeys, signal?: AbortSignal): Promise<Result<SecretStream | null>>;
  /** Finds out what keeps this computer off the network at the moment, if anything does. */
  diagnose(): Promise<Refusal | null>;
  /** Closes every socket. */
  close(): Promise<void>;
}
