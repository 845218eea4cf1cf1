// These two come with no types. Only what the app and its tests use is declared.

declare module '@hyperswarm/secret-stream' {
  import type { Duplex } from 'node:stream';

  export interface KeyPair {
    readonly publicKey: Buffer;
    readonly secretKey: Buffer;
  }

  /** Encrypted, and in frames: each write arrives as one buffer. */
  export default class SecretStream {
    static keyPair(seed: Buffer): KeyPair;
    constructor(
      isInitiator: boolean,
      socket: Duplex,
      options: { pattern: 'IK'; keyPair: KeyPair; remotePublicKey?: Buffer },
    );
    /** False if the handshake failed. The keys and the hash are set once it is true. */
    readonly opened: Promise<boolean>;
    readonly remotePublicKey: Buffer;
    readonly handshakeHash: Buffer;
    write(frame: Buffer): boolean;
    end(): void;
    destroy(): void;
    on(event: 'error', listener: (error: { code?: string }) => void): this;
    on(event: 'close' | 'drain' | 'end', listener: () => void): this;
    [Symbol.asyncIterator](): AsyncIterator<Buffer, undefined>;
  }
}

declare module 'hyperdht' {
  import type SecretStream from '@hyperswarm/secret-stream';
  import type { KeyPair } from '@hyperswarm/secret-stream';

  export interface Server {
    listen(keyPair: KeyPair): Promise<unknown>;
    close(): Promise<void>;
  }

  export default class HyperDHT {
    static bootstrapper(port: number, host: string): HyperDHT;
    constructor(options: {
      bootstrap?: string[];
      ephemeral?: boolean;
      firewalled?: boolean;
      host?: string;
    });
    /** False once its requests have all gone unanswered. */
    readonly online: boolean;
    fullyBootstrapped(): Promise<void>;
    /** The nodes that it knows. */
    toArray(): unknown[];
    /** `firewall` gives true to turn a key away. */
    createServer(
      options: { firewall: (key: Buffer) => boolean },
      onConnection: (stream: SecretStream) => void,
    ): Server;
    connect(key: Buffer, options: { keyPair: KeyPair }): SecretStream;
    destroy(options?: { force: boolean }): Promise<void>;
  }
}
