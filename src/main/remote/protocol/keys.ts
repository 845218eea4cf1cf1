// Ed25519 keys, as hexadecimal text. The streams make the same keys from the same seeds.
import { createPrivateKey, createPublicKey, sign, verify, type KeyObject } from 'node:crypto';

/** What PKCS #8 and X.509 put before the 32 bytes of such a key. */
const PRIVATE_HEADER = '302e020100300506032b657004220420';
const PUBLIC_HEADER = '302a300506032b6570032100';

export const bytesOf = (hex: string): Buffer => Buffer.from(hex, 'hex');

const privateKeyOf = (seed: string): KeyObject =>
  createPrivateKey({ key: bytesOf(PRIVATE_HEADER + seed), format: 'der', type: 'pkcs8' });

export const publicKeyOf = (seed: string): string =>
  createPublicKey(privateKeyOf(seed))
    .export({ format: 'der', type: 'spki' })
    .toString('hex', PUBLIC_HEADER.length / 2);

export const signHash = (seed: string, hash: string): string =>
  sign(null, bytesOf(hash), privateKeyOf(seed)).toString('hex');

export const isSigned = (key: string, hash: string, signature: string): boolean =>
  verify(
    null,
    bytesOf(hash),
    { key: bytesOf(PUBLIC_HEADER + key), format: 'der', type: 'spki' },
    bytesOf(signature),
  );
