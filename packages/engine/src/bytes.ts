import { keccak_256 } from '@noble/hashes/sha3';
import { bytesToHex, concatBytes, hexToBytes } from '@noble/hashes/utils';

export type Hex = `0x${string}`;

export function toHex(bytes: Uint8Array): Hex {
  return `0x${bytesToHex(bytes)}`;
}

/** A uint256 or bytes32 as the ABI encodes it: 32 big-endian bytes. */
export function toWord(value: bigint | Hex): Uint8Array {
  const number = BigInt(value);
  if (number !== BigInt.asUintN(256, number)) {
    throw new RangeError(`${number} is not a whole number from 0 to 2^256 - 1`);
  }
  return hexToBytes(number.toString(16).padStart(64, '0'));
}

export function keccak(...parts: Uint8Array[]): Hex {
  return toHex(keccak_256(concatBytes(...parts)));
}
