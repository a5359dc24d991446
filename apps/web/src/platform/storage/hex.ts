import { custom } from 'valibot';

export type Hex = `0x${string}`;

export const hexSchema = custom<Hex>(
  (text) => typeof text === 'string' && /^0x[\da-f]+$/i.test(text),
);

/** JSON cannot hold a 256-bit integer, so seeds are saved as hex text. */
export function toHex32(value: bigint): Hex {
  return `0x${value.toString(16).padStart(64, '0')}`;
}

export function randomHex32(): Hex {
  const words = crypto.getRandomValues(new BigUint64Array(4));
  return toHex32(words.reduce((value, word) => (value << 64n) | word));
}
