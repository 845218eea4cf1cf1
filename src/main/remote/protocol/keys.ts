// Ed25519 keys and signatures, as hexadecimal text.
import type { KeyPair } from '@hyperswarm/secret-stream';
import sodium from 'sodium-native';

export const bytesOf = (hex: string): Buffer => Buffer.from(hex, 'hex');

export function keyPairOf(seed: string): KeyPair {
  const publicKey = Buffer.alloc(sodium.crypto_sign_PUBLICKEYBYTES);
  const secretKey = Buffer.alloc(sodium.crypto_sign_SECRETKEYBYTES);
  sodium.crypto_sign_seed_keypair(publicKey, secretKey, bytesOf(seed));
  return { publicKey, secretKey };
}

export const publicKeyOf = (seed: string): string => keyPairOf(seed).publicKey.toString('hex');

export function signHash(seed: string, hash: string): string {
  const signature = Buffer.alloc(sodium.crypto_sign_BYTES);
  sodium.crypto_sign_detached(signature, bytesOf(hash), keyPairOf(seed).secretKey);
  return signature.toString('hex');
}

export const isSigned = (key: string, hash: string, signature: string): boolean =>
  sodium.crypto_sign_verify_detached(bytesOf(signature), bytesOf(hash), bytesOf(key));
