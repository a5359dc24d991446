// A contract's storage in a saved state, addressed as Solidity lays it out.
import { concat, keccak256, toHex, type Address, type Hex } from 'viem';
import type { Accounts } from '../state.ts';

/** Where a value is in storage. Without `bits` it takes the whole slot. */
export interface Field {
  slot: bigint;
  /** From the slot's lowest bit. */
  offset?: number;
  bits?: number;
}

export interface Storage {
  read(field: Field): bigint;
  write(field: Field, value: bigint): void;
}

export const toWord = (value: bigint): Hex => toHex(value, { size: 32 });

/** The first slot of a mapping's entry. */
export function entrySlot(mapping: bigint, key: bigint | Address): bigint {
  return BigInt(keccak256(concat([toWord(BigInt(key)), toWord(mapping)])));
}

/** The slot of an item in a dynamic array that has one item to a slot. */
export function itemSlot(array: bigint, index: bigint): bigint {
  return BigInt(keccak256(toWord(array))) + index;
}

const maskOf = (bits: number): bigint => (1n << BigInt(bits)) - 1n;

export function storageOf({ accounts }: { accounts: Accounts }, address: Address): Storage {
  const { storage } = accounts[address.toLowerCase()]!;
  const wordAt = (slot: bigint): bigint => BigInt(storage[toWord(slot)] ?? 0);
  return {
    read: ({ slot, offset = 0, bits = 256 }) => (wordAt(slot) >> BigInt(offset)) & maskOf(bits),
    write({ slot, offset = 0, bits = 256 }, value) {
      const others = wordAt(slot) & ~(maskOf(bits) << BigInt(offset));
      storage[toWord(slot)] = toWord(others | (value << BigInt(offset)));
    },
  };
}
