import { BlokazError, problem } from './errors.ts';

/** The formats, in the order of the contract's enum. */
const FORMATS = ['replay', 'live', 'arena'] as const;

/** `unknown` stands for a format that a later release of the contracts has added. */
export type Format = (typeof FORMATS)[number] | 'unknown';

export function decodeFormat(number: number): Format {
  return FORMATS[number] ?? 'unknown';
}

export function encodeFormat(format: Format): number {
  const number = FORMATS.findIndex((known) => known === format);
  if (number < 0) throw new BlokazError(problem('unknown-format.format'));
  return number;
}
