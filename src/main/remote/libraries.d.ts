// These come with no types. Only what the app and its tests use is declared.

declare module '@hyperswarm/secret-stream' {
  import type { Duplex } from 'node:stream';

  export interface KeyPair {
    readonly publicKey: Buffer;
    readonly secretKey: Buffer;
  }

  /** Encrypted, and in frames: each write arrives as one buffer. */
  export default class SecretStream {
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

  export interface Address {
    readonly host: string;
    readonly port: number;
  }

  export interface Server {
    /** The nodes that hold its announcement, and relay connection requests to it. */
    readonly relayAddresses: readonly Address[];
    /** Makes it announce itself again, within 3 seconds. */
    refresh(): void;
    /** Wakes it if it is waiting for the network to return. */
    notifyOnline(): void;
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
      randomPunchInterval?: number;
    });
    /** Its NAT gives each connection a random port. */
    readonly randomized: boolean;
    /** How many hole punches through a randomising NAT may run at once. */
    protected _randomPunchLimit: number;
    fullyBootstrapped(): Promise<void>;
    /** The nodes that it knows, the latest heard from first. */
    toArray(options: { limit: number }): Address[];
    /** `to` is this node's address, as the other sees it. It rejects after 4 seconds of silence. */
    ping(node: Address): Promise<{ to: Address }>;
    /** Chooses which of the computer's own addresses a caller is given. */
    validateLocalAddresses(addresses: Address[]): Promise<Address[]>;
    /** `firewall` gives true to turn a key away. */
    createServer(
      options: { firewall: (key: Buffer) => boolean },
      onConnection: (stream: SecretStream) => void,
    ): Server;
    /** `holepunch` is called once both NATs are known, just before hole punching starts. */
    connect(key: Buffer, options: { keyPair: KeyPair; holepunch: () => boolean }): SecretStream;
    destroy(options?: { force: boolean }): Promise<void>;
  }
}

declare module 'multicast-dns' {
  export type ResourceRecord = { name: string; ttl: number } & (
    | { type: 'PTR' | 'A'; data: string }
    | { type: 'TXT'; data: string[] }
    | { type: 'SRV'; data: { target: string; port: number } }
  );

  export interface Packet {
    questions: { name: string; type: string }[];
    answers: ResourceRecord[];
    additionals: ResourceRecord[];
  }

  export interface Socket {
    query(packet: Partial<Packet>, onSent: (error?: NodeJS.ErrnoException | null) => void): void;
    respond(packet: Partial<Packet>): void;
    destroy(): void;
    on(event: 'error', listener: () => void): this;
    on(
      event: 'query' | 'response',
      listener: (packet: Packet, from: { address: string }) => void,
    ): this;
  }

  export default function openSocket(options: { interface: string; bind: string }): Socket;
}

declare module 'sodium-native' {
  const sodium: {
    readonly crypto_sign_PUBLICKEYBYTES: number;
    readonly crypto_sign_SECRETKEYBYTES: number;
    readonly crypto_sign_BYTES: number;
    crypto_sign_seed_keypair(publicKey: Buffer, secretKey: Buffer, seed: Buffer): void;
    crypto_sign_detached(signature: Buffer, message: Buffer, secretKey: Buffer): void;
    crypto_sign_verify_detached(signature: Buffer, message: Buffer, publicKey: Buffer): boolean;
  };
  export default sodium;
}
